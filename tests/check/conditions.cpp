// For each condition on the road to a verdict, a listing that gets another verdict without it. The
// comments name the conditions, in the order of their files in src/check/.
#include <string>

#include "catch.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

const std::string one_as_a_list = "[1, 3, 0, 2]\n";
const std::string other_as_a_list = "[2, 0, 3, 1]\n";
const std::string one_over_lines = "a2\nb4\nc1\nd3\n\n";
const std::string other_over_lines = "a3\nb1\nc4\nd2\n\n";
const std::string diagonal_over_lines = "a1\nb2\nc3\nd4\n\n";
const std::string step = ".Q..\n...Q\n....\n....\n\n";

/// One board of size 6. Its list gives each column's row, and so reads as another solution.
const std::string two_ways = "[4, 2, 0, 5, 3, 1]\n..Q...\n.....Q\n.Q....\n....Q.\nQ.....\n...Q..\n";

/// Each four of these make a bad board.
const std::string eight_moves =
    "Placed (0, 0)\nPlaced (1, 2)\nPlaced (1, 3)\nPlaced (2, 1)\n"
    "Placed (0, 1)\nPlaced (1, 2)\nPlaced (2, 1)\nPlaced (3, 2)\n";
/// The last is left over, so these have a misfit.
const std::string nine_moves = eight_moves + "Placed (3, 3)\n";

}  // namespace

TEST_CASE("each condition of judge_listing", "[check][conditions]") {
    // read.explained > 0, and readings.empty()
    expect(doubt, "There are 2 solutions.\n", "no board of size 4 was found");

    // read.notation == chosen.notation: read along the lines, these boards would be bad
    expect(right, ".Q..   ..Q.\n...Q   Q...\nQ...   ...Q\n..Q.   .Q..\n" + total);

    // `printed` has the solutions of the other notations
    expect(doubt, one + other_as_a_list + total, "stand in another notation");

    // found.kind != could_not_judge: the line that was cut short is the better one to quote
    expect(doubt, one + "..Q.\nQ..\n" + other_as_a_list + "[1, 3]\n", "line 6, '..Q.', looks like");

    // chosen.boards.size() == 1
    expect(right, one, "Read 1 board,", first);
}

TEST_CASE("each condition of choose_reading", "[check][conditions]") {
    // width, by what is explained: the grid has a row too long, so its list is not enough
    expect(doubt, "[1, 3, 0, 2]\n.Q..\n...Q\nQ....\n..Q.\n", "looks like grids", first);

    // width, then by solutions: both ways to read these grids explain as much, and one has a misfit
    expect(right,
           ".Q....  ..Q...  ...Q..  ....Q.\n"
           "...Q..  .....Q  Q.....  ..Q...\n"
           ".....Q  .Q....  ....Q.  Q.....\n"
           "Q.....  ....Q.  .Q....  .....Q\n"
           "..Q...  Q.....  .....Q  ...Q..\n"
           "....Q.  ...Q..  ..Q...  .Q....\n"
           "Total: 4\n",
           "", {"6"});

    // is_right, and its is_enough: the one grid explains more than the lists do
    expect(right, lists + "For example:\n" + one + total, "as lists");

    // !read.fault in is_right
    expect(doubt, both + diagonal + lists + total, "right as lists");

    // !read.solutions.empty(): the tries explain more than the answer does
    expect(wrong,
           "Try [0, 2, 1, 3]\nTry [0, 2, 3, 1]\nTry [0, 3, 1, 2]\nTry [0, 3, 2, 1]\n"
           "Try [1, 0, 2, 3]\nFound:\n" +
               one,
           "missing 1 of the 2");

    // !is_right in can_be_blamed: of two right readings the wider is judged, even if it spans lines
    expect(right, lists + "In full:\n" + one_over_lines + other_over_lines + total, "as squares");

    // can_be_blamed, with its !read.misfit and !read.may_be_moves: the moves explain more than the
    // bad answer does, both from 0 and, with a misfit, from 1
    expect(wrong, eight_moves + "Found: a2 b3 c2 d3\n", "It starts at line 9", first);

    // width, last in likelihood: the one grid is only an example
    expect(wrong, one + "All:\na2 b4 c1 d3\na3 b1 c4 d2\na1 b2 c3 d4\n", "It starts at line 9");

    // widest.misfit: the lists are right, but the grids have lost a row
    expect(doubt, one + "..Q.\nQ...\n.Q..\n" + lists + total, "looks like grids");
}

TEST_CASE("each condition of what judge_reading says is missing", "[check][conditions]") {
    // fault_at: the three faults
    expect(wrong, both + one, "a solution is repeated");
    expect(wrong, both + diagonal, "two queens attacking each other");
    expect(wrong, step, "too few queens", first);

    // asked.first: the board to blame is the fault, or else the only one
    expect(wrong, empty + diagonal, "no solution, and a board has two queens", first);
    expect(wrong, diagonal, "no solution, and a board has two queens", first);

    // the count and the hint go by one notation, and the board that is drawn by all
    expect(wrong, two_ways, "missing 3 of the 4", {"6"});
    expect(wrong, two_ways, "give --first", {"6"});
    expect(wrong, two_ways, "It lacks this one:\nx x x Q x x\n", {"6"});

    // read.solutions.size() == 1, for the hint
    CHECK(occurrences(checked("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\n", {"5"}).out, "--first") == 0);

    // read.fault, and read.bad_board
    expect(wrong, one + diagonal, "of the 2 solutions, and a board has two queens");
    expect(wrong, empty + one, "Also, a board has too few queens");

    // may_blame, for each of those
    const outcome over_lines = checked(one_over_lines + diagonal_over_lines);
    CHECK(over_lines.status == wrong);
    CHECK(occurrences(over_lines.out, "attacking") == 0);
}

