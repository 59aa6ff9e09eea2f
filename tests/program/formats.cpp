// Every mix of flags, in each text format, against the oracle.
#include <cstddef>
#include <string>

#include "catch.hpp"
#include "lookup/query.hpp"
#include "read_svg.hpp"
#include "request.hpp"

namespace {

/// A line as the cells that a terminal shows.
words cells_of(const std::string& line) {
    words cells;
    for (const char byte : line) {
        if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
            cells.emplace_back();
        }
        cells.back() += byte;
    }
    return cells;
}

/// The queen's column in each framed rank on the line.
oracle::rows ranks_on(const std::string& line) {
    oracle::rows columns;
    int cell_in_frame = -1;
    for (const std::string& cell : cells_of(line)) {
        if (cell == "│" && cell_in_frame < 0) {
            columns.push_back(oracle::empty);
            cell_in_frame = 0;
        } else if (cell == "│") {
            cell_in_frame = -1;
        } else if (cell_in_frame >= 0) {
            columns.back() = cell == "♛" ? cell_in_frame / 2 : columns.back();
            ++cell_in_frame;
        }
    }
    return columns;
}

oracle::table read_chess(const std::string& text) {
    oracle::table boards;
    std::size_t leftmost = 0;
    for (const std::string& line : lines_of(text)) {
        if (const int across = occurrences(line, "┌"); across > 0) {
            leftmost = boards.size();
            boards.resize(leftmost + static_cast<std::size_t>(across));
        }
        std::size_t at = leftmost;
        for (const int column : ranks_on(line)) {
            boards.at(at++).push_back(column);
        }
    }
    return boards;
}

}  // namespace

TEST_CASE("grid, coordinates and --count", "[formats]") {
    for (const request& asked : request::every()) {
        CAPTURE(asked.arguments({}));
        REQUIRE(run(asked.arguments({})).out == asked.as_grid());
        REQUIRE(run(asked.arguments({"--format", "coordinates"})).out == asked.as_coordinates());
        if (asked.extent.empty()) {
            REQUIRE(run(asked.arguments({"--count"})).out ==
                    std::to_string(asked.counted().size()) + "\n");
        }
    }
}

TEST_CASE("chess", "[formats]") {
    for (const request& asked : request::every()) {
        CAPTURE(asked.arguments({}));
        const std::string text = run(asked.arguments({"--format=chess"})).out;
        REQUIRE(read_chess(text) == asked.shown());
        REQUIRE(text.starts_with(asked.headline()));
        REQUIRE(text.ends_with(asked.total() + "\n"));
        for (const std::string& line : lines_of(text)) {
            REQUIRE((cells_of(line).size() <= 80 && !line.ends_with(' ')));
        }
    }
}

TEST_CASE("chess has files, ranks and chequers, and colour only when it may", "[formats]") {
    CHECK(run({"4", "--format=chess"}).out == R"(   ┌────────┐    ┌────────┐
 4 │  ♛░  ░░│  4 │  ░░♛ ░░│
 3 │░░  ░░♛ │  3 │♛░  ░░  │
 2 │♛ ░░  ░░│  2 │  ░░  ♛░│
 1 │░░  ♛░  │  1 │░░♛ ░░  │
   └────────┘    └────────┘
    a b c d       a b c d

There are 2 solutions for a 4 x 4 board.
)");
    const std::string coloured = run({"4", "--format=chess"}, "", true).out;
    CHECK(occurrences(coloured, "♛") == 8);
    CHECK(occurrences(coloured, "\033[0m") == 32);
    CHECK(run({"4"}, "", true).out == run({"4"}).out);
}

TEST_CASE("the pictures follow the largest size that the build takes", "[formats]") {
    using queens::cli::max_size;
    const oracle::table expected = oracle::distinct(oracle::solutions(max_size));
    const std::string size = std::to_string(max_size);
    const std::string chess = run({size, "--distinct", "--format=chess"}).out;
    CHECK(read_chess(chess) == expected);
    CHECK(cells_of(lines_of(chess).at(1)).size() <= 80);
    CHECK(read_svg(run({size, "--distinct", "--format=svg"}).out, max_size) == expected);
}
