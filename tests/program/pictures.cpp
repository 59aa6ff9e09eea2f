// The two picture formats, read back and held against the oracle.
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "catch.hpp"
#include "read_svg.hpp"
#include "request.hpp"

namespace {

words lines_with(const std::string& text, const std::string& part) {
    words lines = lines_of(text);
    std::erase_if(lines, [&](const std::string& line) { return occurrences(line, part) == 0; });
    return lines;
}

bool covers(const std::string& path, int row, int column) {
    return occurrences(path, 'M' + std::to_string(100 * column) + ' ' + std::to_string(100 * row) +
                                 'h') > 0;
}

int queens_on(const oracle::rows& board) {
    return static_cast<int>(std::find(board.begin(), board.end(), oracle::empty) - board.begin());
}

/// Where each board lies on an animation's strip, from the top of the window.
std::vector<int> places_on_the_strip(const std::string& text) {
    std::vector<int> places;
    for (const std::string& line : lines_with(text, R"(class="board")")) {
        places.push_back(std::stoi(line.substr(line.find(' ', line.find("translate(")))) - 4);
    }
    return places;
}

}  // namespace

TEST_CASE("svg and animation", "[formats]") {
    for (const request& asked : request::every()) {
        CAPTURE(asked.arguments({}));
        for (const char* format : {"--format=svg", "--format=animation"}) {
            const std::string text = run(asked.arguments({format})).out;
            REQUIRE(read_svg(text, asked.size) == asked.shown());
            REQUIRE((asked.headline().empty() || svg_texts(text).front() == asked.headline()));
            REQUIRE((asked.total().empty() || svg_texts(text).back() == asked.total()));
            REQUIRE(
                (asked.steps || occurrences(text, "attacked") + occurrences(text, "newest") == 0));
            REQUIRE(occurrences(text, "script") == 0);
        }
    }
}

TEST_CASE("in a class, svg captions each board with the symmetry that gives it", "[formats]") {
    const words names = {"identity",        "rotate_90",          "rotate_180",
                         "rotate_270",      "mirror_left_right",  "mirror_top_bottom",
                         "mirror_diagonal", "mirror_antidiagonal"};
    const std::string text = run({"8", "--class=1", "--format=svg"}).out;
    const oracle::table boards = read_svg(text, 8);
    REQUIRE(boards.size() == 8);
    for (std::size_t i = 0; i < boards.size(); ++i) {
        int symmetry = 0;
        while (oracle::image(boards.front(), symmetry) != boards[i]) {
            ++symmetry;
        }
        CHECK(svg_texts(text).at(i) == names.at(static_cast<std::size_t>(symmetry)));
    }
}

TEST_CASE("a step shades what is attacked, and marks the newest queen", "[formats]") {
    const std::string text = run({"5", "--steps", "--format=svg"}).out;
    const oracle::table steps = oracle::steps(5);
    const words shades = lines_with(text, R"(class="attacked")");
    const words marks = lines_with(text, R"(class="newest")");
    REQUIRE(shades.size() == steps.size() - 1);  // the empty board has neither
    for (std::size_t i = 1; i < steps.size(); ++i) {
        for (int square = 0; square < 25; ++square) {
            const int row = square / 5;
            const int column = square % 5;
            const bool has_queen = steps[i].at(static_cast<std::size_t>(row)) == column;
            CAPTURE(i, row, column);
            REQUIRE(covers(shades.at(i - 1), row, column) ==
                    (oracle::is_attacked(steps[i], row, column) && !has_queen));
            REQUIRE(covers(marks.at(i - 1), row, column) ==
                    (has_queen && row == queens_on(steps[i]) - 1));
        }
    }
}

TEST_CASE("a step's label says when it is a dead end or a solution", "[formats]") {
    const words four = svg_texts(run({"4", "--steps", "--first", "--format=svg"}).out);
    CHECK(words(four.end() - 10, four.end() - 1) ==
          words{"1: start", "2", "3: dead end", "4: back to row 2", "5: dead end",
                "6: back to row 1", "7", "8", "9: solution"});

    const oracle::table steps = oracle::steps(6);
    const words texts = svg_texts(run({"6", "--steps", "--format=animation"}).out);
    const words labels(texts.end() - 1 - std::ssize(steps), texts.end() - 1);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const bool is_full = queens_on(steps[i]) == 6;
        const bool goes_on = i + 1 < steps.size() && queens_on(steps[i + 1]) > queens_on(steps[i]);
        REQUIRE(labels[i].ends_with("solution") == is_full);
        REQUIRE(labels[i].ends_with("dead end") == (!is_full && !goes_on));
    }
}

TEST_CASE("a step's border is red at a dead end, and green at a solution", "[formats]") {
    const std::string text = run({"4", "--steps", "--first", "--format=svg"}).out;
    std::string colours;
    for (const std::string& border : lines_with(text, R"(fill="none")")) {
        const bool is_green = occurrences(border, "#16a34a") == 1;
        const char other = is_green ? 'G' : '.';
        colours += occurrences(border, "#dc2626") == 1 ? 'R' : other;
    }
    CHECK(colours == "..R.R...G");
    CHECK(svg_texts(text).front().starts_with("Shaded squares are attacked."));
}

TEST_CASE("as in chess, the bottom left square is dark", "[formats]") {
    const std::string dark = lines_with(run({"4", "--format=svg"}).out, R"(id="squares")").at(0);
    for (int square = 0; square < 16; ++square) {
        CHECK(covers(dark, square / 4, square % 4) == ((square / 4 + square % 4) % 2 == 1));
    }
}

TEST_CASE("a board is labelled with its number or its class", "[formats]") {
    const std::string four = run({"4", "--format=svg"}).out;
    const std::string total = "There are 2 solutions for a 4 x 4 board.";
    CHECK(svg_texts(four) == words{"1", "2", total});
    CHECK(lines_with(four, "<title>") == words{"<title>" + total + "</title>"});
    CHECK(svg_texts(run({"5", "--distinct", "--format=svg"}).out) ==
          words{"class 1", "class 2", "There are 2 distinct solutions for a 5 x 5 board."});
}

TEST_CASE("an animation brings each board to the window in turn", "[formats]") {
    const std::string text = run({"8", "--steps", "--format=animation"}).out;
    const std::vector<int> places = places_on_the_strip(text);
    const words keyframes = lines_with(text, "translateY(");
    REQUIRE(keyframes.size() == 2057);
    double before = -1;
    for (std::size_t i = 0; i < keyframes.size(); ++i) {
        REQUIRE(std::stoi(keyframes[i].substr(keyframes[i].find('(') + 1)) == -places.at(i));
        REQUIRE((std::stod(keyframes[i]) > before && std::stod(keyframes[i]) < 100));
        before = std::stod(keyframes[i]);
    }
    CHECK(lines_with(text, "animation:")
              .at(0)
              .starts_with("@media (prefers-reduced-motion: no-preference)"));
}

TEST_CASE("an animation that does not move shows one sensible board", "[formats]") {
    const auto still = [](words arguments) {
        arguments.emplace_back("--format=animation");
        const std::vector<int> places = places_on_the_strip(run(arguments).out);
        return std::find(places.begin(), places.end(), 0) - places.begin() + 1;
    };
    CHECK(still({"8"}) == 1);
    CHECK(still({"8", "--steps"}) == 114);
    CHECK(still({"3", "--steps"}) == 6);
    CHECK(occurrences(run({"1", "--format=animation"}).out, "@keyframes") == 0);
    CHECK(run({"2", "--format=animation"}).out == run({"2", "--format=svg"}).out);
}
