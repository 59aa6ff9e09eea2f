// Take a type apart. column_of<Row, placed<...>>::value is to be the column of that row's queen,
// and stays -1 below the last one. Add two partial specialisations: one for row 0, and one that
// drops the top queen and asks again. A pattern can match a pack only at its end.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/8_specialisation.cpp

template <int... Column>
struct placed {};

template <int Row, class Board>
struct column_of {
    static constexpr int value = -1;
};

// EDIT FROM HERE
// EDIT UP TO HERE

static_assert(column_of<0, placed<1, 3, 0, 2>>::value == 1 && column_of<0, placed<7>>::value == 7,
              "TO DO: specialise column_of<0, placed<Top, Below...>>");
static_assert(column_of<1, placed<1, 3, 0, 2>>::value == 3 &&
                  column_of<3, placed<1, 3, 0, 2>>::value == 2 &&
                  column_of<2, placed<1, 3>>::value == -1,
              "TO DO: specialise column_of<Row, placed<Top, Below...>>");
