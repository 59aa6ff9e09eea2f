// A valid command line, and what the oracle says that it should print.
#pragma once

#include <string>
#include <vector>

#include "oracle.hpp"
#include "run.hpp"

struct request {
    int size = 0;
    bool dominate = false;
    bool distinct = false;
    int class_number = 0;  // 0 for none
    std::string extent;    // "", "--first" or "--all"
    bool steps = false;

    /// Every mix of the flags for every size to 8, with the first and the last class.
    static std::vector<request> every();

    [[nodiscard]] words arguments(const words& more) const;
    [[nodiscard]] oracle::table counted() const;
    [[nodiscard]] oracle::table shown() const;
    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::string total() const;
    [[nodiscard]] std::string as_grid() const;
    [[nodiscard]] std::string as_coordinates() const;
};
