// queens-check holds the boards that any program prints against the proved tables.
//
//     check                      the arguments, and the input without its escape sequences
//     words.hpp                  the text becomes words
//     grids, lists, squares      each notation reads the words as boards; grids by way of cells
//     proved                     each reading's boards are held against the table
//
// Then judge_listing takes one road to the verdict:
//
//     choose_reading             one reading is chosen
//     judge_reading              it is judged on its boards, and by stated_total on the total
//     doubt_from_others          another reading may turn "right" or "wrong" into a doubt
//
// These serve it:
//
//     numbers.hpp, label         what a number is, and which numbers only label the last board
//     swapped                    whether the total and the size seem to have changed places
//     quote                      a verdict shows the line that it rests on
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
