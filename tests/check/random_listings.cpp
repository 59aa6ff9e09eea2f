// Right and spoiled listings in random notations. queens-check must never give a false verdict.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "catch.hpp"
#include "checked.hpp"
#include "dice.hpp"
#include "oracle.hpp"

namespace {

/// Each row's queens. A row or a column may be off the board.
using drawn = std::vector<std::vector<int>>;

std::string joined(const words& items, const std::string& gap) {
    std::string text;
    for (const std::string& item : items) {
        text += (&item == items.data() ? "" : gap) + item;
    }
    return text;
}

/// What stands before, between and after some items.
struct frame {
    std::string before;
    std::string gap;
    std::string after;

    [[nodiscard]] std::string round(const words& items) const {
        return before + joined(items, gap) + after;
    }
};

struct notation {
    enum { grid, columns, pairs, squares } kind;
    int first;
    std::string queen;
    std::string empty;
    frame row;
    frame board;
    std::string label;

    [[nodiscard]] std::string row_of(const std::vector<int>& queens, int number, int n) const {
        words cells(static_cast<std::size_t>(n), empty);
        for (const int column : queens) {
            cells.resize(std::max(cells.size(), static_cast<std::size_t>(column) + 1), empty);
            cells[static_cast<std::size_t>(column)] = queen;
        }
        return (label.empty() ? "" : std::to_string(number + first) + label) + row.round(cells);
    }

    [[nodiscard]] std::string queen_at(int number, int column) const {
        const std::string across = std::to_string(column + first);
        if (kind == squares) {
            return static_cast<char>('a' + number) + std::to_string(column + 1);
        }
        return kind == columns ? across : row.round({std::to_string(number + first), across});
    }

