// Runs queens-check on a string.
#pragma once

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"
#include "run.hpp"

inline outcome checked(const std::string& listing, const words& arguments = {"4"}) {
    std::istringstream in(listing);
    std::ostringstream out;
    std::ostringstream err;
    const std::vector<std::string_view> views(arguments.begin(), arguments.end());
    const int status = queens::check::run(views, in, out, err);
    return {status, out.str(), err.str()};
}
