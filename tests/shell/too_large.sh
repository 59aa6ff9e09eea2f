#!/usr/bin/env bash
# too_large.sh COMPILER...: a table of integers takes a number that fits its type, and refuses one that does not.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -w -fsyntax-only table.cpp)
cd "$scratch"

# write TYPE ITEM: both kinds of table. The item is added on line 7.
write() {
    cat >table.cpp <<END
#include <cstdint>
#include <queens/table_in_parts.hpp>
enum token { plus = 43, number = 258 };
enum turn : std::int8_t { left = -1 };
enum flags : std::uint64_t { all = ~0ULL };
constexpr token operator+(token) { return plus; }
constexpr auto whole = [](auto add) { auto item = $2; add(item); };
constexpr auto in_parts = [](int part, auto add) { if (part == 1) whole(add); };
#ifndef IN_PARTS
constexpr auto table = queens::table_of<$1, whole>;
#else
constexpr auto table = queens::table_in_parts<$1, 2, in_parts>;
#endif
END
}

# stored TYPE ITEM VALUE
stored() {
    write "$1" "$2"
    echo "static_assert(table.size() == 1 && table[0] == $3);" >>table.cpp
    "${compile[@]}"
}

# refused TYPE ITEM [FLAG]
refused() {
    write "$1" "$2"
    expect_status 1 "${compile[@]}" "${@:3}"
    expect_in "$errors" the_number_does_not_fit_the_type_of_the_table
    expect_in "$errors" table.cpp:7:
}

stored std::uint8_t 255 255
stored std::int8_t -128 -128
stored std::uint64_t 0 0
stored int 2147483647U 2147483647
stored int true 1
stored bool 256 true
stored 'const bool' 256 true
stored std::uint8_t plus 43
stored int left -1
stored std::uint64_t all all
stored std::uint8_t 'static_cast<std::uint8_t>(435)' 179
stored std::uint8_t '435 & 0xFF' 179
refused std::int8_t '435 & 0xFF'

# Text goes to and from any byte, and no further.
stored std::uint8_t "'\\xE9'" 0xE9
stored std::int8_t 'char8_t{0xE9}' -23
stored char 'std::uint8_t{0xE9}' "'\\xE9'"
stored char8_t left 255
refused char 256
refused char "u'\\u0100'"
refused std::uint16_t "'\\xE9'" -fsigned-char

refused std::uint8_t 435
refused std::uint8_t 256 -DIN_PARTS
refused std::uint8_t -1
refused std::int8_t 128
refused 'const short' 65536
refused int '1LL << 32'
refused std::uint8_t number
refused std::uint8_t number -DIN_PARTS
refused std::uint32_t all

# These would come back as they went in, but the table would hold another number.
refused unsigned -1
refused std::uint64_t -1
refused int 2147483648U
refused std::uint8_t 'std::int8_t{-1}'
refused std::uint8_t 'std::int8_t{-1}' -DIN_PARTS
refused std::int8_t 'std::uint8_t{128}'
refused std::uint8_t left
refused std::int64_t all

# A floating-point number fits only if it is whole. The error quotes the cure.
stored int 3.0 3
stored unsigned -0.0 0
stored int -0x1p31F INT32_MIN
stored std::uint64_t 0x1p63L '1ULL << 63'
stored int 'static_cast<int>(2.9)' 2
stored bool 0.5 true
stored float 0.1 0.1F
for fraction in '0.29 * 100' 2.5F 1e-300L -0.5; do refused int "$fraction"; done
refused unsigned -0.5
refused char 65.5
refused std::uint8_t 2.9 -DIN_PARTS
expect_in "$errors" "use rounded<T>(x), or widen T"
expect_in "$errors" "rounded is in docs/at_work.md"

# For these the cast itself is undefined, so the compiler refuses them in its own words.
# The first two would come back as they went in, if the cast gave the nearest integer that there is.
for type_and_item in 'int 0x1p31F' 'std::int64_t 0x1p63' 'std::uint8_t 256.0' 'unsigned -1.0' 'int __builtin_nan("")'; do
    write "${type_and_item% *}" "${type_and_item#* }"
    expect_status 1 "${compile[@]}"
    expect_match "$errors" "overflow in constant|outside the range|[)][^ ]*' is not a constant expression"
done
