// Connects the program to the process.
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <vector>

#include "program.hpp"
#include "system.hpp"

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
