// Pieces of listings for n = 4, and what queens-check is expected to say of a listing.
#pragma once

#include <string>

#include "catch.hpp"
#include "checked.hpp"

namespace samples {

inline constexpr int right = 0;
inline constexpr int wrong = 1;
inline constexpr int doubt = 2;

inline const std::string one = ".Q..\n...Q\nQ...\n..Q.\n\n";
inline const std::string other = "..Q.\nQ...\n...Q\n.Q..\n\n";
inline const std::string both = one + other;
inline const std::string lists = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
inline const std::string empty = "....\n....\n....\n....\n\n";
inline const std::string diagonal = "Q...\n.Q..\n..Q.\n...Q\n\n";
inline const std::string total = "Total: 2\n";

inline const words first = {"4", "--first"};
inline const words no_total = {"4", "--no-total"};

inline void expect(int status, const std::string& listing, const std::string& said = "",
                   const words& arguments = {"4"}) {
    const outcome got = checked(listing, arguments);
    CAPTURE(listing, got.out, said);
    CHECK(got.status == status);
    CHECK(got.out.find(said) != std::string::npos);
}

}  // namespace samples
