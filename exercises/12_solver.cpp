// Write a solver of your own, and have the compiler grade it. queens::attacks will help.
// `scripts/one-file` makes this file fit for an online compiler. Grading, sections 1 and 2.
// It is done when the 5 checks below the EDIT lines pass.
#include <queens/queens.hpp>

// EDIT FROM HERE
struct mine {
    template <int N>
    static constexpr void solve(auto add) {}
};

static_assert(false, "TO DO: have solve call add(board) for each solution, and delete this line");
// EDIT UP TO HERE

static_assert(queens::verify<mine, 4>);
static_assert(queens::verify<mine, 5>);
static_assert(queens::verify<mine, 1>);
static_assert(queens::verify<mine, 2>);  // which has no solution
static_assert(queens::verify<mine, 7>);

int main() {}  // for an online compiler, which links and runs the file
