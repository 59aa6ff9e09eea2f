#include <queens/solutions.hpp>

#ifndef CURED
constexpr int count_for(int size) { return queens::solution_count<size>; }
#else
template <int Size>
constexpr int count_for() {
    return queens::solution_count<Size>;
}
#endif
