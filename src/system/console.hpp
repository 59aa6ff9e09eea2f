// The outside world, as the program sees it, and the ways in which that can fail.
#pragma once

#include <iosfwd>
#include <stdexcept>

namespace queens::cli {

/// The tests put string streams here.
struct console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;
};

/// No answer came, or the output could not be written: exit status 1.
struct io_failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The reader has all that it wants, as `head` does: exit status 1, and nothing to say.
struct closed_pipe : std::exception {};

/// Gets the standard streams ready, and returns whether standard output is a terminal with colour.
bool prepare_streams();

/// Otherwise Windows would take the byte 0x1A for the end of standard input.
void read_input_as_bytes();

/// Flushes the output, and throws closed_pipe or io_failure if any of it was lost.
void flush_or_fail(std::ostream& out);

}  // namespace queens::cli
