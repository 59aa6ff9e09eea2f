// Make digits<"e2 to e4"> a std::array<int, 2> of 2 and 4, and so for any string. You will need a
// type that can carry a string as a template argument. At work, section 7.
// It is done when the 5 checks below the EDIT lines pass.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

// EDIT FROM HERE
static_assert(false,
              "TO DO: in place of this check, write a struct that holds the letters,"
              " and then digits<Text>");
// EDIT UP TO HERE

static_assert(digits<"1850">.size() == 4, "1850 has 4 digits, so its table must have 4 items");
static_assert(digits<"none">.empty(), "a text with no digit must have an empty table");
static_assert(digits<"0 to 9, e2"> == std::array{0, 9, 2},
              "the items must be the numbers 0, 9 and 2, in that order");
static_assert(digits<"e2 to e4"> == std::array{2, 4}, "e2 to e4 must give 2 and 4");
static_assert(digits<"/:">.empty(),
              "'/' is just before '0', and ':' is just after '9', so neither is a digit");

int main() {}  // for an online compiler, which links and runs the file
