// Listings that have every solution, and what queens-check says of their totals.
#include <string>

#include "catch.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

/// The two grids, each with its own lines below it.
std::string labelled(const std::string& first_label, const std::string& last_label) {
    return one + first_label + "\n" + other + last_label + "\n";
}

}  // namespace

TEST_CASE("the total is right as the only whole number after the boards", "[check]") {
    for (const std::string sentence :
         {"#", "There are # solutions for a 4 x 4 board.", "total=#\r\n", "#solutions", "Total-#",
          "Solutions for N = 4 (4x4): #", "Total\u00A0#", "Solutions:-#", "Total solution(s): 00#",
          "Hay # soluciones", "# (0.02 s)", "Time: 2.5e-02 s, 0.00 s, 1.0E-2 s\nTotal: #",
          "Total: #.", "Total......#", "Total no.#", "#e"}) {
        const auto stating = [&](const std::string& number) {
            return both + std::string(sentence).replace(sentence.find('#'), 1, number);
        };
        expect(right, stating("2"), "the total is 2.");
        for (const std::string number : {"3", "4", "0", "22", "2.5", "None", "", "4294967298"}) {
            expect(wrong, stating(number), "the total, 2, is not stated");
            expect(right, stating(number), "all 2 solutions, each once.", no_total);
        }
    }
    expect(right, "Size (1-10)? 17\n" + both + total + total);
    expect(wrong, both, "give --no-total");
    expect(wrong, "Solution 1:\n" + one + "Solution 2:\n" + other, "not stated");
    expect(right, one, "", {"--no-total", "4", "--first"});
}

TEST_CASE("the total may stand before the boards, if it is too large for a prompt", "[check]") {
    for (int n = 4; n <= 8; ++n) {
        const std::string size = std::to_string(n);
        const std::string listing = run({size}).out;
        const std::string boards = listing.substr(0, listing.find("There"));
        const std::string found = "Found " + run({size, "--count"}).out;
        const std::string heading = "Size " + size + ", counted from 0\n";
        const auto with = [&](const std::string& before, const std::string& after = "") {
            return std::string(before).append(boards).append(after);
        };
        expect(n >= 7 ? right : doubt, with(found), "line 1, 'Found", {size});
        expect(n >= 7 ? right : doubt, with(found + "Solution 1:\n", "0.5"), "", {size});
        expect(n >= 7 ? right : doubt, with(heading + found), "line 2, 'Found", {size});
        expect(doubt, with(found, "Total: " + size), "'Total: " + size + "'", {size});
        expect(doubt, with(found + "in 17 steps\n"), "line 2, 'in 17 steps'", {size});
        expect(doubt, with(found, "Total: 1"), "'Total: 1'", {size});
        expect(wrong, with("Found 93 solutions:\n"), "not stated", {size});
    }
}

TEST_CASE("a total among other numbers cannot be judged", "[check]") {
    for (const std::string line : {"Total: 3", "17 nodes", "Time: 0 ms", "Press 1 to go on"}) {
        expect(doubt, std::string(both).append(total).append(line), "line 12, '" + line + "'");
        expect(doubt, std::string(both).append(line).append("\n2"), "line 11, '" + line + "'");
    }
    for (const std::string line : {"Total: -2", "Time: 2.00 s", "Total: 1,002", "2 of 17"}) {
        expect(doubt, both + line, "line 11, '" + line + "'");
    }
    expect(doubt, "([[1, 3, 0, 2], [2, 0, 3, 1]], 2, 17)", "]], 2, 17)'");
}

TEST_CASE("a total that may be part of a decimal cannot be judged", "[check]") {
    for (const std::string line : {"Total . . . .2", "Size 4.2 ways.", "Total:.2.", "Time: 0.2 s",
                                   "Time: -.2 s", "Python 3.11.2", "Всего.2"}) {
        expect(doubt, both + line, "part of a decimal. See line 11, '" + line + "'");
        expect(doubt, std::string(line).append("\n").append(both), "line 1, '" + line + "'");
        expect(right, std::string(both).append(line).append("\n2"), "line 12, '2'");
    }
    expect(doubt, labelled("So far . .1", "So far . .2"), "line 12, 'So far . .2'");
    expect(doubt, both + "17 steps\nTotal . . . .2", "line 12");
    for (const std::string digits : {"3", "22", "12", "20"}) {
        expect(wrong, std::string(both).append("Total . . . .").append(digits), "not stated");
    }

    const std::string listing = run({"8"}).out;
    const std::string boards = listing.substr(0, listing.find("There"));
    expect(doubt, boards + "Total . . . .92", "'Total . . . .92'", {"8"});
    expect(wrong, boards + "Total . . . .9", "not stated", {"8"});
}

