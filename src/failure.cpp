#include "failure.hpp"

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <ostream>

#include "system.hpp"

namespace queens::cli {

std::string in_quotes(std::string_view typed) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown = "'";
    for (const char letter : typed.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~') {
            shown += letter;
        } else {
            shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    return shown + (typed.size() > longest ? "...'" : "'");
}

void flush_or_fail(std::ostream& out) {
    if (!out.flush()) {
        // A stream does not say why it failed, but the write that failed has set errno.
        if (pipe_is_closed()) {
            throw closed_pipe();
        }
        const std::string cause = errno == 0 ? "" : std::string(": ") + std::strerror(errno);
        throw io_failure("the output could not be written" + cause);
    }
}

}  // namespace queens::cli
