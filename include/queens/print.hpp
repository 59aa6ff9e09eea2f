// Boards and findings on a stream: std::cout << queens::solutions<8>[0];
// <queens/queens.hpp> leaves this out, because <ostream> is slow to include.
#pragma once

#include <ostream>

#include <queens/board.hpp>
#include <queens/detail/text.hpp>
#include <queens/finding.hpp>

namespace queens {

/// Rows of Q and x, each ending in a newline.
inline std::ostream& operator<<(std::ostream& out, board queens) {
    detail::write(out, queens);
    return out;
}

/// The enumerator's name.
inline std::ostream& operator<<(std::ostream& out, fault kind) {
    return out << detail::wording_of(kind).name;
}

/// A sentence that names the fault, and then its board; or the line "no fault found".
inline std::ostream& operator<<(std::ostream& out, const finding& found) {
    detail::write(out, found);
    return out;
}

}  // namespace queens
