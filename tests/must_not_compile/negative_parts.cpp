// one short error
// first error: the number of parts is negative
#include <queens/table_in_parts.hpp>

constexpr auto own_number = [](int part, auto add) { add(part); };
constexpr auto table = queens::table_in_parts<int, -1, own_number>;
