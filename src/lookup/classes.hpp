// What --class lists: a board with its rotations and reflections.
#pragma once

#include <array>
#include <cstddef>

#include <queens/board.hpp>
#include <queens/symmetry.hpp>

namespace queens::cli {

struct board_class {
    std::size_t size = 0;
    std::array<board, symmetries.size()> boards{};  // ascending
    std::array<symmetry, symmetries.size()> how{};  // the first symmetry that gives each
};

constexpr board_class class_of(board original) {
    board_class images;
    for_each_image(original, [&images](board image, symmetry how) {
        std::size_t at = images.size++;
        for (; at != 0 && image < images.boards[at - 1]; --at) {  // an insertion sort
            images.boards[at] = images.boards[at - 1];
            images.how[at] = images.how[at - 1];
        }
        images.boards[at] = image;
        images.how[at] = how;
    });
    return images;
}

}  // namespace queens::cli
