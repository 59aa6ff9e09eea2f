// The solutions that are really different. A class is a board with all its rotations and
// reflections, and its smallest board stands for it.
//
// Shows: one table made from another, by a filter.
#pragma once

#include <queens/detail/preconditions.hpp>
#include <queens/filtered.hpp>
#include <queens/solutions.hpp>
#include <queens/symmetry.hpp>

namespace queens {

/// The smallest board of each class, ascending. N is 1..12.
template <int N>
inline constexpr auto distinct_solutions = filtered<solutions<N>, is_smallest_of_class>;

}  // namespace queens