TEST_CASE("the size is passed over after the boards only on the total's line", "[check]") {
    expect(right, "Size: 4\n" + both + "N = 4: 2 ways\n2 for 4 queens\n");
    expect(doubt, both + "Total: 4\nTime: 2 ms\n", "line 11, 'Total: 4'");
    expect(doubt, both + total + "Queens: 4\n", "line 12, 'Queens: 4'");
    expect(doubt, both + "Queens: 4\n" + total, "line 11, 'Queens: 4'");
    expect(wrong, both + "Total: 4\n", "line 11, 'Total: 4'");
}

TEST_CASE("the last board's label is not the total", "[check]") {
    const std::string from_1 = labelled("That was solution 1", "That was solution 2");
    expect(doubt, from_1, "label. See line 12, 'That was solution 2'");
    expect(doubt, from_1 + "Total: 3", "label");
    expect(doubt, "There are 3.\n[1, 3, 0, 2] solution 1\n[2, 0, 3, 1] solution 2", "label");
    expect(right, from_1 + total, "line 13, 'Total: 2'");
    expect(right, from_1, "", no_total);

    // Blanks and the numbers' values may differ, and the next board may have a heading.
    expect(doubt, labelled("No.  1\r", "No.\t2"), "label");
    expect(doubt, labelled("No. 1", "\n \nNo.\u00A02"), "label");
    expect(doubt, "[2 4 1 3]\rNo. 1\r[3 1 4 2]\rNo. 2\r", "label");
    expect(doubt, labelled("1 at 9e-05 s, drift -1", "2 at 0.25 s, drift 10"), "label");
    expect(doubt, labelled("---\nSo far: 1\n\nNext:", "---\nSo far: 2\n\nBye"), "label");
}

TEST_CASE("the last board's label raises no doubt", "[check]") {
    const std::string from_0 = labelled("That was solution 0", "That was solution 1");
    expect(right, from_0 + total);
    expect(wrong, from_0, "give --no-total");
    expect(wrong, from_0 + "Total: 3", "line 13, 'Total: 3'");
    expect(right, labelled("[1, 3, 0, 2]", "[2, 0, 3, 1]") + total);
    expect(right, labelled("a2 b4 c1 d3\n17 steps", "a3 b1 c4 d2\n5 steps") + total);
}

TEST_CASE("a label is whole lines, and ends at the first that differs", "[check]") {
    expect(right, "Solution 1:\n" + one + "Solution 2:\n" + other + "Solutions 2:\n");
    expect(right, "1 a2 b4 c1 d3\n2 a3 b1 c4 d2\n2\n");
    expect(right, "[[1, 3, 0, 2], [2, 0, 3, 1]], 2");
    expect(right, ".Q..   ..Q.\n...Q   Q...\nQ...   ...Q\n..Q.   .Q..\n" + total);
    expect(doubt, labelled("Found\n17 steps", total + "5 steps"), "'5 steps'");
}

TEST_CASE("a verdict on the total quotes what it read", "[check]") {
    const std::string sentence =
        "The number of all the solutions that were found for this size is ";
    expect(right, both + sentence + "2", "line 11, '" + sentence + "2'");
    expect(wrong, both + "0.5 s\n" + sentence + "0\n7", "line 12, '" + sentence + "0'");
    CHECK(checked(both + "Total: 0").out.find("--no-total") == std::string::npos);
    expect(right, both + std::string(500, 'a') + " 2 ways", "line 11, '2 ways'");
    expect(right, both + "2 \a", "line 11, '2 \\x07'");
}

TEST_CASE("a number is what C prints", "[check]") {
    for (const std::string time : {"1.23e+02", "1E+2", "1e2", "5e-02", "1.e+02", ".002", ".25",
                                   "-.02", "0x1.8p+2", "1e+999", "3.11.02"}) {
        const std::string line = "Time: " + time + " s\n";
        expect(wrong, both + line, "give --no-total");
        expect(right, std::string(both).append(line).append(total), "line 12");
    }
    expect(wrong, both + ".002", "not stated");
    expect(wrong, both + "0." + std::string(1000, '0') + "2", "give --no-total");
    expect(doubt, both + "Total: 2.000000e+00");
    expect(doubt, both + total + "Steps: 17.", "'Steps: 17.'");
}
