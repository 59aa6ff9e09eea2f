// The two tables that live in headers, as another file uses them.
#include "cubes.hpp"
#include "keywords.hpp"

static_assert(cubes.back() == 99 * 99 * 99 && is_keyword("while"));
