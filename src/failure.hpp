// The ways in which a run can fail, and help with their messages.
#pragma once

#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>

namespace queens::cli {

/// No answer came, or the output could not be written: exit status 1.
struct io_failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The reader has all that it wants, as `head` does: exit status 1, and nothing to say.
struct closed_pipe : std::exception {};

/// Exit status 2.
struct bad_arguments : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What the user typed, in quotes and fit for a one-line message: shortened, and with any byte that
/// is not printable ASCII as \xNN, which also shows up an invisible one.
std::string in_quotes(std::string_view typed);

/// Flushes the output, and throws closed_pipe or io_failure if any of it was lost.
void flush_or_fail(std::ostream& out);

}  // namespace queens::cli
