// Right, wrong, or could not judge.
#pragma once

#include <string>

namespace queens::check {

inline constexpr int smallest_size = 4;  // below this, a prompt cannot be told from a board
inline constexpr int largest_size = 8;

struct task {
    int size = 0;
    bool first = false;     // one solution is enough
    bool no_total = false;  // every solution is enough
};

/// In the order of the exit statuses.
enum class status { right, wrong, could_not_judge };

/// The report's line with "Right", "Wrong" or "Could not judge" makes sense alone, since a
/// teacher's list of marks shows no other.
struct verdict {
    status kind;
    std::string report;
};

inline verdict in_doubt(const std::string& why) {
    return {status::could_not_judge, "Could not judge: " + why + '\n'};
}

}  // namespace queens::check
