// Right programs that print more than their answers. No row of a grid and no step is blamed.
#include <algorithm>
#include <cstddef>
#include <string>

#include "catch.hpp"
#include "dice.hpp"
#include "oracle.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

std::string list_of(const oracle::rows& board) {
    std::string text;
    for (const int column : board) {
        text += std::to_string(column) + ' ';
    }
    return text + '\n';
}

std::string grid_of(const oracle::rows& board, char queen, char blank, char after_a_row = '\n') {
    std::string text;
    for (const int column : board) {
        for (int k = 0; k < std::ssize(board); ++k) {
            text += {k == column ? queen : blank, ' '};
        }
        text += after_a_row;
    }
    return text + '\n';
}

}  // namespace

TEST_CASE("the rows of a grid of 1 and 0 are not blamed as lists", "[check]") {
    for (int n = 4; n <= 8; ++n) {
        const words arguments = {std::to_string(n), "--no-total"};
        const oracle::table& all = oracle::solutions(n);
        std::string as_lists;
        std::string as_both;
        for (const oracle::rows& solution : all) {
            as_lists += list_of(solution);
            as_both += list_of(solution) + grid_of(solution, '1', '0');
        }
        expect(doubt, as_lists + grid_of(all[0], '1', '0'), "a row of a grid", arguments);
        expect(doubt, grid_of(all[0], '1', '0') + as_lists, "a row of a grid", arguments);
        expect(doubt, as_lists + grid_of(all[0], '1', '0', ' '), "a row of a grid", arguments);
        expect(right, as_both, "as grids of 1 and 0", arguments);

        // The rows do not hide a bad list.
        oracle::rows spoiled = all[0];
        spoiled[0] = spoiled[1];
        expect(doubt, as_both + list_of(spoiled), "wrong as lists", arguments);
    }
    expect(doubt, "0,1 1,3 2,0 3,2\n0,2 1,0 2,3 3,1\n" + grid_of({1, 3, 0, 2}, '1', '0', ' '),
           "a row of a grid", no_total);
}

TEST_CASE("other lists of few different numbers are boards", "[check]") {
    for (const std::string bad : {"0 0 0 0\n", "0 1 1 0\n", "0 2 0 0\n", "0 1 0 2\n"}) {
        expect(wrong, lists + bad, "It starts at line 3");
    }
}

TEST_CASE("moves are not blamed if the answers are in a mark that is not known", "[check]") {
    for (int n = 4; n <= 8; ++n) {
        std::string moves;
        std::string answers;
        for (const oracle::rows& position : oracle::steps(n)) {
            const auto placed = std::find(position.begin(), position.end(), oracle::empty);
            if (placed != position.begin()) {
                moves.append("Placed ").append(std::to_string(placed - position.begin() - 1));
                moves.append(", ").append(std::to_string(placed[-1])).append("\n");
            }
            answers += placed == position.end() ? grid_of(position, 'K', '.') : "";
        }
        expect(doubt, moves + answers, "", {std::to_string(n)});
    }
}

TEST_CASE("the steps up to one solution are not blamed, but a bad board after it is", "[check]") {
    dice roll;
    for (int turn = 0; turn < 200; ++turn) {
        const int n = 4 + turn % 5;
        const words arguments = {std::to_string(n), "--first"};
        const bool is_a_grid = roll.below(2) == 0;
        const auto shown = [is_a_grid](const oracle::rows& board) {
            return is_a_grid ? grid_of(board, 'Q', '.') : list_of(board);
        };
        const oracle::rows solution = roll.pick(oracle::solutions(n));
        std::string steps;
        for (int left = 2 + roll.below(4); left > 0; --left) {
            oracle::rows position = solution;
            position[1 + static_cast<std::size_t>(left % (n - 1))] = solution[0];
            steps += shown(position);
        }
        const std::string climb = steps + shown(solution);
        expect(doubt, climb, "may not be meant as one", arguments);
        expect(doubt, climb + shown(solution), "may not be meant as one", arguments);
        expect(wrong, climb + steps, "attacking", arguments);
        expect(wrong, steps, "no solution", arguments);
        expect(wrong, climb, "missing", {std::to_string(n)});
    }
}
