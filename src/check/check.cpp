// From the arguments and the input to a verdict.
#include "check.hpp"

#include <array>
#include <cstddef>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <string>

#include "input/typed_text.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

constexpr std::string_view usage = "Usage: PROGRAM | queens-check SIZE [--first] [--no-total]\n";

constexpr std::string_view help = R"(
Judges whether PROGRAM prints every solution once, and their total. It finds the
notation: grids, lists of columns or of (row, column), or squares such as a2 b4.

  SIZE        a whole number from 4 to 8
  --first     one solution is enough, and no total is asked for
  --no-total  every solution is asked for, but no total

The total must be the only whole number after the boards, apart from SIZE. For
sizes 7 and 8 it may instead be the only one above 1 before them. If it is on
neither side, that is wrong. It cannot judge a total among other numbers, a
starting board or a step of the search, or a bad board in a second notation.

Exit status: 0 right; 1 wrong; 2 could not judge.
)";

constexpr std::size_t longest_input = std::size_t{16} << 20;

task task_of(std::span<const std::string_view> arguments) {
    task asked;
    for (const std::string_view argument : arguments) {
        if (argument == "--first" && !asked.first) {
            asked.first = true;
        } else if (argument == "--no-total" && !asked.no_total) {
            asked.no_total = true;
        } else if (asked.size == 0 && !argument.starts_with("--")) {
            asked.size = cli::parse_number(argument, largest_size).value_or(0);
            if (asked.size < smallest_size) {
                throw std::invalid_argument("the size must be a whole number from 4 to 8, not " +
                                            cli::in_quotes(argument));
            }
        } else {
            throw std::invalid_argument("did not expect " + cli::in_quotes(argument));
        }
    }
    if (asked.size == 0) {
        throw std::invalid_argument("give the size of the board");
    }
    return asked;
}

/// All the input, or as much as shows that it is too long.
std::string read_up_to_the_limit(std::istream& in) {
    std::string text;
    std::array<char, 4096> block{};
    while (in && text.size() <= longest_input) {
        in.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    return text;
}

/// Drops a terminal's escape sequences, such as colours: ESC [, its parameters, and one letter.
std::string without_escapes(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        if (text.starts_with("\033[")) {
            const std::size_t last = text.find_first_not_of("0123456789:;<=>?", 2);
            if (last < text.size() && is_letter(text[last])) {
                text.remove_prefix(last + 1);
                continue;
            }
        }
        kept += text.front();
        text.remove_prefix(1);
    }
    return kept;
}

verdict verdict_for(std::string_view text, task asked) {
    if (text.size() > longest_input) {
        return in_doubt("the input is over 16 MB. Does the program print for ever?");
    }
    if (text.empty()) {
        return in_doubt("the input is empty.");
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return in_doubt("the input is UTF-16. Save it as UTF-8.");
    }
    return judge(without_escapes(text), asked);
}

}  // namespace

int run(std::span<const std::string_view> arguments, std::istream& in, std::ostream& out,
        std::ostream& err) {
    if (arguments.size() == 1 && (arguments[0] == "--help" || arguments[0] == "-h")) {
        out << usage << help;
        return 0;
    }
    try {
        const task asked = task_of(arguments);
        const verdict found = verdict_for(read_up_to_the_limit(in), asked);
        out << found.report;
        return static_cast<int>(found.kind);
    } catch (const std::invalid_argument& failure) {
        err << "queens-check: " << failure.what() << '\n' << usage;
        return static_cast<int>(status::could_not_judge);
    }
}

}  // namespace queens::check
