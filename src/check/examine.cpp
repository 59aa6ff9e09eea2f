#include "examine.hpp"

#include <algorithm>
#include <bit>
#include <sstream>

#include <queens/print.hpp>
#include <queens/solutions.hpp>

#include "input/typed_text.hpp"
#include "total.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

board_set set_of(std::span<const board> table) {
    board_set all;
    for (const board solution : table) {
        std::uint64_t queens = 0;
        for (int row = 0; row < solution.size(); ++row) {
            queens |= bit_of({row, solution.column_of(row)});
        }
        all.insert(queens);
    }
    return all;
}

/// The line's number, and its text from not far before the spot.
std::string line_at(std::string_view text, spot where) {
    const std::size_t at = where.offset;
    const std::size_t start = text.substr(0, at).rfind('\n') + 1;
    const std::string_view rest = text.substr(at - start > 24 ? at : start);
    return "line " + std::to_string(where.line) + ", " +
           cli::in_quotes(cli::trimmed(rest.substr(0, rest.find('\n'))));
}

/// The library's sentence for the fault. The board is drawn here, since it may be no queens::board.
verdict wrong(fault kind, std::uint64_t queens, int size, const std::string& note) {
    std::ostringstream out;
    out << "Wrong: " << finding{kind, board()};
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            out << ((queens & bit_of({row, column})) != 0 ? 'Q' : 'x')
                << (column + 1 < size ? ' ' : '\n');
        }
    }
    return {status::wrong, out.str() + note};
}

verdict on_the_total(std::string_view text, const reading& read, int size) {
    const std::size_t count = proved_solutions(size).size();
    const std::string_view before = text.substr(0, read.end);
    const auto last_line = std::count(before.begin(), before.end(), '\n') + 1;
    std::string_view after = text.substr(read.end);
    const std::string_view beside = after.substr(0, after.find('\n'));
    if (last_line > read.boards.back().where.line &&
        std::none_of(beside.begin(), beside.end(), is_letter)) {
        after.remove_prefix(beside.size());  // it may number the last row
    }
    const total stated = total_in(after, size, count);
    const std::string all = "all " + std::to_string(count) + " solutions, each once";
    if (stated.kind == total::none) {
        return {status::right, "Right: " + all + ". No total is stated after them.\n"};
    }
    if (stated.kind == total::right) {
        return {status::right, "Right: " + all + ", and the total is " + stated.number + ".\n"};
    }
    const std::string number =
        cli::in_quotes(stated.number) + " on line " + std::to_string(last_line + stated.lines_down);
    if (stated.kind == total::wrong) {
        return {status::wrong, "Wrong: it has " + all + ", but the total is " + number + ".\n"};
    }
    return in_doubt("it has " + all + ", but " + number + " may be a wrong total.");
}

}  // namespace

const board_set& proved_solutions(int size) {
    static const board_set by_size[] = {set_of(solutions<4>), set_of(solutions<5>),
                                        set_of(solutions<6>), set_of(solutions<7>),
                                        set_of(solutions<8>)};
    return by_size[size - smallest_size];
}

verdict examine(std::string_view text, const reading& read, task asked) {
    if (read.misfit) {
        return in_doubt("this looks like that notation, but makes no board of size " +
                        std::to_string(asked.size) + ":\n" + line_at(text, *read.misfit));
    }
    const board_set& proved = proved_solutions(asked.size);
    board_set seen;
    for (const auto& [queens, where] : read.boards) {
        fault kind = fault::none;
        if (!proved.contains(queens)) {
            kind = std::popcount(queens) < asked.size ? fault::too_few_queens : fault::attacking;
        } else if (!seen.insert(queens).second && !asked.first) {
            kind = fault::repeated;
        }
        if (kind != fault::none) {
            return wrong(kind, queens, asked.size, "It starts at " + line_at(text, where) + ".\n");
        }
    }
    if (asked.first) {
        return {status::right, "Right: every board is a solution.\n"};
    }
    for (const std::uint64_t solution : proved) {
        if (!seen.contains(solution)) {
            return wrong(fault::missing, solution, asked.size,
                         seen.size() == 1 ? "If one solution is enough, give --first.\n" : "");
        }
    }
    return on_the_total(text, read, asked.size);
}

}  // namespace queens::check
