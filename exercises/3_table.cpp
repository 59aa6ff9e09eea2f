// Make a table of your own: every right-angled triangle with whole sides a < b < c <= 30, in order
// of a and then b. Call emit(triangle{a, b, c}) for each; table_of does the counting and filling.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/3_table.cpp
#include <queens/table.hpp>

struct triangle {
    int a;
    int b;
    int c;
};

// EDIT FROM HERE
constexpr auto find_triangles = [](auto emit) {};
// EDIT UP TO HERE

constexpr auto triangles = queens::table_of<triangle, find_triangles>;

constexpr bool is_right() {
    triangle last{};
    for (const triangle t : triangles) {
        const bool is_next = t.a > last.a || (t.a == last.a && t.b > last.b);
        if (!is_next || t.a >= t.b || t.b >= t.c || t.c > 30 ||
            t.a * t.a + t.b * t.b != t.c * t.c) {
            return false;
        }
        last = t;
    }
    return triangles.size() == 11;
}

static_assert(is_right(),
              "TO DO: emit, in order, each a < b < c <= 30 with a * a + b * b == c * c");