    [[nodiscard]] std::string of(const drawn& rows, int n) const {
        words items;
        int number = 0;
        for (const std::vector<int>& queens : rows) {
            if (kind == grid) {
                items.push_back(row_of(queens, number, n));
            }
            for (const int column : kind == grid ? std::vector<int>{} : queens) {
                items.push_back(queen_at(number, column));
            }
            ++number;
        }
        return board.round(items);
    }
};

notation random_grid(dice& roll) {
    notation made{notation::grid, roll.below(2), "", "", {}, {"", "\n", ""}, ""};
    made.queen = roll.pick(words{"Q", "q", "X", "1", "♛"});
    made.empty = roll.pick(words{"x", ".", "*", "-", "_", "0", "·"});
    made.row = roll.pick(std::vector<frame>{{"", "", ""},
                                            {"", " ", " "},
                                            {"\t", "\t", ""},
                                            {"", ",", ""},
                                            {"[", ", ", "]"},
                                            {"'", "", "'"},
                                            {"['", "', '", "']"},
                                            {"|", "|", "|"},
                                            {"| ", " | ", " |"},
                                            {"[", "][", "]"}});
    switch (roll.below(5)) {
        case 0: made.board = {"[", roll.pick(words{", ", ",\n ", "   "}), "]"}; break;
        case 1: made.label = roll.pick(words{" ", "\t", ": "}); break;
        case 2:
            made.empty = " ";
            made.row = roll.pick(std::vector<frame>{{"| ", " | ", " |"}, {"│", "│", "│"}});
            made.board = {"+---+\n", "\n+---+---+\n", "\n+---+"};
            break;
        default: break;
    }
    if (made.board.gap == ", " && made.row.gap == ", ") {
        made.row = {"[", ", ", "]"};
    }
    return made;
}

notation random_notation(dice& roll) {
    const frame board = roll.pick(
        std::vector<frame>{{"", " ", ""}, {"[", ", ", "]"}, {"(", ",", ")"}, {"{ ", "\t", " }"}});
    const frame pair =
        roll.pick(std::vector<frame>{{"(", ", ", ")"}, {"[", " ", "]"}, {"", ",", ""}});
    switch (roll.below(6)) {
        case 0: return {notation::columns, roll.below(2), "", "", {}, board, ""};
        case 1: return {notation::pairs, roll.below(2), "", "", pair, board, ""};
        case 2: return {notation::squares, 1, "", "", {}, board, ""};
        default: return random_grid(roll);
    }
}

std::string listing(const std::vector<drawn>& boards, int n, int total, dice& roll) {
    const notation style = random_notation(roll);
    const std::string heading = roll.pick(words{"", "", "Solution #:\n", "Board #: ", "== # ==\n"});
    const std::string rule =
        roll.pick(words{"\n", "\n\n", "\n==========\n", "\n-------------------\n"});
    std::string text = roll.pick(words{
        "", "\xEF\xBB\xBF", "Enter the size of board: ", "N-Queens, 8 x 8 at most\nSolving....\n"});
    int number = 0;
    for (const drawn& rows : boards) {
        std::string numbered = heading;
        if (!heading.empty()) {
            numbered.replace(heading.find('#'), 1, std::to_string(++number));
        }
        text.append(numbered).append(style.of(rows, n)).append(rule);
    }
    text += roll.pick(words{"Total: ", "Solutions found: "}) + std::to_string(total) + "\n";
    return roll.below(4) == 0 ? joined(lines_of(text), "\r\n") : text;
}

std::vector<drawn> shuffled_solutions(int n, dice& roll) {
    std::vector<drawn> boards;
    for (const oracle::rows& solution : oracle::solutions(n)) {
        drawn rows;
        for (const int column : solution) {
            rows.push_back({column});
        }
        boards.insert(boards.begin() + roll.below(static_cast<int>(boards.size()) + 1), rows);
    }
    return boards;
}

/// Spoils one board, or a copy of it. Returns whether what is left is still a board of that size.
bool spoil_a_board(std::vector<drawn>& boards, int n, dice& roll) {
    if (roll.below(2) == 0) {
        boards.push_back(boards.front());
    }
    drawn& rows = roll.below(2) == 0 ? boards.front() : boards.back();
    std::vector<int>& queens = rows[static_cast<std::size_t>(roll.below(n))];
    const int elsewhere = (queens[0] + 1 + roll.below(n - 1)) % n;
    switch (roll.below(7)) {
        case 0: queens.clear(); return false;
        case 1: queens.push_back(elsewhere); return false;
        case 2: queens[0] = n; return false;
        case 3: rows.pop_back(); return false;
        case 4: rows.push_back({elsewhere}); return false;
        default: queens[0] = elsewhere; return true;
    }
}

}  // namespace

TEST_CASE("a right listing is right, in any notation", "[check]") {
    dice roll;
    for (int turn = 0; turn < 500; ++turn) {
        const int n = 4 + turn % 5;
        std::vector<drawn> boards = shuffled_solutions(n, roll);
        const int total = static_cast<int>(boards.size());
        words arguments = {std::to_string(n)};
        if (roll.below(4) == 0) {
            boards.resize(1);
            arguments.emplace_back("--first");
        }
        const std::string text = listing(boards, n, total, roll);
        const outcome got = checked(text, arguments);
        CAPTURE(text.substr(0, 400), got.out);
        CHECK(got.status == 0);
    }
}

TEST_CASE("a spoiled listing is never right", "[check]") {
    dice roll;
    for (int turn = 0; turn < 500; ++turn) {
        const int n = 4 + turn % 5;
        std::vector<drawn> boards = shuffled_solutions(n, roll);
        int total = static_cast<int>(boards.size());
        words arguments = {std::to_string(n)};
        bool is_readable = true;
        switch (roll.below(7)) {
            case 0: boards.pop_back(); break;
            case 1: boards.push_back(boards.front()); break;
            case 2: total += roll.pick(std::array{-1, 1, 2}); break;
            case 3:
                boards.resize(1);
                arguments.emplace_back("--first");
                [[fallthrough]];
            default: is_readable = spoil_a_board(boards, n, roll);
        }
        const std::string text = listing(boards, n, total, roll);
        const outcome got = checked(text, arguments);
        CAPTURE(text.substr(0, 400), got.out);
        CHECK((got.status == 1 || (got.status == 2 && !is_readable)));
    }
}
