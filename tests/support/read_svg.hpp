// Reads the program's pictures back into boards and texts.
#pragma once

#include <cstddef>
#include <string>

#include "catch.hpp"
#include "oracle.hpp"
#include "run.hpp"

inline int attribute(const std::string& line, const std::string& name) {
    return std::stoi(line.substr(line.find(" " + name + "=\"") + name.size() + 3));
}

inline oracle::table read_svg(const std::string& text, int size) {
    oracle::table boards;
    for (const std::string& line : lines_of(text)) {
        if (occurrences(line, R"(class="board")") > 0) {
            boards.emplace_back(static_cast<std::size_t>(size), oracle::empty);
        } else if (occurrences(line, R"(class="queen")") > 0) {
            int& column = boards.back().at(static_cast<std::size_t>(attribute(line, "y") / 100));
            REQUIRE(column == oracle::empty);
            column = attribute(line, "x") / 100;
        }
    }
    return boards;
}

inline words svg_texts(const std::string& text) {
    words texts;
    for (const std::string& line : lines_of(text)) {
        if (line.starts_with("<text")) {
            const std::size_t start = line.find('>') + 1;
            texts.push_back(line.substr(start, line.rfind('<') - start));
        }
    }
    return texts;
}
