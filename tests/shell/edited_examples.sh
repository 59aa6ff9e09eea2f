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
expect_status 1 edit at_work/which_item.cpp 's/failed, none/failed, paused, none/'
expect_in "$errors" "state::paused"

# A file's bytes need a 0 at their end, or the last letter would be lost.
with_bytes() { echo "s/^struct setting {/constexpr char bytes[] = {$1}; &/"; }
expect_status 1 edit at_work/settings.cpp "$(with_bytes "'p', '=', '8', '0'")" 'settings<bytes>.size() == 1'
expect_in "$errors" the_text_must_end_in_a_zero
edit at_work/settings.cpp "$(with_bytes "'p', '=', '8', '0', 0")" 'settings<bytes>[0].value == 80'

for wrong_face in '/die::hidden =/s/(3)/(7)/' '/die::hidden =/s/(3)/(0)/' 's/<20>::hidden.0. == 20/<2>::hidden[0] == 2/'; do
    expect_status 1 edit at_work/places.cpp "$wrong_face"
    expect_in "$errors" "no such face"
done
