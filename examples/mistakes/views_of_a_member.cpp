// A table of views, into a copy of the text that is gone when the search ends.
#include <string_view>

#include <queens/table.hpp>

#include "../at_work/text.hpp"

#ifndef CURED
struct find_halves {
    text<5> move;

    constexpr void operator()(auto add) const {
        add(move.view().substr(0, 2));
        add(move.view().substr(2));
    }
};

constexpr auto halves = queens::table_of<std::string_view, find_halves{"e2e4"}>;
#else
template <text Move>
static constexpr auto find_halves = [](auto add) {
    add(Move.view().substr(0, 2));
    add(Move.view().substr(2));
};

constexpr auto halves = queens::table_of<std::string_view, find_halves<"e2e4">>;
#endif
