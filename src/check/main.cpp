// queens-check holds the boards that any program prints against the proved tables.
//
//     words.hpp                  the text becomes words
//     grids, lists, squares      each notation reads the words as boards; grids by way of cells
//     verdict                    the reading that explains most of the text is chosen
//     examine                    its boards are held against the table
//     stated_total               and the numbers round them against the total
//     numbers.hpp, label         what a number is, and which numbers only label the last board
//     swapped                    whether the total and the size seem to have changed places
//     quote                      a verdict shows the line that it rests on
//
// A misreading can hardly give exactly the right boards, so "right" is safe. It is "wrong" that
// needs care: whatever looks like a notation and does not fit it leads to "could not judge".
#include <iostream>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "system/console.hpp"

int main(int argc, char** argv) {
    queens::cli::prepare_streams();  // a verdict may quote UTF-8
    queens::cli::read_input_as_bytes();
    const std::vector<std::string_view> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
    return queens::check::run(arguments, std::cin, std::cout, std::cerr);
}
