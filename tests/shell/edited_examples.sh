#!/usr/bin/env bash
# edited_examples.sh COMPILER...: each example takes the edit that a reader would try first.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -fsyntax-only -iquote "$root/examples/at_work")

# edit FILE SED_COMMAND [ASSERTION]: also with the line that many a reader puts in every file.
edit() {
    local file=$root/examples/$1
    expect_changes "$file" "$2"
    {
        printf '#include <algorithm>\n#include <iterator>\nusing namespace std;\n'
        sed "/^#pragma once/d; $2" "$file"
        echo "static_assert(${3:-true});"
    } >"$scratch/edited.cpp"
    "${compile[@]}" "$scratch/edited.cpp"
}

edit minimal.cpp 's/size = 8/size = 6/' 'solutions.size() == 4'
edit grown.cpp 's/size = 8/size = 6/' 'tables[1].size() == 1'
edit own_solver.cpp 's/mine, 8/mine, 7/'
edit plain_solver.cpp 's/, 6>/, 8>/; s|^// Somebody.*|#define N 8|'
edit plain_solver.cpp '1s/^/constexpr int N = 8; /'
edit at_work/sine.cpp 's/steps = 256/steps = 4096/' 'sines[3072] == -1'
edit at_work/settings.cpp 's/red=1/Dark_red2=2147483647/' 'colours[0].value == 2147483647 && settings<"a=007">[0].value == 7'
edit at_work/square_root.cpp 's/(144) == 12/(0x1p1000) == 0x1p500/' 'square_root(0x1p-1000) == 0x1p-500'
edit at_work/keywords.hpp 's/"while"/&, "inline", "restrict"/' 'is_keyword("restrict")'
edit at_work/keywords.hpp 's/slot_bits = 7/slot_bits = 9/' 'by_slot.size() == 512'

# The recipes' checks can fail.
expect_status 1 edit at_work/crc32.cpp 's/bit < 8/bit < 7/'
expect_in "$(first_error)" static
expect_status 1 edit at_work/keywords.hpp 's/!is_perfect(multiplier)/multiplier == 1/'
expect_in "$(first_error)" static

# The check that names the bad item does so.
expect_status 1 edit at_work/which_item.cpp 's/state::failed}}/state::idle}}/'
expect_in "$errors" "state::failed"

# A table in a header is one table.
cd "$scratch"
printf '#include "cubes.hpp"\nconst int* theirs() { return cubes.data(); }\n' >other.cpp
printf '#include "cubes.hpp"\nconst int* theirs();\nint main() { return theirs() == &cubes[0] ? 0 : 1; }\n' >main.cpp
cp "$root/examples/at_work/cubes.hpp" .
"$@" main.cpp other.cpp
./a.out

# Two files copy one recipe, and one of them changes it but not its name. Each gets a table of its own.
for file in one other; do
    {
        echo '#include <queens/queens.hpp>'
        { block_in grading.md cpp is_cornered && block_in at_work.md cpp find_multiples; } | sed /static_assert/d
        echo "int ${file}_column(unsigned i) { return queens::filtered<queens::solutions<8>, is_cornered>[i].column_of(0); }"
        echo "int ${file}_multiple(unsigned i) { return queens::table_of<int, find_multiples{7, 50}>[i]; }"
    } >$file.cpp
done
sed -i.old 's/has_queen({0, 0})/has_queen({0, 7})/; s/add(n)/add(-n)/' other.cpp
echo 'int one_column(unsigned), other_column(unsigned), one_multiple(unsigned), other_multiple(unsigned);
int main() { return one_column(0) == 0 && other_column(0) == 7 && one_multiple(1) == 7 && other_multiple(1) == -7 ? 0 : 1; }' >main.cpp
"$@" -w main.cpp one.cpp other.cpp
./a.out
