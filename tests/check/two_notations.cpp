// Listings in two notations, such as those of a program that tells of each move of its search.
#include <algorithm>
#include <cstddef>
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
        return '(' + std::to_string(row + 1) + ", " + across + ") ";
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
                                     : ' ' + queen_in(moves, row, column, n) + '\n');
        }
        text += row == n - 1 ? "Found:\n" + board_in(answers, position, n) : "";
    }
    return text + "Total: " + std::to_string(oracle::solutions(n).size()) + '\n';
}

const std::string attacking = "[0, 1, 3, 2]\n";
const std::string squares = "a2 b4 c1 d3\na3 b1 c4 d2\n";

/// Moves that explain more of the text than two grids do. Each four of them make a bad board.
const std::string trace = [] {
    std::string moves;
    for (int k = 0; k < 20; ++k) {
        moves += "Trying (" + std::to_string(k % 4) + ", 0)\n";
    }
    return moves;
}();

std::string with_x(std::string grids) {
    std::replace(grids.begin(), grids.end(), '.', 'x');
    return grids;
}

}  // namespace

TEST_CASE("a search that is told by its moves, or in another notation, is never wrong", "[check]") {
    dice roll;
    for (int turn = 0; turn < 300; ++turn) {
        const int n = roll.pick(std::vector{4, 4, 5, 6});
        const notation moves = roll.pick(notations);
        const notation answers = roll.pick(notations);
        if (moves != answers || moves == notation::pairs || moves == notation::squares) {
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

TEST_CASE("a bad board in the widest notation cannot be judged if another is right", "[check]") {
    const std::string names =
        "right as lists of columns from 0, but wrong as grids of Q and dots. See line 11, ";
    expect(doubt, both + diagonal + lists + total, names + "'Q...'");
    expect(doubt, both + one + lists + total, names + "'.Q..'");
    expect(doubt, both + diagonal + lists, names, no_total);
    expect(doubt, both + diagonal + "[1, 3, 0, 2]\n", names, first);

    // The one that seems right is judged, and may have a doubt of its own.
    expect(doubt, both + diagonal + lists + "2 of 17\n", "may or may not be the total");
    expect(doubt, both + diagonal + attacking + lists + total, "line 16, '[0, 1, 3, 2]', is no");
    expect(doubt, both + diagonal + lists + "[1, 3]\n" + total, "line 18, '[1, 3]', looks like");
    expect(doubt,
           lists + lists + lists + "(0, 1) (1, 3) (2, 0) (3, 2)\n(0, 2) (1, 0) (2, 3) (3, 1)",
           "looks like lists of (row, column) from 0", no_total);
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

TEST_CASE("a second notation may show only some solutions, but may not repeat one", "[check]") {
    expect(right, "[1, 3, 0, 2]\n" + both + total);
    expect(right, lists + one + total, "Read 2 boards, as lists of columns from 0.");
    expect(doubt, lists + lists + both + total, "wrong as lists of columns from 0. See line 3");
    expect(doubt, "[1, 3, 0, 2]\n" + one + "[1, 3, 0, 2]\n" + other + total, "See line 7");
    expect(right, lists + lists + both, "", first);
}

TEST_CASE("grids with other marks are another notation", "[check]") {
    const std::string names = "right as grids of Q and dots, but wrong as grids of Q and x.";
    expect(doubt, both + with_x(diagonal) + total, names);
    expect(doubt, both + with_x(one + one) + total, "but wrong as grids of Q and x.");
    expect(doubt, both + "['Qxxx', 'xQxx', 'xxQx', 'xxxQ']\n" + total, names);
    expect(right, both + with_x(both) + total);
    expect(right, both + with_x(one) + total);

    // A rule of 16 marks is not a grid with other marks.
    for (const std::string rule : {"#--------------#\n", "Solution 1 ---------------\n"}) {
        expect(right, std::string(rule).append(one).append(rule).append(other).append(total));
    }
}

TEST_CASE("a solution is missing only if no notation has it", "[check]") {
    const std::string split = "missing from the grids of Q and dots, but they stand in another";
    expect(doubt, one + "[2, 0, 3, 1]\n" + total, split);
    expect(doubt, one + diagonal + squares + total, "right as squares such as a1, but wrong as");
    expect(doubt, diagonal + diagonal + "[1, 3, 0, 2]\na3 b1 c4 d2\n", "stand in another");

    // The moves explain most of the text, but it is the answers that are judged.
    const std::string moves = "(0, 0) (1, 2) (1, 3) (2, 1)\n(0, 0) (0, 1) (1, 3) (2, 0)\n";
    expect(wrong, moves + moves + moves + one, "missing 1 of the 2 solutions.\n");
    expect(wrong, trace + one,
           "Read 1 board, as grids of Q and dots.\nWrong: read as grids of Q and dots, the listing "
           "is missing");
    expect(wrong, trace + one + diagonal, "Read 2 boards, as grids of Q and dots.\n");
}

TEST_CASE("what is missing is counted in one notation, and what is drawn was printed in none",
          "[check]") {
    const oracle::table& all = oracle::solutions(6);
    for (std::size_t lost = 0; lost < all.size(); ++lost) {
        const auto after = [&](std::size_t k) { return all[(lost + k) % all.size()]; };
        std::string text = board_in(notation::grid, after(1), 6);
        text += board_in(notation::grid, after(2), 6);
        text += board_in(notation::columns, after(3), 6);
        std::string drawn = with_x(board_in(notation::grid, after(0), 6));
        drawn.pop_back();
        std::string said = checked(text, {"6"}).out;
        std::erase(said, ' ');
        expect(wrong, text, "grids of Q and dots, the listing is missing 2 of the 4 solutions.",
               {"6"});
        CHECK(said.ends_with(drawn));
    }
}

TEST_CASE("a list of each column's row beside each grid does not change the count", "[check]") {
    const oracle::table& all = oracle::solutions(8);
    for (const std::size_t shown : {1U, 2U, 46U}) {
        std::string text;
        for (std::size_t k = 0; k < shown; ++k) {
            oracle::rows by_column(8);
            for (std::size_t row = 0; row < 8; ++row) {
                by_column[static_cast<std::size_t>(all[k][row])] = static_cast<int>(row);
            }
            text += board_in(notation::columns, by_column, 8) + board_in(notation::grid, all[k], 8);
        }
        expect(wrong, text, std::to_string(all.size() - shown) + " of the 92", {"8"});
        CHECK(occurrences(checked(text, {"8"}).out, "give --first") == (shown == 1 ? 1 : 0));
    }
}

TEST_CASE("no verdict rests on a reading that has a misfit", "[check]") {
    const std::string rule = "....\n";
    const std::string bare = one.substr(0, one.size() - 1);
    expect(doubt, trace + bare + rule + "\n" + other + total, "looks like grids of Q and dots");

    // With a rule above it, not one solution is read in the grids.
    expect(doubt, trace + rule + one + rule + other + total, "not all the grids of Q and dots fit");

    // The lists add a solution, and their misfit may hide the rest.
    const oracle::table& all = oracle::solutions(6);
    const std::string grids = board_in(notation::grid, all[0], 6);
    const std::string list = board_in(notation::columns, all[1], 6);
    expect(doubt, grids + list + "1 2 3\n", "not all the lists of columns from 1 fit", {"6"});
    expect(wrong, grids + board_in(notation::columns, all[0], 6) + "1 2 3\n", "missing 3", {"6"});
}

TEST_CASE("a reading with a board that may be made of moves blames no board", "[check]") {
    const std::string upper = "(0, 1) (1, 3) (2, 0) (3, 2)\n";
    const std::string lower = "(0, 2) (1, 0) (2, 3) (3, 1)\n";
    expect(doubt, trace + upper + lower + upper + total, "may be made of moves");
    expect(doubt, squares + "a1\nb2\nc3\nd4\n" + total, "may be made of moves. See line 3");
    expect(doubt, "a2\nb4\nc1\nd3\n\na1 b2 c3 d4\n", "may be made of moves", first);
    expect(doubt, trace, "may be made of moves", first);
    expect(right, "a2\nb4\nc1\nd3\n\na3\nb1\nc4\nd2\n" + total);

    // What is missing is still wrong, and so is a whole board on one line.
    const std::string one_twice = trace + upper + upper;
    expect(wrong, one_twice, "It lacks this one");
    CHECK(occurrences(checked(one_twice).out, "It starts at") == 0);
    expect(wrong, upper + lower + upper + total, "repeated");
    expect(wrong, squares + "a1 b2 c3 d4\n" + total, "attacking");
}