TEST_CASE("each condition of judge_reading's verdict", "[check][conditions]") {
    // chosen.misfit
    expect(doubt, lists + "[1, 3]\n" + total, "line 3, '[1, 3]', looks like");

    // chosen.grid_row
    expect(doubt, lists + "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "a row of a grid", no_total);

    // !is_enough(printed), and !is_enough(chosen.solutions)
    expect(wrong, one + one_as_a_list + total, "missing 1 of the 2");
    expect(doubt, one + other_as_a_list + total, "stand in another notation");

    // chosen.fault && chosen.may_be_moves
    const std::string over_lines = one_over_lines + other_over_lines;
    expect(doubt, over_lines + diagonal_over_lines + total, "may be made of moves");
    expect(right, over_lines + total);
    expect(wrong, both + diagonal + total, "attacking");

    // may_be_a_climb: one solution, and no bad board after it
    const std::string climb = "[0, 0, 2, 1]\n[3, 0, 2, 1]\n";
    expect(doubt, climb + one_as_a_list, "may not be meant as one", first);
    expect(wrong, climb + lists, "It starts at line 2", first);
    expect(wrong, one_as_a_list + climb, "It starts at line 2", first);

    // asked.first and asked.no_total, in on_right_boards
    expect(right, one, "every board is a solution", first);
    expect(right, both, "all 2 solutions, each once.", no_total);

    // chosen.bad_board, which is not counted for the total
    expect(doubt, "Start:\n" + empty + both + total, "may not be meant as one");

    // found.kind != wrong
    expect(wrong, "Start:\n" + empty + both + "Total: 3\n", "not stated");
}

TEST_CASE("each condition of a doubt about boards that seem right", "[check][conditions]") {
    // other.misfit
    expect(right, nine_moves + both + total);

    // other.kind == chosen.kind: this has neither rows nor a solution, but it is no misread grid
    expect(doubt, one + "a1 b2 c3 d4\n", "wrong as squares", first);

    // is_misread: a rule is no grid, and pairs are no lists of columns
    expect(right, one + "#--------------#\n" + other + total);
    expect(right, "0,1 1,3 2,0 3,2\n0,2 1,0 2,3 3,1\n" + total);

    // family::lists: read as pairs, the first line is a bad board, and the second a solution
    expect(right, "1 3 0 2   2 0 3 1\nFirst: (0,1) (1,3) (2,0) (3,2)\n", "", no_total);

    // !other.has_rows
    expect(doubt, both + "Qxxx\nxQxx\nxxQx\nxxxQ\n" + total, "wrong as grids of Q and x");

    // other.solutions.empty(): each board is printed as bits too, and the second has a wrong bit
    expect(doubt, one + "0100000110000010\n" + other + "0010100000011000\n",
           "wrong as grids of 1 and 0", no_total);

    // other.bad_board, or else other.fault
    expect(doubt, "Start: [0, 2, 1, 3]\n" + both + total, "wrong as lists");
    expect(doubt, lists + one_as_a_list + both + total, "wrong as lists");

    // found == right
    expect(wrong, both + diagonal + lists + "[0, 1, 3, 2]\n" + total, "attacking");
}

TEST_CASE("each condition of a doubt about solutions that seem missing", "[check][conditions]") {
    const std::string date = "Date: 2 1 2027\n";  // a misfit among lists

    // !std::includes: the lists have a solution that the grids lack
    expect(doubt, date + two_ways, "not all the lists", {"6"});

    // beside moves: a search of the left half has one solution among its moves, and the dots above
    // each grid leave none to be read there
    const std::string left_half =
        "Put 0,0\nPut 1,2\nOff 1,2\nPut 1,3\nPut 2,1\nOff 2,1\nOff 1,3\nOff 0,0\n"
        "Put 0,1\nPut 1,3\nPut 2,0\nPut 3,2\nOff 3,2\nOff 2,0\nOff 1,3\nOff 0,1\n";
    expect(doubt, left_half + "....\n" + one + "....\n" + other, "not all the grids");

    // chosen.may_be_moves
    expect(wrong, nine_moves + one + diagonal, "missing 1 of the 2");

    // other.kind != chosen.kind: most of these pairs fit from 1, too
    expect(wrong,
           "0,0\n1,2\n2,4\n3,1\n4,3\n\n0,0\n1,3\n2,1\n3,4\n4,2\n\n"
           "0,1\n1,3\n2,0\n3,2\n4,4\n\n0,1\n1,4\n2,2\n3,0\n4,3\n",
           "missing 6 of the 10", {"5"});

    // size * size, and so may_hold_the_answers: the title has one square, and hides no board
    expect(wrong, "Assignment A1\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\n", "missing 1 of the 2");

    // lacks_solutions
    expect(right, date + one + "Rows by column: " + other_as_a_list, "", first);

    // other.misfit
    expect(wrong, two_ways, "missing 3 of the 4", {"6"});

    // chosen.solutions.empty() && chosen.may_be_moves
    expect(doubt, eight_moves + ".K..\n...K\nK...\n..K.\n", "no solution was found", first);
    expect(wrong, one_over_lines, "missing 1 of the 2");
    expect(wrong, "a1 b2 c3 d4\n", "no solution", first);
}
