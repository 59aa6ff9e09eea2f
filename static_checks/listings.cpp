// Every board that the program can print is right. These checks go through the program's own
// look_up, for every size and every mix of flags, so a right table in the wrong place fails too.
#include <algorithm>
#include <cstddef>
#include <span>

#include <queens/symmetry.hpp>

#include "complete.hpp"
#include "dominating.hpp"
#include "look_up.hpp"
#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

template <int N, bool Dominate, bool Distinct>
inline constexpr cli::answer uncut =
    cli::look_up({.size = N, .dominate = Dominate, .distinct = Distinct, .all = true});

template <int N, bool Dominate>
inline constexpr std::span<const board> whole = uncut<N, Dominate, false>.boards();

template <int N, bool Dominate>
inline constexpr std::span<const board> distinct = uncut<N, Dominate, true>.boards();

/// Whether the query gives the first `count` boards of a listing, and the listing's total.
constexpr bool shows(const cli::query& asked, std::span<const board> listing, std::size_t count) {
    const cli::answer found = cli::look_up(asked);
    const std::span<const board> boards = found.boards();
    return found.total == listing.size() && boards.size() == std::min(count, listing.size()) &&
           std::equal(boards.data(), boards.data() + boards.size(), listing.data());
}

/// A listing is whole with --all and one board with --first. With neither it may be one example.
constexpr bool is_cut_as_asked(cli::query asked, std::span<const board> listing, bool is_example) {
    const bool by_default = shows(asked, listing, is_example ? 1 : listing.size()) &&
                            cli::is_one_example(asked) == is_example;
    asked.all = true;
    const bool with_all = shows(asked, listing, listing.size()) && !cli::is_one_example(asked);
    asked.all = false;
    asked.first = true;
    return by_default && with_all && shows(asked, listing, 1);
}

/// Whether these are all the images of their first board, in order, and rightly labelled.
constexpr bool is_one_class(const cli::answer& found) {
    const std::span<const board> boards = found.boards();
    bool reached[symmetries.size()]{};
    std::size_t count = 0;
    for (const symmetry how : symmetries) {
        const auto at = static_cast<std::size_t>(
            std::find(boards.begin(), boards.end(), transformed(boards.front(), how)) -
            boards.begin());
        if (at == boards.size() || (!reached[at] && found.images.how[at] != how)) {
            return false;
        }
        count += reached[at] ? 0U : 1U;
        reached[at] = true;
    }
    return count == boards.size() && count == found.total && is_strictly_ascending(boards);
}

/// The size of a distinct board's class as --class lists it, or 0 if anything about it is wrong.
template <int N, bool Dominate>
constexpr std::size_t proved_class_size(const board& smallest) {
    const int number = static_cast<int>(&smallest - distinct<N, Dominate>.data()) + 1;
    const cli::answer found =
        cli::look_up({.size = N, .dominate = Dominate, .class_number = number});
    bool holds = is_one_class(found) && found.boards().front() == smallest;
    for (const board image : found.boards()) {
        holds = holds && contains(whole<N, Dominate>, image);
    }
    return holds ? found.total : 0;
}

template <int N, bool Dominate>
constexpr bool listings_agree() {
    // Each distinct board is the smallest of its class and they all differ, so the classes do not
    // overlap. They lie inside the whole listing, and their sizes add up to its own: they cover it.
    static_assert(is_strictly_ascending(distinct<N, Dominate>));
    static_assert(sum_over<distinct<N, Dominate>, proved_class_size<N, Dominate>> ==
                  whole<N, Dominate>.size());

    static_assert(is_cut_as_asked({.size = N, .dominate = Dominate}, whole<N, Dominate>, Dominate));
    static_assert(is_cut_as_asked({.size = N, .dominate = Dominate, .distinct = true},
                                  distinct<N, Dominate>, false));

    // The first class, which a size without solutions lacks, and the one after the last.
    constexpr cli::query first_class{.size = N, .dominate = Dominate, .class_number = 1};
    static_assert(is_cut_as_asked(first_class, cli::look_up(first_class).boards(), false));
    constexpr int too_many = static_cast<int>(distinct<N, Dominate>.size()) + 1;
    static_assert(shows({.size = N, .dominate = Dominate, .class_number = too_many}, {}, 0));
    return true;
}

static_assert(for_sizes<1, cli::max_size>([]<int N> {
    static_assert(is_complete<whole<N, false>, is_solution_of_size<N>, published::solutions(N)>());
    static_assert(listings_agree<N, false>());
}));

static_assert(for_sizes<1, cli::max_domination_size>([]<int N> {
    static_assert(
        is_complete<whole<N, true>, is_dominating_set<N>, published::dominating_sets(N)>());
    static_assert(listings_agree<N, true>());
}));

static_assert(contains(whole<8, true>, known_set));

}  // namespace queens::checks
