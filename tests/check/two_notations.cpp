// Listings in two notations, such as those of a program that tells of each move of its search.
#include <string>
#include <vector>

#include "catch.hpp"
#include "dice.hpp"
#include "oracle.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

enum class notation { grid, columns, pairs, squares };
const std::vector<notation> notations = {notation::grid, notation::columns, notation::pairs,
                                         notation::squares};

/// One queen, or her row of a grid. It is empty for an empty row, except in a grid.
std::string queen_in(notation kind, int row, int column, int n) {
    if (kind == notation::grid) {
        std::string line;
        for (int k = 0; k < n; ++k) {
            line += k == column ? 'Q' : '.';
        }
        return line + '\n';
    }
    if (column == oracle::empty) {
        return "";
    }
    const std::string across = std::to_string(column + 1);
    if (kind == notation::pairs) {
        return "(" + std::to_string(row + 1) + ", " + across + ") ";
    }
    return (kind == notation::squares ? std::string(1, static_cast<char>('a' + row)) : "") +
           across + ' ';
}

std::string board_in(notation kind, const oracle::rows& board, int n) {
    std::string text;
    int row = 0;
    for (const int column : board) {
        text += queen_in(kind, row++, column, n);
    }
    return text + '\n';
}

/// All that a right program prints. A move is a whole position, or only the queen that was placed.
std::string search_told_in(notation moves, notation answers, int n, dice& roll) {
    const bool is_whole = moves == notation::grid || moves == notation::columns;
    const words verbs = roll.pick(std::vector<words>{{"Placed"}, {"Trying", "Placed"}});
    std::string text = roll.pick(words{"", "Size (1-8)? "});
    if (roll.below(3) == 0) {
        text += "Start:\n" + board_in(answers, oracle::rows(static_cast<unsigned>(n), 0), n);
    }
    for (const oracle::rows& position : oracle::steps(n)) {
        int row = -1;
        int column = 0;
        for (const int each : position) {
            if (each != oracle::empty) {
                ++row;
                column = each;
            }
        }
        for (const std::string& verb : row < 0 ? words{} : verbs) {
            text += verb + (is_whole ? ":\n" + board_in(moves, position, n)
                                     : " " + queen_in(moves, row, column, n) + '\n');
        }
        text += row == n - 1 ? "Found:\n" + board_in(answers, position, n) : "";
    }
    return text + "Total: " + std::to_string(oracle::solutions(n).size()) + '\n';
}

const std::string attacking = "[0, 1, 3, 2]\n";
const std::string squares = "a2 b4 c1 d3\na3 b1 c4 d2\n";

}  // namespace

TEST_CASE("a search that is told in another notation than its answers is never wrong", "[check]") {
    dice roll;
    for (int turn = 0; turn < 300; ++turn) {
        const int n = roll.pick(std::vector{4, 4, 5, 6});
        const notation moves = roll.pick(notations);
        const notation answers = roll.pick(notations);
        if (moves != answers) {
            const std::string text = search_told_in(moves, answers, n, roll);
            const outcome got = checked(text, {std::to_string(n)});
            CAPTURE(text.substr(0, 400), got.out);
            CHECK(got.status != wrong);
        }
    }
}

TEST_CASE("a bad board in a second notation cannot be judged", "[check]") {
    expect(right, lists + both + total, "grids of Q and dots");
    expect(right, both + lists, "", no_total);
    expect(doubt, "[1, 3, 0, 2]\n[2, 2, 0, 3]\n" + both + total, "line 2, '[2, 2, 0, 3]'");
    expect(doubt, one + "a1 b2 c3 d4\n", "line 6", first);
    expect(doubt, "Q...\n....\n....\n....\n" + lists + total, "line 1");
}

TEST_CASE("a bad board in the chosen notation cannot be judged if another is right", "[check]") {
    const std::string names =
        "right as lists of columns from 0, but wrong as grids of Q and dots. See line 11, ";
    expect(doubt, both + diagonal + lists + total, names + "'Q...'");
    expect(doubt, both + one + lists + total, names + "'.Q..'");
    expect(doubt, both + diagonal + lists, names, no_total);
    expect(doubt, both + diagonal + "[1, 3, 0, 2]\n", names, first);
    expect(doubt, both + diagonal + lists + "2 of 17\n", names);

    // The other may have a starting position, or a line that makes no board, as the chosen one may.
    expect(doubt, both + diagonal + attacking + lists + total, names);
    expect(doubt, both + diagonal + lists + "[1, 3]\n" + total, names);
    expect(doubt,
           lists + lists + lists + "(0, 1) (1, 3) (2, 0) (3, 2)\n(0, 2) (1, 0) (2, 3) (3, 1)",
           "right as lists of (row, column) from 0, but wrong as lists of columns", no_total);
}

TEST_CASE("a wrong total is wrong, whichever notation has the bad board", "[check]") {
    expect(wrong, "[1, 1, 0, 3]\n" + both + "Total: 3", "not stated");
    expect(wrong, both + diagonal + lists + "Total: 3", "not stated");
}

TEST_CASE("a listing that is wrong in every notation is wrong", "[check]") {
    expect(wrong, both + diagonal + lists + attacking + total, "attacking");
    expect(wrong, both + one + lists + lists + total, "repeated");
    expect(wrong, both + one + lists + lists + "[1, 3]\n" + total, "repeated");
    expect(wrong, both + diagonal + "[1, 3, 0, 2]\n" + total, "attacking");
    expect(wrong, one + "[1, 3, 0, 2]\n" + total, "missing 1 of the 2");
}

TEST_CASE("a second notation need not show each solution once", "[check]") {
    expect(right, "[1, 3, 0, 2]\n" + both + total);
    expect(right, lists + lists + both + total);
}

TEST_CASE("a solution is missing only if no notation has it", "[check]") {
    const std::string names = "missing from the grids of Q and dots, but they stand in the ";
    expect(doubt, one + "[2, 0, 3, 1]\n" + total, names + "lists of columns from 0.");
    expect(doubt, one + diagonal + squares + total, names + "squares such as a1.");
    expect(doubt, diagonal + diagonal + "[1, 3, 0, 2]\na3 b1 c4 d2\n",
           names + "lists of columns from 0 and the squares such as a1.");

    // The moves are the chosen notation, but it is the answers that are counted.
    const std::string moves = "(0, 0) (1, 2) (1, 3) (2, 1)\n(0, 0) (0, 1) (1, 3) (2, 0)\n";
    expect(wrong, moves + moves + moves + one, "missing 1 of the 2 solutions.\n");
}
