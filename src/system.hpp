// What the program needs of the operating system. system.cpp is the one file that knows which it
// is.
#pragma once

namespace queens::cli {

/// Gets the standard streams ready, and returns whether standard output is a terminal with colour.
bool prepare_streams();

/// Whether the write that has just failed went to a pipe that nobody reads any more.
bool pipe_is_closed();

}  // namespace queens::cli
