// The total that a program states after its boards.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace queens::check {

struct total {
    enum { none, right, wrong, unclear } kind = none;
    std::string number;  // if it is wrong or unclear
    int lines_down = 0;  // from the end of the last board
};

total total_in(std::string_view after_the_boards, int size, std::size_t right_total);

}  // namespace queens::check
