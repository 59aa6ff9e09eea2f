// The library in someone else's file: after the system's headers and their macros, and with every
// table and solver used, so that the compiler has seen all that it could warn about.
#include <cstddef>

// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
// NOLINTEND(modernize-deprecated-headers)

#ifdef _WIN32
#include <windows.h>
#else
#include <netdb.h>
#include <termios.h>
#include <unistd.h>

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#endif
#if __has_include(<term.h>)
#include <curses.h>
#include <term.h>
#endif
#if __has_include(<X11/Xutil.h>)
#include <X11/Xutil.h>
#endif

// Qt's macros, so that the test needs no Qt.
#define emit
#define slots
#define signals public
#define foreach Q_FOREACH
#define forever for (;;)

#ifdef I
#define HAD_I
#endif

#include <queens/print.hpp>
#include <queens/queens.hpp>
#include <queens/solvers/backtracking.hpp>
#include <queens/solvers/glaisher.hpp>
#include <queens/solvers/permutations.hpp>
#include <queens/solvers/templates.hpp>

#include "../../examples/at_work/cubes.hpp"
#include "../../examples/at_work/keywords.hpp"

static_assert(cubes.size() == 99 && is_keyword("while"));

template <class Solver>
constexpr bool is_right =
    queens::verify<Solver, 1> && queens::verify<Solver, 2> && queens::verify<Solver, 5> &&
    queens::solutions<5, Solver>.front() == queens::distinct_solutions<5>.front() &&
    queens::solution_count<5, Solver> == 10 && queens::audit<Solver, 5>() == queens::finding{};

static_assert(is_right<queens::solvers::backtracking> && is_right<queens::solvers::bitboard> &&
              is_right<queens::solvers::glaisher> && is_right<queens::solvers::permutations> &&
              is_right<queens::solvers::templates>);

#if __has_include(<boost/hana.hpp>)
#include <queens/solvers/boost_hana.hpp>
static_assert(is_right<queens::solvers::boost_hana>);
#endif

#if defined(HAD_I) && !defined(I)
#error "the library has taken a macro away"
#endif

static_assert(queens::distinct_solutions<9>.size() == 46);
static_assert(queens::dominating_sets<4>.size() == 16);
static_assert(queens::distinct_dominating_sets<4>.size() == 2);
static_assert(queens::independent_domination_number<4> == 3);
static_assert(queens::backtracking_steps<4>.size() == 17);
static_assert(queens::board::from_columns(std::array<std::size_t, 1>{}).queen_count() == 1);

struct fixed {
    const int value;
};
static_assert(queens::table_of<fixed, [](auto add) { add({1}); }>.size() == 1);
static_assert(queens::table_in_parts<int, 2, [](int part, auto add) { add(part); }>.size() == 2);

enum letter { a };
constexpr auto of_other_types = [](auto add) {
    add(true);
    add(a);
    add(static_cast<unsigned char>(1));
};
static_assert(queens::table_of<unsigned, of_other_types>.size() == 3);
static_assert(queens::table_of<long long, of_other_types>.size() == 3);

void print_all(std::ostream& out) {
    queens::for_each_solution<4>([&out](queens::board found) {
        queens::for_each_image(found, [&out](queens::board image, auto) { out << image; });
    });
    out << queens::audit<queens::solvers::bitboard, 4>() << queens::fault::none;
}
