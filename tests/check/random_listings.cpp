// Right and spoiled listings in random notations. queens-check must never give a false verdict.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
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

std::string filled_in(std::string text, const std::string& number) {
    return text.empty() ? text : text.replace(text.find('#'), 1, number);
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

/// All that a program prints but its answers.
struct dialogue {
    std::string sentence;  // with # for the total
    bool has_other_numbers;
    bool has_the_total_first;
    std::optional<drawn> start;
    std::string label;  // after each board, with # for its number
    int first_label;

    /// If so, "could not judge" is not good enough.
    [[nodiscard]] bool is_plain() const {
        return !has_other_numbers && !has_the_total_first && !start;
    }
};

dialogue random_dialogue(int n, dice& roll) {
    const std::string size = std::to_string(n);
    dialogue made{"", roll.below(8) == 0, roll.below(6) == 0, std::nullopt, "", roll.below(2)};
    made.sentence =
        roll.pick(made.has_other_numbers
                      ? words{"Found # in 17 ms", "Total: #\nPress 1 to go on",
                              "Steps: 2057, ways: #", "Total queens: " + size + "\n#ways"}
                      : words{"Total: #", "Total solution(s): #", "Hay # soluciones", "解の数：#",
                              "#", "Found # in 0.02 s", "Found #.\nTime: 1.23e+02 (.004 each)",
                              "There are # solutions for a " + size + "x" + size + " board."});
    if (roll.below(2) == 0) {
        made.label =
            roll.pick(words{"\nThat was solution #", "  solution #", "\n\n== # ==\n17 steps"});
    }
    if (roll.below(6) == 0) {
        made.start = drawn(static_cast<std::size_t>(n));
        const int queens = roll.pick(std::array{0, 1, n});
        for (int k = 0; k < queens; ++k) {
            (*made.start)[static_cast<std::size_t>(k)] = {k};
        }
    }
    return made;
}

std::string listing(const std::vector<drawn>& boards, int n, const std::string& total,
                    const dialogue& talk, dice& roll) {
    const notation style = random_notation(roll);
    const std::string heading = roll.pick(words{"", "", "Solution #:\n", "Board #: ", "== # ==\n"});
    const std::string rule =
        roll.pick(words{"\n", "\n\n", "\n==========\n", "\n-------------------\n"});
    std::string text = roll.pick(words{
        "", "\xEF\xBB\xBF", "Enter the size of board: ", "N-Queens, 8 x 8 at most\nSolving....\n"});
    if (talk.start) {
        text.append(style.of(*talk.start, n)).append(rule);
    }
    const std::string stated = filled_in(talk.sentence, total) + "\n";
    text += talk.has_the_total_first ? stated : "";
    int number = 0;
    for (const drawn& rows : boards) {
        const std::string label = filled_in(talk.label, std::to_string(talk.first_label + number));
        text += filled_in(heading, std::to_string(++number));
        text.append(style.of(rows, n)).append(label).append(rule);
    }
    text += talk.has_the_total_first ? "" : stated;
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

/// Spoils one board, or a copy of it. Returns whether the listing is then plainly wrong: if what is
/// left is still a board of that size, and cannot be taken for a starting position.
bool spoil_a_board(std::vector<drawn>& boards, int n, dice& roll) {
    const bool is_copied = roll.below(2) == 0;
    if (is_copied) {
        boards.push_back(boards.front());
    }
    const bool is_first = roll.below(2) == 0;
    drawn& rows = is_first ? boards.front() : boards.back();
    std::vector<int>& queens = rows[static_cast<std::size_t>(roll.below(n))];
    const int elsewhere = (queens[0] + 1 + roll.below(n - 1)) % n;
    const int off_the_board = queens[0] == 0 ? n + 1 : n;  // n for 0 may make a solution from 1
    switch (roll.below(7)) {
        case 0: queens.clear(); return false;
        case 1: queens.push_back(elsewhere); return false;
        case 2: queens[0] = off_the_board; return false;
        case 3: rows.pop_back(); return false;
        case 4: rows.push_back({elsewhere}); return false;
        default: queens[0] = elsewhere; return !(is_first && is_copied);
    }
}

}  // namespace

TEST_CASE("a right listing is never wrong, and with a plain dialogue it is right", "[check]") {
    dice roll;
    for (int turn = 0; turn < 800; ++turn) {
        const int n = 4 + turn % 5;
        std::vector<drawn> boards = shuffled_solutions(n, roll);
        std::string total = std::to_string(boards.size());
        words arguments = {std::to_string(n)};
        if (roll.below(4) == 0) {
            boards.resize(1);
            arguments.emplace_back("--first");
        } else if (roll.below(6) == 0) {
            total = "some";
            arguments.emplace_back("--no-total");
        }
        const dialogue talk = random_dialogue(n, roll);
        const std::string text = listing(boards, n, total, talk, roll);
        const outcome got = checked(text, arguments);
        CAPTURE(text.substr(0, 400), talk.sentence, got.out);
        CHECK((got.status == 0 || (got.status == 2 && !talk.is_plain())));
    }
}

TEST_CASE("a spoiled listing is never right", "[check]") {
    dice roll;
    for (int turn = 0; turn < 800; ++turn) {
        const int n = 4 + turn % 5;
        std::vector<drawn> boards = shuffled_solutions(n, roll);
        std::string total = std::to_string(boards.size());
        words arguments = {std::to_string(n)};
        dialogue talk = random_dialogue(n, roll);
        const bool has_the_total_as_a_label = !talk.label.empty() && talk.first_label == 1;
        bool is_plainly_wrong = true;
        switch (roll.below(9)) {
            case 0: boards.pop_back(); break;
            case 1: boards.push_back(boards.front()); break;
            case 2:
                total = std::to_string(std::stoi(total) + roll.pick(std::array{-1, 1, 2}));
                is_plainly_wrong = !has_the_total_as_a_label;
                break;
            case 3:
                total = roll.pick(words{"None", "", "0", std::to_string(n)});
                is_plainly_wrong = !has_the_total_as_a_label;
                break;
            case 4:  // the size for the count, and then a time that happens to be the count
                talk.sentence += "\nTime: " + total + " ms";
                talk.has_other_numbers = true;
                talk.has_the_total_first = false;
                total = std::to_string(n);
                break;
            case 5:
                boards.resize(1);
                arguments.emplace_back("--first");
                [[fallthrough]];
            default: is_plainly_wrong = spoil_a_board(boards, n, roll);
        }
        const std::string text = listing(boards, n, total, talk, roll);
        const outcome got = checked(text, arguments);
        CAPTURE(text.substr(0, 400), talk.sentence, got.out);
        CHECK((got.status == 1 || (got.status == 2 && !(is_plainly_wrong && talk.is_plain()))));
    }
}
