// One function, run by the compiler and by the program.
#include <cstdio>
#include <type_traits>

#include <queens/queens.hpp>

constexpr int count_solutions() {
    int count = 0;
    queens::for_each_solution<4>([&count](queens::board found) {
        if (!std::is_constant_evaluated()) {
            std::printf("found one that starts in column %d\n", found.column_of(0));
        }
        ++count;
    });
    return count;
}

constexpr int total = count_solutions();   // at compile time, and it never changes
constinit int unseen = count_solutions();  // at compile time, and it may change

int main() {
    unseen -= count_solutions();  // at run time
    std::printf("%d of %d left\n", unseen, total);
}
