template <int Width, int Part>
static constexpr int primes_in = [] {
    int found = 0;
    find_primes(Part * Width, (Part + 1) * Width, [&found](int) { ++found; });
    return found;
}();

template <int Width, int... Part>
constexpr int sum_of_parts(std::integer_sequence<int, Part...>) {
    return (primes_in<Width, Part> + ...);
}

template <int Limit>
static constexpr int primes_below = sum_of_parts<Limit / 20>(std::make_integer_sequence<int, 20>{});
