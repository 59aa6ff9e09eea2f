// The program asks for a size, looks its boards up, and prints them. It searches nothing: the
// compiler has done that, and left the tables in the executable.
//
//     input/    arguments, and the answer to the prompt, become a query
//     lookup/   the query picks a table. All of this is constexpr, and proved by the build
//     output/   the table's boards become text or a picture
//     system/   the streams, the ways to fail, and the operating system
//
// program.cpp takes those steps in turn. This file connects it to the process.
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <vector>

#include "program.hpp"

namespace {

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

int main(int argc, char** argv) {
    const bool colour = queens::cli::prepare_streams() && environment("NO_COLOR").empty() &&
                        environment("TERM") != "dumb";
    const std::vector<std::string_view> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
    return queens::cli::run(arguments, {std::cin, std::cout, std::cerr, colour});
}
