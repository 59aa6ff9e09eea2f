// Write the concept has_size, for a type on which .size() can be called. Then write `length`, which
// gives that size, or 1 for anything without one. Types, sections 6 and 7.
// It is done when the 8 checks below the EDIT lines pass.
#include <array>
#include <concepts>
#include <cstddef>
#include <utility>

// EDIT FROM HERE
static_assert(false,
              "TO DO: in place of this check, write the concept has_size, and then"
              " template <class T> constexpr std::size_t length(const T& item)");
// EDIT UP TO HERE

struct shoe {
    int size;
};

struct crowd {
    std::size_t people;
    [[nodiscard]] constexpr std::size_t size() const { return people; }
};

template <has_size T>  // only a concept can stand here
struct sized;

static_assert(has_size<std::array<int, 3>>, ".size() can be called on a std::array");
static_assert(!has_size<int>, ".size() cannot be called on an int");
static_assert(!has_size<shoe>, "a shoe's size is a number, which cannot be called");

static_assert(length(std::array{4, 5, 6}) == 3, "an array of 3 items has length 3");
static_assert(length(crowd{40}) == 40, "the length of a crowd is what its .size() gives");
static_assert(length(crowd{0}) == 0, "an empty crowd has a .size(), so its length is 0");
static_assert(length(7) == 1, "an int has no .size(), so its length is 1");
static_assert(length(shoe{42}) == 1, "a shoe has no .size(), so its length is 1");

int main() {}  // for an online compiler, which links and runs the file
