// What --help prints.
#include <ostream>

#include "input.hpp"

namespace queens::cli {

void print_usage(std::ostream& out) {
    out << R"(Usage:
  queens [SIZE] [--distinct | --class K] [--dominate] [--first | --all]
                [--format F]
  queens [SIZE] [--distinct | --class K] [--dominate] --count
  queens [SIZE] --steps [--first | --all] [--format F]
  queens [SIZE] --steps --count
  queens --table | --help | --version
)";
}

void print_help(std::ostream& out) {
    print_usage(out);
    out << R"(
Prints the ways to put SIZE queens on a SIZE x SIZE board so that no two attack
each other. The compiler found them; this program only looks them up.

  SIZE        a whole number from 1 to )"
        << max_size << R"(; without it, the program asks
  --distinct  one board of each class: a board, its rotations and reflections
  --class K   all the boards in the class of the K-th distinct one, from 1
  --dominate  the fewest queens that control every square; SIZE is 1 to )"
        << max_domination_size << R"(
  --steps     every position that a backtracking search visits; SIZE is 1 to )"
        << max_steps_size << R"(
  --first     only the first board (the default for --dominate alone);
              with --steps, the positions up to the first solution
  --all       every board (the default otherwise)
  --format F  grid (the default), coordinates, chess, svg or animation
  --count     only the number of boards
  --table     the counts for every size
  --help      this text
  --version   the version

With --dominate, too, no two queens may attack each other. That is why size 6
needs 4 queens here, where books that let them attack each other say 3.

Examples:
  queens 8 --distinct --format chess       the twelve really different boards
  queens 8 --class 10                      the class that has only four boards
  queens 8 --dominate --count              the ways for five queens to control
  queens 6 --format svg > six.svg          a picture
  queens 4 --steps --format animation      the search, as an SVG that moves

Exit status: 0 done; 1 no answer came, or the output could not be written;
2 bad arguments.
)";
}

}  // namespace queens::cli
