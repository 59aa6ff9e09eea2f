#include "request.hpp"

#include <algorithm>
#include <cstddef>

namespace {

const oracle::table& whole_table(const request& asked) {
    return asked.dominate ? oracle::dominating_sets(asked.size) : oracle::solutions(asked.size);
}

bool is_one_example(const request& asked) {
    return asked.dominate && !asked.distinct && asked.class_number == 0 && asked.extent != "--all";
}

/// The boards end in an empty line, which goes if no total follows.
std::string framed(const request& asked, std::string boards) {
    if (is_one_example(asked)) {
        boards.pop_back();
    } else {
        boards += asked.total() + "\n";
    }
    return asked.dominate ? asked.headline() + "\n\n" + boards : boards;
}

}  // namespace

std::vector<request> request::every() {
    std::vector<request> all;
    for (int size = 1; size <= 8; ++size) {
        for (const char* extent : {"", "--first", "--all"}) {
            all.push_back({size, false, false, 0, extent, true});
        }
        for (const bool dominate : {false, true}) {
            const auto classes =
                static_cast<int>(request{size, dominate, true, 0, ""}.counted().size());
            for (const char* extent : {"", "--first", "--all"}) {
                all.push_back({size, dominate, false, 0, extent});
                all.push_back({size, dominate, true, 0, extent});
                if (classes > 0) {
                    all.push_back({size, dominate, false, 1, extent});
                    all.push_back({size, dominate, false, classes, extent});
                }
            }
        }
    }
    return all;
}

words request::arguments(const words& more) const {
    words all = {std::to_string(size), dominate ? "--dominate" : "", distinct ? "--distinct" : "",
                 extent, steps ? "--steps" : ""};
    std::erase(all, "");
    if (class_number > 0) {
        all.insert(all.end(), {"--class", std::to_string(class_number)});
    }
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

oracle::table request::counted() const {
    if (steps) {
        return oracle::steps(size);
    }
    if (class_number > 0) {
        return oracle::class_of(
            oracle::distinct(whole_table(*this)).at(static_cast<std::size_t>(class_number - 1)));
    }
    return distinct ? oracle::distinct(whole_table(*this)) : whole_table(*this);
}

oracle::table request::shown() const {
    oracle::table boards = counted();
    if (steps) {
        if (extent == "--first" && !oracle::solutions(size).empty()) {
            boards.erase(
                std::find(boards.begin(), boards.end(), oracle::solutions(size).front()) + 1,
                boards.end());
        }
    } else if ((extent == "--first" || is_one_example(*this)) && boards.size() > 1) {
        boards.resize(1);
    }
    return boards;
}

std::string request::headline() const {
    if (!dominate) {
        return "";
    }
    const oracle::rows& set = whole_table(*this).front();
    return "Minimum number of queens to control all squares is " +
           std::to_string(size - std::count(set.begin(), set.end(), oracle::empty));
}

std::string request::total() const {
    if (is_one_example(*this)) {
        return "";
    }
    const std::size_t count = counted().size();
    std::ostringstream sentence;
    if (steps) {
        sentence << "The search visits " << count << " positions for a " << size << " x " << size
                 << " board.";
        return sentence.str();
    }
    sentence << "There " << (count == 1 ? "is " : "are ") << count
             << (distinct ? " distinct " : " ") << (count == 1 ? "solution" : "solutions");
    if (class_number > 0) {
        sentence << " in class " << class_number;
    }
    sentence << " for a " << size << " x " << size << " board.";
    return sentence.str();
}

std::string request::as_grid() const {
    std::string text;
    for (const oracle::rows& board : shown()) {
        for (const int queen : board) {
            for (int column = 0; column < size; ++column) {
                text += column == queen ? "Q " : "x ";
            }
            text.back() = '\n';
        }
        text += '\n';
    }
    return framed(*this, text);
}

std::string request::as_coordinates() const {
    std::ostringstream text;
    for (const oracle::rows& board : shown()) {
        const char* before = "";
        text << '[';
        for (std::size_t row = 0; row < board.size(); ++row) {
            if (board[row] != oracle::empty) {
                text << before << '(' << row + 1 << ", " << board[row] + 1 << ')';
                before = ", ";
            }
        }
        text << "]\n";
    }
    return framed(*this, shown().empty() ? "" : text.str() + "\n");
}
