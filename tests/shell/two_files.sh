#!/usr/bin/env bash
# two_files.sh COMPILER...: two files share a table if it is in a header, and not if each has copied a recipe.
# GCC 12 keeps variable templates apart even without `static`, so it takes Clang or GCC 16 to see that fault.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -O0 -iquote "$root/examples/at_work") # an optimiser may fold the read, and so hide the fault
cd "$scratch"

# A table in a header is one table.
printf '#include "cubes.hpp"\nconst int* theirs() { return cubes.data(); }\n' >other.cpp
printf '#include "cubes.hpp"\nconst int* theirs();\nint main() { return theirs() == &cubes[0] ? 0 : 1; }\n' >main.cpp
"${compile[@]}" main.cpp other.cpp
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
"${compile[@]}" -w main.cpp one.cpp other.cpp
./a.out

# apart FILE EDIT EXPRESSION VALUES: two copies of the example are linked, the second after a sed command. In each, the
# expression has its own value. Its `i` is 0, but only at run time.
apart() {
    local copy="/^int main/,\$d; /^static_assert/d; /^constinit/d"
    expect_changes "$root/examples/$1" "$2"
    { sed "$copy" "$root/examples/$1" && echo "long long one(unsigned i) { return $3; }"; } >one.cpp
    { sed "$copy; $2" "$root/examples/$1" && echo "long long other(unsigned i) { return $3; }"; } >other.cpp
    echo '#include <cstdio>
long long one(unsigned), other(unsigned);
int main() { std::printf("%lld %lld", one(0), other(0)); }' >main.cpp
    "${compile[@]}" -w main.cpp one.cpp other.cpp
    expect_equal "$(./a.out)" "$4"
}

apart grown.cpp 's/size = 8/size = 6/' 'tables[1][i][5]' '0 4'
apart grown.cpp 's/size = 8/size = 6/' '(&count_of<9>)[i]' '0 1'
apart at_work/settings.cpp 's/value [*] 10/value * 16/' 'settings<"width=80">[i].value' '80 128'
apart at_work/crc32.cpp 's/0xEDB88320/0x82F63B78/' 'crc32("123456789" + i)' "$((0xCBF43926)) $((0xE3069283))"
