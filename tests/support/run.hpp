// Runs the program on strings.
#pragma once

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "program.hpp"

using words = std::vector<std::string>;

struct outcome {
    int status;
    std::string out;
    std::string err;
};

inline outcome run(const words& arguments, const std::string& input = "", bool colour = false) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const std::vector<std::string_view> views(arguments.begin(), arguments.end());
    const int status = queens::cli::run(views, {in, out, err, colour});
    return {status, out.str(), err.str()};
}

inline int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

inline words lines_of(const std::string& text) {
    words lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) {
        lines.push_back(line);
    }
    return lines;
}
