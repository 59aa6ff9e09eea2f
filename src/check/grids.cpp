// Boards as grids of two marks. A run of those marks is a row if it is as long as one, and several
// rows if it shows where each ends.
#include <algorithm>
#include <bit>
#include <set>
#include <tuple>
#include <utility>

#include "cells.hpp"
#include "reading.hpp"

namespace queens::check {
namespace {

using cell_run = std::span<const cell>;

std::size_t end_of(cell at) { return at.offset + marks[at.mark].size(); }

/// How a run is set out. It tells an empty row from a rule, or from the dots of "Solving....".
struct look {
    std::string_view gap;
    bool is_in_prose;

    bool operator==(const look&) const = default;
};

/// One line such as -------- between two boards is a rule, even if an empty row would be the same.
std::vector<drawing> without_rules(std::span<const drawing> rows, std::size_t size) {
    const auto is_empty = [rows](std::size_t k) { return k < rows.size() && rows[k].queens == 0; };
    std::vector<drawing> kept;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (!is_empty(k) || is_empty(k + 1) || kept.size() % size != 0) {
            kept.push_back(rows[k]);
        }
    }
    return kept;
}

/// One pair of marks, in one text.
struct grid {
    std::string_view text;
    cell_run cells;
    std::size_t size;
    std::uint8_t queen;
    std::uint8_t empty;

    [[nodiscard]] std::string_view gap_before(cell_run run, std::size_t k) const {
        return text.substr(end_of(run[k - 1]), run[k].offset - end_of(run[k - 1]));
    }

    /// The gap is one between two like marks if possible, since a queen may be padded differently.
    [[nodiscard]] look look_of(cell_run run) const {
        std::size_t k = 1;
        while (k + 1 < run.size() && run[k].mark != run[k - 1].mark) {
            ++k;
        }
        return {gap_before(run, k), run[0].is_in_prose};
    }

    [[nodiscard]] bool has_a_queen(cell_run run) const {
        return std::any_of(run.begin(), run.end(), [this](cell at) { return at.mark == queen; });
    }

    [[nodiscard]] bool shows_the_ends(cell_run run) const {
        bool shows = run.size() % size == 0;
        for (std::size_t k = size; shows && k < run.size(); k += size) {
            shows = gap_before(run, k) != gap_before(run, k - 1);
        }
        return shows;
    }

    [[nodiscard]] bool is_rows(cell_run run) const {
        return shows_the_ends(run) || (run.size() % (size * size) == 0 && has_a_queen(run));
    }

    /// Two marks run together, such as 10, are too common to mean anything.
    [[nodiscard]] bool is_meant_as_a_row(cell_run run, look usual) const {
        return has_a_queen(run) && (run.size() >= size || (look_of(run) == usual &&
                                                           (run.size() > 2 || !usual.gap.empty())));
    }

    void for_each_run(auto visit) const {
        const auto is_ours = [this](cell at) { return at.mark == queen || at.mark == empty; };
        for (std::size_t from = 0, to = 1; from < cells.size(); from = to++) {
            while (is_ours(cells[from]) && to < cells.size() && cells[to].is_joined &&
                   is_ours(cells[to])) {
                ++to;
            }
            if (to - from > 1) {
                visit(cells.subspan(from, to - from));
            }
        }
    }

    void add_rows(cell_run run, std::vector<drawing>& rows, reading& read) const {
        for (; !run.empty(); run = run.subspan(size)) {
            drawing row{
                .queens = 0, .where = {run[0].offset, run[0].line}, .end = end_of(run[size - 1])};
            for (std::size_t column = 0; column < size; ++column) {
                row.queens |= run[column].mark == queen ? bit_of({0, static_cast<int>(column)}) : 0;
            }
            if (2 * static_cast<std::size_t>(std::popcount(row.queens)) > size) {
                read.does_not_fit(row.where);  // perhaps the other mark is the queen
            } else {
                rows.push_back(row);
                read.explained += row.queens == 0 ? 0 : size;
            }
        }
    }

    std::vector<drawing> rows_for(reading& read) const {
        std::optional<look> usual;
        for_each_run([&](cell_run run) {
            if (is_rows(run) && has_a_queen(run)) {
                usual = look_of(run);
            }
        });
        if (!usual) {
            return {};
        }
        std::vector<drawing> rows;
        for_each_run([&, usual = *usual](cell_run run) {
            if (is_rows(run) && (has_a_queen(run) || look_of(run) == usual)) {
                add_rows(run, rows, read);
                read.has_rows = read.has_rows || shows_the_ends(run);
            } else if (is_meant_as_a_row(run, usual)) {
                read.does_not_fit({run[0].offset, run[0].line});
            }
        });
        const bool makes_rules = usual->gap.empty() && marks[empty].find_first_of("-_*") == 0;
        return makes_rules ? without_rules(rows, size) : rows;
    }
};

/// Rows on one line may belong to boards that stand side by side. This puts each board's together.
std::vector<drawing> taken_downwards(std::span<const drawing> rows, int size) {
    std::vector<std::tuple<int, int, std::size_t>> order;  // band of lines, place on the line, row
    int lines = 0;
    int across = 0;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const bool is_beside = k > 0 && rows[k].where.line == rows[k - 1].where.line;
        lines += is_beside ? 0 : 1;
        across = is_beside ? across + 1 : 0;
        order.emplace_back((lines - 1) / size, across, k);
    }
    std::sort(order.begin(), order.end());
    std::vector<drawing> sorted;
    sorted.reserve(rows.size());
    for (const auto& place : order) {
        sorted.push_back(rows[std::get<2>(place)]);
    }
    return sorted;
}

/// The marks of a queen and an empty square that stand together somewhere.
std::set<std::pair<std::uint8_t, std::uint8_t>> pairs_in(cell_run cells) {
    std::set<std::pair<std::uint8_t, std::uint8_t>> pairs;
    const auto add = [&pairs](std::uint8_t queen, std::uint8_t empty) {
        if (queen != empty && queen <= last_queen_mark && empty >= first_empty_mark &&
            empty != no_mark) {
            pairs.insert({queen, empty});
        }
    };
    for (std::size_t k = 1; k < cells.size(); ++k) {
        if (cells[k].is_joined) {
            add(cells[k - 1].mark, cells[k].mark);
            add(cells[k].mark, cells[k - 1].mark);
        }
    }
    return pairs;
}

std::string name_of(std::uint8_t mark) {
    if (marks[mark] == ".") {
        return "dots";
    }
    return std::string(marks[mark] == " " ? "blanks" : marks[mark]);
}

}  // namespace

std::vector<reading> read_grids(std::string_view text, int size) {
    const std::vector<cell> cells = cells_in(text, size);
    std::vector<reading> readings;
    for (const auto& [queen, empty] : pairs_in(cells)) {
        reading along(family::grids, "grids of " + name_of(queen) + " and " + name_of(empty));
        const std::vector<drawing> rows =
            grid{text, cells, static_cast<std::size_t>(size), queen, empty}.rows_for(along);
        reading downwards = along;
        join_pieces(along, rows, piece_kind::row, size);
        join_pieces(downwards, taken_downwards(rows, size), piece_kind::row, size);
        readings.push_back(std::move(along));
        readings.push_back(std::move(downwards));
    }
    return readings;
}

}  // namespace queens::check
