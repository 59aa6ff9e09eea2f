// Boards and findings as text, written once for a stream at run time and for a compile error.
#pragma once

#include <cstddef>

#include <queens/board.hpp>
#include <queens/finding.hpp>

namespace queens::detail {

/// As much of a stream as is needed here, since no real one works at compile time.
class text {
public:
    constexpr text& operator<<(const char* words) {
        for (; *words != '\0'; ++words) {
            letters_[size_++] = *words;
        }
        return *this;
    }

    [[nodiscard]] constexpr const char* data() const { return letters_; }
    [[nodiscard]] constexpr std::size_t size() const { return size_; }

private:
    char letters_[400]{};  // a sentence, and 12 rows of 24
    std::size_t size_ = 0;
};

constexpr text text_of(board queens) {
    text out;
    for (int row = 0; row < queens.size(); ++row) {
        for (int column = 0; column < queens.size(); ++column) {
            const char* const mark = queens.has_queen({row, column}) ? "Q" : "x";
            const char* const gap = column + 1 < queens.size() ? " " : "\n";
            out << mark << gap;
        }
    }
    return out;
}

struct wording {
    const char* name;
    const char* meaning;
};

constexpr wording wording_of(fault kind) {
    switch (kind) {
        case fault::none: return {"none", ""};
        case fault::wrong_size: return {"wrong_size", "a board of the wrong size"};
        case fault::too_few_queens: return {"too_few_queens", "a board with too few queens"};
        case fault::attacking: return {"attacking", "a board where two queens attack each other"};
        case fault::repeated: return {"repeated", "this solution more than once"};
        case fault::missing: return {"missing", "no wrong board, but never this solution"};
    }
    return {"unknown", "this board"};
}

constexpr text text_of(const finding& found) {
    if (found.kind == fault::none) {
        return text() << "no fault found\n";
    }
    const wording words = wording_of(found.kind);
    return text() << words.name << ": the solver added " << words.meaning << ".\n"
                  << text_of(found.where).data();
}

}  // namespace queens::detail
