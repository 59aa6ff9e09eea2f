// Boards and findings on a stream: std::cout << queens::solutions<8>[0];
// <queens/queens.hpp> leaves this out, because <ostream> is slow to include.
#pragma once

#include <ostream>
#include <string_view>

#include <queens/board.hpp>
#include <queens/detail/text.hpp>
#include <queens/finding.hpp>

namespace queens {
namespace detail {

/// std::setw lasts for one output only. Giving every line that width keeps a grid's rows in step.
inline std::ostream& print_lines(std::ostream& out, std::string_view rest) {
    const std::streamsize width = out.width(0);
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        out.width(width);
        out << line << '\n';
        rest.remove_prefix(line.size() + 1);
    }
    return out;
}

}  // namespace detail

/// Rows of Q and x, each ending in a newline.
inline std::ostream& operator<<(std::ostream& out, board queens) {
    return detail::print_lines(out, detail::text_of(queens).data());
}

/// The enumerator's name.
inline std::ostream& operator<<(std::ostream& out, fault kind) {
    return out << detail::wording_of(kind).name;
}

/// A sentence that names the fault, and then its board; or the line "no fault found".
inline std::ostream& operator<<(std::ostream& out, const finding& found) {
    return detail::print_lines(out, detail::text_of(found).data());
}

}  // namespace queens
