// The outside world, as the program sees it. The tests put string streams here.
#pragma once

#include <iosfwd>

namespace queens::cli {

struct console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;
};

}  // namespace queens::cli
