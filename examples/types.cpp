// The steps from a number as a type to a search over types. docs/types.md explains each.
#include <concepts>
#include <type_traits>

// 1. A number as a type
template <int Value>
struct number {
    static constexpr int value = Value;
};

static_assert(!std::is_same_v<number<2>, number<3>>);

// 2. A class template as a function
template <class Column>
struct mirrored {
    using type = number<3 - Column::value>;
};

template <class Column>
using mirrored_twice = typename mirrored<typename mirrored<Column>::type>::type;

static_assert(std::is_same_v<mirrored<number<1>>::type, number<2>>);
static_assert(std::is_same_v<mirrored_twice<number<1>>, number<1>>);

// 3. Partial specialisation
template <int Down, int Across>
struct attack : std::false_type {};

template <int Down>
struct attack<Down, 0> : std::true_type {};  // a column

template <int Down>
struct attack<Down, Down> : std::true_type {};  // a falling diagonal

template <int Down, int Across>
    requires(Across < 0)
struct attack<Down, Across> : attack<Down, -Across> {};  // a rising one

static_assert(attack<2, -2>::value && !attack<2, -1>::value);

// 4. Packs
template <int... Column>
struct placed {
    static constexpr int rows = sizeof...(Column);

    template <int Next>
    using and_then = placed<Column..., Next>;

    using mirror = placed<(3 - Column)...>;
};

static_assert(std::is_same_v<placed<1, 3, 0>::and_then<2>::mirror, placed<2, 0, 3, 1>>);

// 5. Fold expressions
template <int Next, int... Column>
constexpr bool column_is_free(placed<Column...>) {
    return ((Column != Next) && ...);
}

static_assert(column_is_free<0>(placed<1, 3>{}) && !column_is_free<3>(placed<1, 3>{}));

// 6. if constexpr
template <int Next, int Top, int... Below>
constexpr bool is_free(placed<Top, Below...>) {
    constexpr bool top_attacks = attack<sizeof...(Below) + 1, Next - Top>::value;
    if constexpr (top_attacks || sizeof...(Below) == 0) {
        return !top_attacks;
    } else {
        return is_free<Next>(placed<Below...>{});
    }
}

static_assert(is_free<0>(placed<1, 3>{}) && !is_free<2>(placed<1, 3>{}));

// 7. Concepts
template <class Board>
concept position = requires {
    typename Board::mirror;
    { Board::rows } -> std::convertible_to<int>;
};

static_assert(position<placed<1, 3>> && !position<int>);

// 8. ::template
template <position Board>
using with_the_left_edge = typename Board::template and_then<0>;

static_assert(std::is_same_v<with_the_left_edge<placed<1, 3>>, placed<1, 3, 0>>);
