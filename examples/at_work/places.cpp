// Where a table lives: in a function, in a class, and in a class template.
#include <array>
#include <cstddef>
#include <stdexcept>

template <std::size_t Size>
constexpr std::array<std::size_t, Size> make_squares() {
    std::array<std::size_t, Size> table{};
    for (std::size_t n = 0; n < Size; ++n) {
        table[n] = n * n;
    }
    return table;
}

std::size_t square_of(std::size_t n) {
    static constexpr auto squares = make_squares<2048>();
    return squares.at(n);
}

struct die {
    static constexpr int opposite(int face) {
        if (face < 1 || face > 6) {
            throw std::domain_error("the die has no such face");
        }
        return 7 - face;
    }

    static const std::array<int, 3> hidden;  // declared here, and made below
};

inline constexpr std::array<int, 3> die::hidden = {opposite(1), opposite(2), opposite(3)};

// Clang refuses die's way for a template, which has no need of it.
template <int Faces>
struct any_die {
    static constexpr int opposite(int face) {
        if (face < 1 || face > Faces) {
            throw std::domain_error("the die has no such face");
        }
        return Faces + 1 - face;
    }

    static constexpr std::array<int, 3> hidden = {opposite(1), opposite(2), opposite(3)};
};

static_assert(die::hidden[0] == 6 && any_die<20>::hidden[0] == 20);
