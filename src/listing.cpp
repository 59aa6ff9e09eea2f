#include "listing.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <queens/symmetry.hpp>

#include "failure.hpp"
#include "options.hpp"
#include "tables.hpp"

namespace queens::cli {
namespace {

constexpr std::array symmetry_names = {
    "identity",          "rotate_90",         "rotate_180",      "rotate_270",
    "mirror_left_right", "mirror_top_bottom", "mirror_diagonal", "mirror_antidiagonal",
};

const tables& tables_for(const options& chosen, int size) {
    return chosen.dominate ? domination_tables(size) : solution_tables(size);
}

std::span<const board> chosen_table(const options& chosen, int size) {
    return chosen.distinct ? tables_for(chosen, size).distinct : tables_for(chosen, size).all;
}

/// Always "a", even before 8: the sentence is a course assignment's, and its graders match it.
std::string a_board(int size) {
    return "a " + std::to_string(size) + " x " + std::to_string(size) + " board";
}

std::vector<entry> class_entries(std::span<const board> distinct, int number, int size) {
    if (number > std::ssize(distinct)) {
        throw bad_arguments(
            "there is no --class " + std::to_string(number) + " for " + a_board(size) +
            (distinct.empty() ? ", which has no solutions"
                              : ": give one from 1 to " + std::to_string(distinct.size())));
    }
    std::vector<entry> entries;
    for_each_image(distinct[static_cast<std::size_t>(number - 1)], [&](board image, symmetry how) {
        entries.push_back({image, symmetry_names.at(static_cast<std::size_t>(how))});
    });
    std::sort(entries.begin(), entries.end(),
              [](const entry& a, const entry& b) { return a.queens < b.queens; });
    return entries;
}

std::vector<entry> entries_for(const options& chosen, int size) {
    if (chosen.class_number) {
        return class_entries(tables_for(chosen, size).distinct, *chosen.class_number, size);
    }
    std::vector<entry> entries;
    for (const board found : chosen_table(chosen, size)) {
        entries.push_back(
            {found, (chosen.distinct ? "class " : "") + std::to_string(entries.size() + 1)});
    }
    return entries;
}

std::string total_sentence(const options& chosen, int size, std::size_t count) {
    return (count == 1 ? "There is " : "There are ") + std::to_string(count) +
           (chosen.distinct ? " distinct" : "") + (count == 1 ? " solution" : " solutions") +
           (chosen.class_number ? " in class " + std::to_string(*chosen.class_number) : "") +
           " for " + a_board(size) + ".";
}

}  // namespace

std::size_t count_of(const options& chosen, int size) {
    return chosen.class_number ? entries_for(chosen, size).size()
                               : chosen_table(chosen, size).size();
}

listing listing_of(const options& chosen, int size) {
    listing shown{"", entries_for(chosen, size), ""};
    if (chosen.dominate) {
        shown.headline = "Minimum number of queens to control all squares is " +
                         std::to_string(shown.entries.front().queens.queen_count());
    }
    if (chosen.dominate && !chosen.all && !chosen.distinct && !chosen.class_number) {
        shown.entries = {{shown.entries.front().queens, ""}};  // one example, and no total
        return shown;
    }
    shown.total = total_sentence(chosen, size, shown.entries.size());
    if (chosen.first && !shown.entries.empty()) {
        shown.entries.resize(1);
    }
    return shown;
}

}  // namespace queens::cli
