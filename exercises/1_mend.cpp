// Mend count_rises until the compiler can run it. Four things are in the way, and the errors will
// lead you to each. Tutorial, section 2.
// It is done when the 2 checks below the EDIT lines pass.
#include <array>
#include <cstddef>
#include <cstdio>

// EDIT FROM HERE
int rises = 0;

int count_rises(const std::array<int, 5>& heights) {
    for (std::size_t i = 0; i < heights.size(); ++i) {
        if (heights[i + 1] > heights[i]) {
            std::printf("a rise after %zu\n", i);
            ++rises;
        }
    }
    return rises;
}
// EDIT UP TO HERE

constexpr int found = count_rises({1, 3, 2, 4, 5});  // TO DO: mend count_rises, so that this runs
static_assert(found == 3, "1, 3, 2, 4, 5 has three steps up");
static_assert(count_rises({5, 4, 4, 2, 3}) == 1, "5, 4, 4, 2, 3 has just one step up");

int main() {}  // for an online compiler, which links and runs the file
