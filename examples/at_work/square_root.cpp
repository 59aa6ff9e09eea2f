// What to write in place of std::sqrt, and how to refuse bad input with a throw.
#include <limits>
#include <stdexcept>

// Newton's method. The first guess is too large, so go on for as long as the guesses fall.
constexpr double square_root(double x) {
    const bool is_in_range = x >= 0 && x <= std::numeric_limits<double>::max();
    if (!is_in_range) {
        throw std::domain_error("square_root takes only a finite number that is not negative");
    }
    if (x == 0) {
        return 0;
    }
    double root = x + 1;
    while ((root + x / root) / 2 < root) {
        root = (root + x / root) / 2;
    }
    return root;
}

static_assert(square_root(0) == 0 && square_root(0.25) == 0.5 && square_root(144) == 12);
