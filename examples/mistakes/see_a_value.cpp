#include <queens/solutions.hpp>

#ifndef CURED
template <auto... Value>
struct show;

show<queens::solution_count<7>, queens::solutions<7>[0].column_of(1)> please;
#endif
