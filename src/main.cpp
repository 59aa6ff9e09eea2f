// Connects the program to the process. All that needs POSIX is here.
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <unistd.h>
#include <vector>

#include "program.hpp"

namespace {

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

int main(int argc, char** argv) {
    // A closed pipe is then a failed write like any other, with a message and exit status 1.
    std::signal(SIGPIPE, SIG_IGN);

    const bool colour = isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                        environment("TERM") != "dumb";
    const std::vector<std::string_view> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
    return queens::cli::run(arguments, {std::cin, std::cout, std::cerr, colour});
}
