// Whether a program states the right total.
#pragma once

#include <cstddef>
#include <string_view>

#include "verdict.hpp"

namespace queens::check {

/// The offsets of the first board's start and of the last one's end.
struct extent {
    std::size_t begin;
    std::size_t end;
};

/// For a text that has all `total` solutions of that size.
verdict on_the_total(std::string_view text, extent boards, int size, int total);

}  // namespace queens::check
