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

// No hash can tell two equal words apart.
inline constexpr bool all_differ = [] {
    auto sorted = std::to_array(keywords);
    std::sort(sorted.begin(), sorted.end());
    return std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end();
}();

static_assert(all_differ, "a keyword is listed twice");

// For k keywords, about k * k / 8 slots keep the search within Clang's budget, up to a few hundred.
inline constexpr int slot_bits = 7;
inline constexpr std::size_t slot_count = std::size_t{1} << slot_bits;

// Each multiplier gives another hash. Its top bits choose the slot.
constexpr std::size_t slot_of(std::string_view word, std::uint32_t multiplier) {
    std::uint32_t hash = 0;
    for (const char letter : word) {
        hash = (hash + static_cast<unsigned char>(letter)) * multiplier;
    }
    return hash >> (32 - slot_bits);
}

constexpr bool is_perfect(std::uint32_t multiplier) {
    bool taken[slot_count]{};
    for (const std::string_view keyword : keywords) {
        if (std::exchange(taken[slot_of(keyword, multiplier)], true)) {
            return false;
        }
    }
    return true;
}

// The search. Its step is 2^32 over the golden ratio, which scatters the tries. The compiler
// goes on after a failed static_assert, so the loop must ask all_differ too.
inline constexpr std::uint32_t perfect = [] {
    std::uint32_t multiplier = 1;
    while (all_differ && !is_perfect(multiplier)) {
        multiplier += 0x9E3779B9;
    }
    return multiplier;
}();

// The table: each keyword in its slot. Any keyword will do for the rest, since none is sent there.
inline constexpr auto by_slot = [] {
    std::array<std::string_view, slot_count> table;
    table.fill(keywords[0]);
    for (const std::string_view keyword : keywords) {
        table[slot_of(keyword, perfect)] = keyword;
    }
    return table;
}();

constexpr bool is_keyword(std::string_view word) { return by_slot[slot_of(word, perfect)] == word; }

// The proof: of two keywords that collided, only the later would be found.
static_assert([] {
    for (const std::string_view keyword : keywords) {
        if (!is_keyword(keyword)) {
            return false;
        }
    }
    return true;
}());
static_assert(!is_keyword("class") && !is_keyword(""));
