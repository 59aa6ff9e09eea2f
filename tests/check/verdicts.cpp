// What a verdict tells a reader: its first line alone, and the marks that it lists.
#include <sstream>
#include <string>

#include "catch.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

std::string first_line_for(const std::string& listing, const words& arguments = {"4"}) {
    const words lines = lines_of(checked(listing, arguments).out);
    return lines.at(lines.at(0).starts_with("Read ") ? 1 : 0);
}

/// The two solutions, with each square in a box.
std::string drawn_with(const std::string& queen, const std::string& blank) {
    std::string listing;
    for (const char letter : both) {
        if (letter == '\n') {
            listing += "|\n";
        } else {
            listing.append("|").append(letter == 'Q' ? queen : blank);
        }
    }
    return listing + total;
}

words parted(const std::string& line) {
    words marks;
    std::istringstream in(line);
    for (std::string mark; in >> mark;) {
        marks.push_back(mark);
    }
    return marks;
}

}  // namespace

TEST_CASE("the first line of a wrong verdict makes sense alone", "[check]") {
    CHECK(first_line_for(both + one) == "Wrong: a solution is repeated.");
    CHECK(first_line_for(both + diagonal) == "Wrong: a board has two queens attacking each other.");
    CHECK(first_line_for(one) ==
          "Wrong: read as grids of Q and dots, the listing is missing 1 of the 2 solutions.");
    CHECK(first_line_for(both) ==
          "Wrong: all the solutions are there, but the total, 2, is not stated.");
    expect(wrong, run({"8", "--distinct"}).out, "missing 80 of the 92 solutions.\n", {"8"});
}

TEST_CASE("the first line says first what is missing, and blames no starting position", "[check]") {
    const std::string lead =
        "Wrong: read as grids of Q and dots, the listing is missing 1 of the 2 solutions";
    for (const std::string& listing : {empty + one, diagonal + one, one + empty}) {
        CHECK(first_line_for(listing) == lead + ".");
        expect(wrong, listing, "\nAlso, a board has ");
    }
    CHECK(first_line_for(empty + one + one) == lead + ", and a solution is repeated.");
    CHECK(first_line_for(one + diagonal) ==
          lead + ", and a board has two queens attacking each other.");
    CHECK(first_line_for(empty + diagonal, first) ==
          "Wrong: the listing has no solution, and a board has two queens attacking each other.");
}

TEST_CASE("the first line of a doubt about the boards makes sense alone", "[check]") {
    const std::string lead = "Could not judge: ";
    CHECK(first_line_for("") == lead + "the listing is empty.");
    CHECK(first_line_for(total) == lead + "no board of size 4 was found.");
    CHECK(first_line_for(both + "Q..") ==
          lead + "line 11, 'Q..', looks like grids of Q and dots, but makes no board of size 4.");
    CHECK(first_line_for(empty + both + total) ==
          lead +
              "the board that starts at line 1, '....', is no solution, but it may not be "
              "meant as one.");
    CHECK(first_line_for(lists + "0 1 0 0\n") ==
          lead +
              "line 3, '0 1 0 0', stands among lists of columns from 0, but looks like a row of a "
              "grid.");
    CHECK(first_line_for("a1\nb3\nb4\nc2\n") ==
          lead +
              "no solution was found, but the boards may be made of moves, and the answers may be "
              "in a mark that is not known. See line 1, 'a1'.");
    CHECK(first_line_for(one + "[2, 0, 3, 1]\n") ==
          lead +
              "some solutions are missing from the grids of Q and dots, but they stand in "
              "another notation.");
    CHECK(first_line_for("a1 b2 c3 d4\n" + both + total) ==
          lead +
              "the boards seem right as grids of Q and dots, but wrong as squares such as a1. "
              "See line 1, 'a1 b2 c3 d4'.");
}

TEST_CASE("the first line of a doubt about the total makes sense alone", "[check]") {
    const std::string lead = "Could not judge: all the solutions are there, but ";
    CHECK(first_line_for(lists + "2 of 17") ==
          lead + "a number may or may not be the total. See line 3, '2 of 17'.");
    CHECK(first_line_for(lists + "0.2") ==
          lead + "the only 2 may be part of a decimal. See line 3, '0.2'.");
    CHECK(first_line_for(one + "No. 1\n" + other + "No. 2\n") ==
          lead + "the only 2 may be a board's label. See line 12, 'No. 2'.");
    CHECK(first_line_for(lists + "2x2") ==
          lead + "the total and the size may be swapped. See line 3, '2x2'.");
}

TEST_CASE("where no board is found, the verdict lists the marks that are read", "[check]") {
    const std::string queens = "Q q 1 ♛ ♕ @ X x * # O";
    const std::string blanks = "X x * # O . - _ 0 o + · □";
    for (const std::string unknown : {"$", "o"}) {
        expect(doubt, drawn_with(unknown, "."), "a queen:         " + queens + "\n");
        expect(doubt, drawn_with(unknown, "."), "square: " + blanks + " or a blank in a box\n");
    }
    for (const std::string& queen : parted(queens)) {
        expect(right, drawn_with(queen, " "));
        for (const std::string& blank : parted(blanks)) {
            expect(queen == blank ? doubt : right, drawn_with(queen, blank));
        }
    }
}
