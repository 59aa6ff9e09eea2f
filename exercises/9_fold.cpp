// Make `taken` have bit k set if k is one of the columns: one column's bit is (1U << Column). Make
// `on_board` say whether every column is from 0 to 7. Both must take an empty pack. One fold
// expression does each. Types, section 5.
// It is done when the 8 checks below the EDIT lines pass.

// EDIT FROM HERE
template <int... Column>
static constexpr unsigned taken = 0;

template <int... Column>
static constexpr bool on_board = false;
// EDIT UP TO HERE

static_assert(taken<1, 3, 0> == 0b1011, "TO DO: columns 1, 3 and 0 must set just those bits");
static_assert(taken<2, 2> == 0b100, "a column that is given twice must set just its own bit");
static_assert(taken<7> == 0b1000'0000, "the last column, 7, must set just bit 7");
static_assert(taken<> == 0, "with no column, no bit is set");

static_assert(on_board<0, 7, 3>, "TO DO: 0, 7 and 3 must all count as on the board");
static_assert(!on_board<0, 8, 3>, "8 is not on the board, so 0, 8 and 3 are not all on it");
static_assert(!on_board<1, 2, -1>, "-1 is not on the board, so 1, 2 and -1 are not all on it");
static_assert(on_board<>, "with no column, none is off the board");

int main() {}  // for an online compiler, which links and runs the file
