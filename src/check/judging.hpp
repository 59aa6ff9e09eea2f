// The one road to a verdict. judge_listing takes the three steps below it, in their order.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

verdict judge_listing(std::string_view text, task asked);

const reading& choose_reading(std::span<const reading> all, task asked);

/// `printed` has the solutions of all the notations. A listing is wrong for want of a solution only
/// if that is not among them.
verdict judge_reading(std::string_view text, const reading& chosen, const board_set& printed,
                      task asked);

/// For a chosen reading that was `found` right or wrong.
std::optional<verdict> doubt_from_others(std::string_view text, const reading& chosen, status found,
                                         std::span<const reading> others, task asked);

}  // namespace queens::check
