#include <iomanip>
#include <sstream>
#include <string>

#include <queens/detail/grading/report.hpp>
#include <queens/print.hpp>

#include "catch.hpp"

using queens::board;
using queens::fault;
using queens::finding;

namespace {

std::string printed(const auto& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

}  // namespace

TEST_CASE("a board is printed as the program's grid", "[print]") {
    CHECK(printed(board::from_columns({1, queens::no_queen, 0})) == "x Q x\nx x x\nQ x x\n");
    CHECK(printed(board()).empty());
    CHECK(printed(queens::detail::grading::in_columns<2, 0>::value) == "x Q\nx x\n");  // for C++26
    CHECK(Catch::Detail::stringify(board(1)) == "x\n");
}

TEST_CASE("a width applies to every row, and to nothing after the board", "[print]") {
    const board two = board::from_columns({1, 0});
    const auto padded = [](const auto& value, auto side) {
        std::ostringstream out;
        out << side << std::setfill('.') << std::setw(5) << value << '|';
        return out.str();
    };
    CHECK(padded(two, std::right) == "..x Q\n..Q x\n|");
    CHECK(padded(two, std::left) == "x Q..\nQ x..\n|");
    CHECK(padded(board(), std::right) == "|");
    CHECK(padded(finding{fault::attacking, two}, std::right).ends_with("\n..x Q\n..Q x\n|"));
}

TEST_CASE("a finding names its fault, and then shows its board", "[print]") {
    CHECK(printed(finding{}) == "no fault found\n");
    CHECK(printed(fault::none) == "none");
    const auto check = [](fault kind, const std::string& name, const std::string& meaning) {
        const finding found{kind, board(12)};
        const std::string text = printed(found);
        CHECK(printed(kind) == name);
        CHECK(text == name + ": the solver added " + meaning + ".\n" + printed(board(12)));

        const auto for_an_error = queens::detail::text_of(found);
        CHECK(std::string(for_an_error.data(), for_an_error.size()) == text);
    };
    check(fault::wrong_size, "wrong_size", "a board of the wrong size");
    check(fault::too_few_queens, "too_few_queens", "a board with too few queens");
    check(fault::attacking, "attacking", "a board where two queens attack each other");
    check(fault::repeated, "repeated", "this solution more than once");
    check(fault::missing, "missing", "no wrong board, but never this solution");
    check(static_cast<fault>(6), "unknown", "this board");
}
