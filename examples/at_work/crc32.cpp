// A table whose size is known. The polynomial and the check value are those of CRC-32/ISO-HDLC, in
// Greg Cook's Catalogue of parametrised CRC algorithms.
#include <array>
#include <cstdint>
#include <string_view>

constexpr auto crc_table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t rest = byte;
        for (int bit = 0; bit < 8; ++bit) {
            rest = rest % 2 == 0 ? rest / 2 : (rest / 2) ^ 0xEDB88320;
        }
        table[byte] = rest;
    }
    return table;
}();

namespace {

constexpr std::uint32_t crc32(std::string_view text) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (const char letter : text) {
        crc = (crc >> 8) ^ crc_table[(crc ^ static_cast<unsigned char>(letter)) % 256];
    }
    return ~crc;
}

}  // namespace

static_assert(crc32("123456789") == 0xCBF43926);  // the published check value
