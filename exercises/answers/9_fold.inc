template <int... Column>
static constexpr unsigned taken = (0U | ... | (1U << Column));

template <int... Column>
static constexpr bool on_board = ((Column >= 0 && Column < 8) && ...);
