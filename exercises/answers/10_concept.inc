template <class T>
concept has_size = requires(const T& item) { item.size(); };

template <class T>
constexpr std::size_t length(const T& item) {
    if constexpr (has_size<T>) {
        return item.size();
    } else {
        return 1;
    }
}
