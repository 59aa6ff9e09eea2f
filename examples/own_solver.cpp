// The obvious backtracker, graded by the compiler.
#include <queens/queens.hpp>

static_assert(queens::attacks({0, 0}, {2, 2}) && !queens::attacks({0, 0}, {1, 2}));

constexpr queens::board begun = queens::board(4).with_queen({0, 1});
static_assert(begun.size() == 4 && begun.column_of(0) == 1);

constexpr auto is_cornered = [](queens::board found) { return found.has_queen({0, 0}); };
static_assert(queens::filtered<queens::solutions<8>, is_cornered>.size() == 4);

struct mine {
    static constexpr bool is_free(queens::board placed, int row, int column) {
        for (int above = 0; above < row; ++above) {
            const int across = column - placed.column_of(above);
            if (across == 0 || across == row - above || across == above - row) {
                return false;
            }
        }
        return true;
    }

    static constexpr void place(queens::board placed, int row, auto add) {
        if (row == placed.size()) {
            add(placed);
            return;
        }
        for (int column = 0; column < placed.size(); ++column) {
            if (is_free(placed, row, column)) {
                place(placed.with_queen({row, column}), row + 1, add);
            }
        }
    }

    template <int N>
    static constexpr void solve(auto add) {
        place(queens::board(N), 0, add);
    }
};

static_assert(queens::verify<mine, 5>);
static_assert(queens::verify<mine, 8>);

// Size 9 is more than Clang's budget for this solver, but there is no budget at run time.
int main() { return queens::audit<mine, 9>().kind == queens::fault::none ? 0 : 1; }
