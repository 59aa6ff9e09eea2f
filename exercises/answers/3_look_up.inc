template <std::size_t... N>
constexpr auto list_rows(std::index_sequence<N...>) {
    return std::array{std::span<const std::size_t>(pascal<N>)...};
}

constexpr auto rows = list_rows(std::make_index_sequence<30>{});

constexpr std::span<const std::size_t> row(std::size_t n) { return rows[n]; }
