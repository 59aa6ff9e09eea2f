// A string as a template argument, so that its letters can decide a table's size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string_view>

// Not constexpr: its name is the error message. It has a body, so that text links at run time too.
inline void the_text_must_end_in_a_zero() { std::abort(); }

template <std::size_t Size>
struct text {
    char letters[Size]{};  // with the closing '\0'

    constexpr text(const char (&literal)[Size]) {
        if (literal[Size - 1] != '\0') {
            the_text_must_end_in_a_zero();
        }
        std::copy_n(literal, Size, letters);
    }

    [[nodiscard]] constexpr std::string_view view() const { return {letters, Size - 1}; }
};
