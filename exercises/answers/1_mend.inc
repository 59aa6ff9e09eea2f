constexpr int count_rises(const std::array<int, 5>& heights) {
    int rises = 0;
    for (std::size_t i = 0; i + 1 < heights.size(); ++i) {
        if (heights[i + 1] > heights[i]) {
            ++rises;
        }
    }
    return rises;
}
