// The dialogue.
#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>

#include "input.hpp"
#include "typed_text.hpp"

namespace queens::cli {
namespace {

/// Not std::getline, which would keep an endless line until memory ran out.
std::string read_answer(std::istream& in) {
    constexpr std::size_t longest = 4096;
    std::string line;
    for (char letter = 0; in.get(letter) && letter != '\n';) {
        if (line.size() == longest) {
            throw io_failure("the answer is a line of over 4,096 bytes");
        }
        line += letter;
    }
    return line;
}

}  // namespace

int ask_for_size(const options& chosen, const console& io) {
    // Output that another program will read must hold nothing but the result.
    std::ostream& dialogue = chosen.count || chosen.print_as.is_for_programs ? io.err : io.out;
    while (true) {
        dialogue << (chosen.dominate ? "Enter the size of the board: "
                                     : "Enter the size of board: ");
        flush_or_fail(dialogue);
        const std::string answer = read_answer(io.in);
        if (const std::optional<int> size = parse_number(answer, chosen.largest_size())) {
            dialogue << '\n';
            return *size;
        }
        if (!io.in) {
            io.err << '\n';  // no Enter was typed, so the cursor is still on the prompt's line
            if (answer.empty()) {
                throw io_failure("the input ended before a size was given");
            }
        }
        io.err << "queens: " << not_a_size(answer, chosen.largest_size()) << '\n';
    }
}

}  // namespace queens::cli
