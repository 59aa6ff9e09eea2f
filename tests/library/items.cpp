// table_of, table_in_parts and filtered, with items and searches as people write them.
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include <queens/filtered.hpp>
#include <queens/table.hpp>
#include <queens/table_in_parts.hpp>

#include "catch.hpp"

using queens::filtered;
using queens::table_in_parts;
using queens::table_of;

namespace {

struct aggregate {
    int value;
};

struct explicit_default {
    constexpr explicit explicit_default() = default;
    constexpr explicit_default(int given) : value(given) {}
    int value = 0;
};

struct holds_explicit_default {
    constexpr holds_explicit_default() = default;
    constexpr holds_explicit_default(int given) : value(given) {}
    int value = 0;
    explicit_default inner;
};

struct no_default {
    constexpr no_default(int given) : value(given) {}
    int value;
};

struct not_assignable {
    const int value;
};

/// Costs thousands of steps to make, so a buffer of a thousand would be over Clang's budget.
struct large {
    constexpr large(int given = 0) : value(given) {
        for (int& cell : cells) {
            cell = given;
        }
    }
    int value;
    int cells[1000]{};
};

template <class T, std::size_t Size>
std::array<int, Size> values_of(const std::array<T, Size>& table) {
    std::array<int, Size> values{};
    int* next = values.data();
    for (const T& item : table) {
        *next++ = item.value;
    }
    return values;
}

constexpr auto seven_and_three = [](auto& add) {
    add({7});
    add({3});
};

/// Part k has k items, so the first is empty.
constexpr auto triangle = [](int part, auto& add) {
    for (int i = 0; i < part; ++i) {
        add({10 * part + i});
    }
};

constexpr auto nothing = [](auto) {};
constexpr auto is_even = [](const auto& item) { return item.value % 2 == 0; };

template <class T>
void check_tables_of() {
    CHECK(values_of(table_of<T, seven_and_three>) == std::array{7, 3});
    CHECK(values_of(table_in_parts<T, 3, triangle>) == std::array{10, 20, 21});
    CHECK(values_of(filtered<table_in_parts<T, 3, triangle>, is_even>) == std::array{10, 20});
    CHECK(table_of<T, nothing>.empty());
    CHECK(table_in_parts<T, 0, triangle>.empty());
    CHECK(filtered<table_of<T, nothing>, is_even>.empty());
}

/// Its () is not const.
struct counter {
    int next = 5;
    constexpr void operator()(auto add) { add(next++); }
    constexpr void operator()(int part, auto add) { add(part + next++); }
};

constexpr int twice(int n) { return 2 * n; }

constexpr auto own_number = [](int part, auto add) { add(part); };

}  // namespace

TEST_CASE("a table takes any item that can be copied", "[items]") {
    check_tables_of<aggregate>();
    check_tables_of<explicit_default>();
    check_tables_of<holds_explicit_default>();
    check_tables_of<no_default>();
    check_tables_of<not_assignable>();
    check_tables_of<large>();
}

TEST_CASE("add converts what it is given", "[items]") {
    constexpr auto words = [](auto add) {
        add("count");
        add("fill");
    };
    constexpr auto pairs = [](const auto& add) { add({1, 2}); };
    constexpr auto functions = [](auto add) { add(twice); };
    CHECK(table_of<int (*)(int), functions>[0](4) == 8);
    CHECK(table_of<std::string_view, words> == std::array<std::string_view, 2>{"count", "fill"});
    CHECK(table_of<std::pair<int, int>, pairs> == std::array{std::pair{1, 2}});
}

TEST_CASE("a function object starts afresh for each run", "[items]") {
    CHECK(table_of<int, counter{}> == std::array{5});
    CHECK(table_in_parts<int, 2, counter{}> == std::array{5, 6});
}

TEST_CASE("parts are joined in order, more than a fold could take, and filtered so", "[items]") {
    const auto& numbers = table_in_parts<int, 257, own_number>;
    constexpr auto any = [](int) { return true; };
    REQUIRE(numbers.size() == 257);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        REQUIRE(numbers[i] == static_cast<int>(i));
    }
    CHECK(filtered<table_in_parts<int, 257, own_number>, any> == numbers);
}
