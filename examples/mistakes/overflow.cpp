// A signed number may not overflow. An unsigned one wraps round.
#include <cstdint>

#include <queens/table.hpp>

constexpr auto find_hashes = [](auto add) {
#ifndef CURED
    int hash = 5381;
#else
    std::uint32_t hash = 5381;
#endif
    for (int round = 0; round < 8; ++round) {
        hash *= 33;
        add(hash);
    }
};

constexpr auto hashes = queens::table_of<std::int64_t, find_hashes>;
