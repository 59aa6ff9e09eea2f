// The ways to print.
#pragma once

#include <array>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "listing.hpp"
#include "system/console.hpp"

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

/// The layout that the text formats share: the headline, the blocks and the total, with an empty
/// line between one and the next. A block is whole lines.
void print_text(const listing& shown, const std::vector<std::string>& blocks, std::ostream& out);

/// The counts for every size.
void print_summary(std::ostream& out);

}  // namespace queens::cli
