// A merge sort in which each pass is a constant evaluation of its own. std::sort is constexpr, but
// a large table is too much for one evaluation, and <algorithm> is slow to include.
//
// Shows: a loop of evaluations, written as a recursion of templates.
#pragma once

#include <array>
#include <cstddef>

namespace queens::detail {

template <class T, std::size_t Size>
constexpr bool is_sorted(const std::array<T, Size>& table) {
    const T* const item = table.data();  // a pointer's [] costs less than std::array's
    for (std::size_t i = 1; i < Size; ++i) {
        if (item[i] < item[i - 1]) {
            return false;
        }
    }
    return true;
}

/// From sorted runs of one length, makes sorted runs of twice that length.
template <class T, std::size_t Size>
constexpr std::array<T, Size> merge_runs(const std::array<T, Size>& table, std::size_t length) {
    const auto runs = table;  // on the constant itself, GCC would remember every comparison
    auto merged = table;
    const T* const in = runs.data();
    T* out = merged.data();
    for (std::size_t start = 0; start < Size; start += 2 * length) {
        const std::size_t middle = start + length < Size ? start + length : Size;
        const std::size_t end = middle + length < Size ? middle + length : Size;
        for (std::size_t left = start, right = middle; left < middle || right < end;) {
            const bool take_right = left == middle || (right < end && in[right] < in[left]);
            *out++ = in[take_right ? right++ : left++];
        }
    }
    return merged;
}

/// A variable, so that the pass has a budget of its own and can be the next one's argument. Without
/// optimisation, GCC keeps each pass in the program if the solver is private to its file.
template <const auto& runs, std::size_t Length>
inline constexpr auto one_pass = merge_runs(runs, Length);

/// The table, ascending, given that its runs of this length are.
template <const auto& table, std::size_t Length = 1>
constexpr const auto& sorted() {
    if constexpr (detail::is_sorted(table)) {
        return table;
    } else {
        return sorted<one_pass<table, Length>, 2 * Length>();
    }
}

}  // namespace queens::detail
