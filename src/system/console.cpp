// The one file that knows which operating system this is.
#include "console.hpp"

#include <cerrno>
#include <cstring>
#include <ostream>
#include <string>

#ifdef _WIN32

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

bool queens::cli::prepare_streams() {
    // The C library would pass on UTF-8 a byte at a time, which the console cannot put together.
    _setmode(_fileno(stdout), _O_BINARY);
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);

    static const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    static const UINT code_page = GetConsoleOutputCP();
    static DWORD mode = 0;
    if (GetConsoleMode(console, &mode) == 0) {
        return false;  // a file, a pipe or NUL, which _isatty would take for a terminal
    }
    std::atexit([] {  // the console outlives the program
        SetConsoleOutputCP(code_page);
        SetConsoleMode(console, mode);
    });
    SetConsoleOutputCP(CP_UTF8);
    return SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void queens::cli::read_input_as_bytes() { _setmode(_fileno(stdin), _O_BINARY); }

namespace {
bool pipe_is_closed() {
    // Windows has several errors for it, and the C library turns most of them into EINVAL.
    return errno == EPIPE ||
           (errno != 0 && (_doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED));
}
}  // namespace

#else

#include <csignal>
#include <unistd.h>

bool queens::cli::prepare_streams() {
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is then a failed write, and not a signal
    return isatty(STDOUT_FILENO) == 1;
}

void queens::cli::read_input_as_bytes() {}  // it always is

namespace {
bool pipe_is_closed() { return errno == EPIPE; }
}  // namespace

#endif

void queens::cli::flush_or_fail(std::ostream& out) {
    if (!out.flush()) {
        // A stream does not say why it failed, but the write that failed has set errno.
        if (pipe_is_closed()) {
            throw closed_pipe();
        }
        const std::string cause = errno == 0 ? "" : std::string(": ") + std::strerror(errno);
        throw io_failure("the output could not be written" + cause);
    }
}
