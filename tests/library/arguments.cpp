// Both searches get an `add` that takes just what a function of a `const T&` takes. If they
// differed, a search could count some items and store others.
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <queens/table_in_parts.hpp>

namespace {

enum plain { one = 1 };
enum class scoped { one = 1 };
struct incomplete;

struct like_an_int {
    like_an_int(const like_an_int&) = delete;
    operator int() const;
};

struct only_if_asked {
    explicit operator int() const;
};

struct cannot_start_blank {
    constexpr cannot_start_blank(int given) : value(given) {}
    int value;
};

template <class Add, class T, class... Argument>
constexpr bool agrees_on = std::conjunction_v<
    std::is_same<typename std::is_invocable<Add&, Argument>::type,
                 typename std::is_invocable<void (&)(const T&), Argument>::type>...>;

// Some arguments are more than their type.
template <class Add>
concept takes_zero = requires(Add add) { add(0); };
template <class Add>
concept takes_empty_braces = requires(Add add) { add({}); };
template <class Add>
concept takes_two_in_braces = requires(Add add) { add({1, 2}); };

/// It adds an item, so that the second search is compiled too.
template <class T, int... Item>
struct compares {
    template <class Add>
    constexpr void operator()(Add add) const {
        using model = void (*)(const T&);
        static_assert(agrees_on<Add, T, T, T&, const T&, volatile T&>);
        static_assert(agrees_on<Add, T, bool, char, char8_t, std::int8_t, int&, const unsigned&,
                                volatile long&, double, plain, scoped, std::byte>);
        static_assert(agrees_on<Add, T, const char(&)[4], int*, std::nullptr_t, int (&)(),
                                std::string_view, std::pair<int, int>>);
        static_assert(agrees_on<Add, T, like_an_int&, only_if_asked, incomplete&>);
        static_assert(takes_zero<Add> == takes_zero<model>);
        static_assert(takes_empty_braces<Add> == takes_empty_braces<model>);
        static_assert(takes_two_in_braces<Add> == takes_two_in_braces<model>);
        static_assert(!std::is_invocable_v<Add> && !std::is_invocable_v<Add, T, T>);
        add(T(Item...));
    }
    constexpr void operator()(int /*part*/, auto add) const { (*this)(add); }
};

template <class T, int... Item>
constexpr bool takes_the_same = queens::table_of<T, compares<T, Item...>{}>.size() == 1 &&
                                queens::table_in_parts<T, 2, compares<T, Item...>{}>.size() == 2;

static_assert(takes_the_same<int> && takes_the_same<std::uint8_t> && takes_the_same<const long>);
static_assert(takes_the_same<char> && takes_the_same<bool> && takes_the_same<double>);
static_assert(takes_the_same<plain> && takes_the_same<scoped> && takes_the_same<const char*>);
static_assert(takes_the_same<std::string_view> && takes_the_same<std::pair<int, int>>);
static_assert(takes_the_same<cannot_start_blank, 1>);

/// A constant that is only read need not be captured.
constexpr auto local_constant = [](auto add) {
    constexpr int sides = 3;
    [&add] { add(sides); }();
};

static_assert(queens::table_of<long, local_constant>[0] == 3);
static_assert(queens::table_of<double, local_constant>[0] == 3);
static_assert(
    queens::table_in_parts<long, 1, [](int /*part*/, auto add) { local_constant(add); }>[0] == 3);

}  // namespace
