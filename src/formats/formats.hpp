// The output formats. Each has a file of its own.
#pragma once

#include <array>
#include <string_view>

#include "console.hpp"
#include "listing.hpp"

namespace queens::cli {

void print_grid(const listing& shown, const console& io);
void print_coordinates(const listing& shown, const console& io);
void print_chess(const listing& shown, const console& io);
void print_svg(const listing& shown, const console& io);
void print_animation(const listing& shown, const console& io);

struct format {
    std::string_view name;
    void (*print)(const listing&, const console&);
    bool is_for_programs = false;
};

/// The first is the default.
inline constexpr std::array formats = {
    format{"grid", print_grid},
    format{"coordinates", print_coordinates},
    format{"chess", print_chess},
    format{"svg", print_svg, true},
    format{"animation", print_animation, true},
};

}  // namespace queens::cli
