// A perfect hash of the 32 keywords of C89. The compiler finds it, and proves that none collide.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

inline constexpr std::string_view keywords[] = {
    "auto",   "break",  "case",     "char",   "const",    "continue", "default",  "do",
    "double", "else",   "enum",     "extern", "float",    "for",      "goto",     "if",
    "int",    "long",   "register", "return", "short",    "signed",   "sizeof",   "static",
    "struct", "switch", "typedef",  "union",  "unsigned", "void",     "volatile", "while"};

// Each multiplier gives another hash. The top seven bits choose one of 128 slots.
constexpr std::size_t slot_of(std::string_view word, std::uint32_t multiplier) {
    std::uint32_t hash = 0;
    for (const char letter : word) {
        hash = (hash + static_cast<unsigned char>(letter)) * multiplier;
    }
    return hash >> 25;
}

constexpr bool is_perfect(std::uint32_t multiplier) {
    bool taken[128]{};
    for (const std::string_view keyword : keywords) {
        if (std::exchange(taken[slot_of(keyword, multiplier)], true)) {
            return false;
        }
    }
    return true;
}

// The search. Its step is 2^32 over the golden ratio, which scatters the tries.
inline constexpr std::uint32_t perfect = [] {
    std::uint32_t multiplier = 1;
    while (!is_perfect(multiplier)) {
        multiplier += 0x9E3779B9;
    }
    return multiplier;
}();

// The table: each keyword in its slot. Any keyword will do for the rest, since none is sent there.
inline constexpr auto by_slot = [] {
    std::array<std::string_view, 128> table;
    table.fill(keywords[0]);
    for (const std::string_view keyword : keywords) {
        table[slot_of(keyword, perfect)] = keyword;
    }
    return table;
}();

constexpr bool is_keyword(std::string_view word) { return by_slot[slot_of(word, perfect)] == word; }

// The proof: of two keywords that collided, only the later would be found.
static_assert(std::ranges::all_of(keywords, is_keyword));
static_assert(!is_keyword("class") && !is_keyword(""));
