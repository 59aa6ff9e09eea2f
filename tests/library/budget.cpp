// Users' code that just fitted must go on fitting. Clang compiles this with a limit of 100,000
// steps, and each number is the most that fits with any earlier release. Never lower one.
#include <queens/queens.hpp>
#include <queens/solvers/backtracking.hpp>
#include <queens/solvers/glaisher.hpp>
#include <queens/solvers/permutations.hpp>
#include <queens/solvers/templates.hpp>

using namespace queens;

constexpr bool repeat(int times, auto work) {
    for (int i = 0; i < times; ++i) {
        static_cast<void>(work());
    }
    return true;
}

constexpr board full = solutions<8>[0];
constexpr board blank(8);
constexpr int columns[] = {0, 4, 7, 5, 2, 6, 1, 3};

static_assert(repeat(16'666, [] { return full.column_of(3); }));
static_assert(repeat(12'499, [] { return full.has_queen({3, 5}); }));
static_assert(repeat(1'754, [] { return full.queen_count(); }));
static_assert(repeat(5'555, [] { return board(8).with_queen({3, 5}); }));
static_assert(repeat(1'333, [] { return board::from_columns(columns); }));
static_assert(repeat(12'499, [] { return full < blank && full != blank; }));
static_assert(repeat(12'499, [] { return attacks({1, 2}, {3, 5}); }));
static_assert(repeat(343, [] { return is_solution(full); }));
static_assert(repeat(448, [] { return transformed(full, symmetry::rotate_90); }));
static_assert(repeat(46, [] { return is_smallest_of_class(full); }));
static_assert(repeat(39, [] { for_each_image(full, [](board, symmetry) {}); }));
static_assert(repeat(34, audit<solvers::bitboard, 5>));

template <class Solver>
constexpr void visit_all() {
    for_each_solution<5, Solver>([](board) {});
}

static_assert(repeat(250, visit_all<solvers::bitboard>));
static_assert(repeat(51, visit_all<solvers::backtracking>));
static_assert(repeat(8, visit_all<solvers::glaisher>));
static_assert(repeat(16, visit_all<solvers::permutations>));
static_assert(repeat(1'785, [] { for_each_solution<1, solvers::permutations>([](board) {}); }));
static_assert(repeat(147, visit_all<solvers::templates>));
#if __has_include(<boost/hana.hpp>)
#include <queens/solvers/boost_hana.hpp>
static_assert(repeat(49, visit_all<solvers::boost_hana>));
#endif

// What the tables leave of a budget to the user's own code, and how many items they can join.
constexpr void idle() {}

template <int Work>
struct slow {
    template <int N>
    static constexpr void solve(auto emit) {
        repeat(Work, idle);
        for_each_solution<N>(emit);
    }
};

template <int Items>
struct numbers {
    constexpr void operator()(auto emit) const { (*this)(0, emit); }
    constexpr void operator()(int /*part*/, auto emit) const {
        for (int i = 0; i < Items; ++i) {
            emit(i);
        }
    }
};

template <int Work>
constexpr bool is_heavy(board candidate) {
    return repeat(Work, [candidate] { return candidate.has_queen({0, 0}); });
}

static_assert(verify<slow<30'308>, 8>);
static_assert(solution_count<8, slow<29'998>> == 92);
static_assert(!table_of<int, numbers<24'996>{}>.empty());
static_assert(table_of<bool, [](auto emit) { emit(repeat(33'326, idle) && repeat(0, idle)); }>[0]);
static_assert(!table_in_parts<int, 20, numbers<1'247>{}>.empty());
static_assert(filtered<solutions<8>, is_heavy<131>>.size() == 92);
static_assert(filtered<columns, [](int at) { return at == 7 && repeat(33'315, idle); }>[0] == 7);
static_assert(filtered<columns, [](int at) { return at == 7 && !repeat(33'317, idle); }>.empty());
