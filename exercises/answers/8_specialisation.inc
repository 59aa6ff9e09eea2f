template <class First, class... Rest>
struct rotated<list<First, Rest...>> {
    using type = list<Rest..., First>;
};
