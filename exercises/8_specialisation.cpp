// Write a partial specialisation of `rotated` that moves the first item of any list to the end. The
// definition that is given takes what your pattern leaves, which should be the empty list.
// Types, sections 3 to 6.
// It is done when the 4 checks below the EDIT lines pass.
#include <type_traits>

template <class... Item>
struct list {};

template <class List>
struct rotated {
    using type = List;
};

// EDIT FROM HERE
// EDIT UP TO HERE

using king = struct {};  // it has no name above this line, so only a pattern can match it

static_assert(std::is_same_v<rotated<list<king, int>>::type, list<int, king>>,
              "TO DO: the first of two items, of any type, must move to the end");
static_assert(std::is_same_v<rotated<list<int, char, king, int>>::type, list<char, king, int, int>>,
              "the first of four items must move to the end, and the rest keep their order");
static_assert(std::is_same_v<rotated<list<king>>::type, list<king>>,
              "a list of one item must stay as it is");
static_assert(std::is_same_v<rotated<list<>>::type, list<>>, "the empty list must stay as it is");

int main() {}  // for an online compiler, which links and runs the file
