// Listings in which the total and the size may have changed places.
#include <string>

#include "catch.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

void expect_a_swap(const std::string& line) {
    expect(doubt, lists + line, "may be swapped. See line 3, '" + line + "'");
    expect(right, lists + line, "", no_total);
}

}  // namespace

TEST_CASE("a total that is one side of A x B cannot be judged", "[check]") {
    for (const std::string times : {"x", "X", "*", "×", " x ", "  * ", "\u00A0×\u00A0"}) {
        expect_a_swap("4 ways on 2" + times + "2");
        expect_a_swap("Hay 4 soluciones en un tablero de 4" + times + "2.");
        expect_a_swap("Board (2" + times + "4): 4");
        expect(right, std::string(lists).append("2 ways on 4").append(times).append("4"));
    }
    expect(doubt, lists + total + "4 ways on 2\tx\t2", "swapped. See line 4");
    for (const std::string line : {"*** 2 ***", "4 ** 2", "x 2 x", "2x", "2 x\n2", "n = 4. * 2"}) {
        expect(right, lists + line);
    }
}

TEST_CASE("the size straight before the word solutions cannot be judged", "[check]") {
    for (const std::string line :
         {"There are 4 solutions for a 2 x 2 board.", "4 solutions for 2 queens", "N=2: 4 Solution",
          "4SOLUTIONS, N=2", "04  solution(s) for 2", "2 queens, 4\u00A0solutions.",
          "n=4 solutions=2"}) {
        expect_a_swap(line);
    }
    for (const std::string line :
         {"2 solutions for 4 queens", "N = 4. Solutions: 2", "n=4, solutions=2",
          "4 solutionsets: 2", "2 for n = 4\nSolutions end", "2 for n = 4\rSolutions end",
          "2 in 0.4 solutions/ms"}) {
        expect(right, lists + line);
    }
}

TEST_CASE("a swap with neither sign passes, as the reference says", "[check]") {
    expect(right, lists + "Solutions for N=2: 4", "line 3, 'Solutions for N=2: 4'");
    expect(right, lists + "4 ways for 2 queens", "line 3, '4 ways for 2 queens'");
}

TEST_CASE("a sign of a swap leaves a wrong listing wrong", "[check]") {
    expect(wrong, lists + "There are 4 solutions for a 4 x 4 board.", "not stated");
    expect(wrong, one + "There are 4 solutions for a 2 x 2 board.", "missing");
}

TEST_CASE("a swap is looked for on the side of the boards that has the total", "[check]") {
    const std::string listing = run({"8"}).out;
    const std::string boards = listing.substr(0, listing.find("There"));
    const std::string swapped = "There are 8 solutions for a 92 x 92 board.\n";
    expect(doubt, boards + swapped, "swapped. See line 829", {"8"});
    expect(doubt, swapped + boards, "swapped. See line 1", {"8"});
    expect(doubt, "Queens: 92\n8 solutions\n" + boards, "swapped. See line 2", {"8"});
    expect(right, "Size: 8\nSolutions: 92\n" + boards, "line 2", {"8"});
    expect(right, "The 8x8 solutions:\n" + listing, "line 830", {"8"});
}
