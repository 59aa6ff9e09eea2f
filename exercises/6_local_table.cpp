// Give `reversed` a table of each byte with its eight bits in the opposite order. The compiler must
// make it, and a call must not copy it. At work, sections 2 and 5.
// It is done when the 6 checks below the EDIT lines pass.
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>

// clang-format off
unsigned reversed(unsigned char byte) {
// EDIT FROM HERE
    constexpr std::array<unsigned, 256> table{};
// EDIT UP TO HERE

    static_assert(table[0b0000'0001] == 0b1000'0000, "TO DO: 00000001 must become 10000000");
    static_assert(table[0b1101'0000] == 0b0000'1011, "11010000 must become 00001011");
    static_assert(table[0b0010'1010] == 0b0101'0100, "00101010 must become 01010100");
    static_assert(table[0] == 0, "the first byte, 00000000, must stay as it is");
    static_assert(table[255] == 255, "the last byte, 11111111, must stay as it is");
    static_assert(std::accumulate(std::begin(table), std::end(table), 0U) == 32'640,
                  "each number from 0 to 255 is in the table once, so they add up to 32,640");
    constexpr const auto* place = &table;  // only a static table stays in one place
    return (*place)[byte];
}

int main() {}  // for an online compiler, which links and runs the file
