// From the arguments and the input to a verdict.
#include "check.hpp"

#include <array>
#include <cstddef>
#include <istream>
#include <new>
#include <ostream>
#include <stdexcept>
#include <string>

#include "input/typed_text.hpp"
#include "judging.hpp"

namespace queens::check {
namespace {

constexpr std::string_view usage = "Usage: PROGRAM | queens-check SIZE [--first] [--no-total]\n";

constexpr std::string_view help = R"(
Judges whether PROGRAM prints every solution once, and their total. It finds the
notation: grids, lists of columns or of (row, column), or squares such as a2 b4.

  SIZE        a whole number from 4 to 8
  --first     one solution is enough, and no total is asked for
  --no-total  every solution is asked for, but no total

The total must be the only whole number after the boards, though SIZE may stand
on its line. For sizes 7 and 8 it may instead stand before them, as the only
whole number there but for 0, 1 and SIZE. If it is nowhere, that is wrong.

A program may print the same lines after every board, with other numbers, such
as "That was solution 92". That is a label, and its numbers do not count.

It cannot judge these:
  - a total that stands among other numbers, or only in that label;
  - a total that may be part of a decimal, as in "Total . . . .92";
  - a total that seems swapped with SIZE, as in "8 solutions" or "92 x 92";
  - all the solutions, and a starting board or one with too few queens;
  - all the solutions and a bad or repeated board, in pairs or squares that span
    lines and so may be a search's moves;
  - no solution at all, in such pairs or squares;
  - with --first, bad boards that lead up to the only solution;
  - lists from 0, with a row of a grid such as 0 1 0 0 among them;
  - boards that are right in one notation, and bad or repeated in another.

A second notation shows a fault only if all its lines make boards. Any other bad
or repeated board in the only notation is wrong, even if it is meant as a step.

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

/// The length of the escape sequence at the front, or 0. ECMA-48 has two plain forms:
///
///     ESC [   parameters, 0 to ?   intermediates, blank to /   a final byte, @ to ~
///     ESC                          intermediates, blank to /   a final byte, 0 to ~
std::size_t length_of_escape(std::string_view text) {
    if (!text.starts_with('\033')) {
        return 0;
    }
    const std::size_t intermediates =
        text.starts_with("\033[") ? text.find_first_not_of("0123456789:;<=>?", 2) : 1;
    const std::size_t last = text.find_first_not_of(" !\"#$%&'()*+,-./", intermediates);
    const char least = text.starts_with("\033[") ? '@' : '0';
    return last < text.size() && text[last] >= least && text[last] <= '~' ? last + 1 : 0;
}

/// Drops what only steers a terminal, such as colours.
std::string without_escapes(std::string_view text) {
    constexpr char shift_in = '\x0F';  // `tput sgr0` prints it on some terminals
    std::string kept;
    while (!text.empty()) {
        const std::size_t length = length_of_escape(text);
        if (length == 0 && text.front() != shift_in) {
            kept += text.front();
        }
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return kept;
}

verdict refuse_or_judge(std::string_view text, task asked) {
    if (text.size() > longest_input) {
        return in_doubt("the listing is over 16 MB. Does the program print for ever?");
    }
    if (text.empty()) {
        return in_doubt("the listing is empty.");
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return in_doubt("the listing is UTF-16. Save it as UTF-8.");
    }
    return judge_listing(without_escapes(text), asked);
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
        const verdict found = refuse_or_judge(read_up_to_the_limit(in), asked);
        // At exit, a Windows console gets its own code page back, so UTF-8 must be out by then.
        out << found.report << std::flush;
        return static_cast<int>(found.kind);
    } catch (const std::invalid_argument& failure) {
        err << "queens-check: " << failure.what() << '\n' << usage;
    } catch (const std::bad_alloc&) {
        out << "Could not judge: the checker ran out of memory.\n";
    }
    return static_cast<int>(status::could_not_judge);
}

}  // namespace queens::check
