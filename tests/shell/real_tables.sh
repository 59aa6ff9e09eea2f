#!/usr/bin/env bash
# real_tables.sh COMPILER...: the recipes of docs/at_work.md refuse bad input, and name the fault.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -Wno-error -iquote "$root/examples/at_work")
cd "$scratch"

# edit FILE SED_COMMAND: leaves a copy of the example in edited.cpp.
edit() {
    expect_changes "$root/examples/$1" "$2"
    sed "$2" "$root/examples/$1" >edited.cpp
}

# malformed TEXT FAULT: the first function that the compiler says it cannot call, for the fixed text
# and for the one that is a template argument.
malformed() {
    local good
    for good in red=1,green=2 width=80; do
        edit at_work/settings.cpp "s/$good/$1/"
        expect_status 1 "${compile[@]}" -fsyntax-only edited.cpp
        expect_match "$(grep -m 1 -E 'non-.*constexpr.* function' <<<"$errors")" "$2[^_]"
    done
}
malformed '' expected_a_name
malformed 'red=1,' expected_a_name
malformed 'red=1, green=2' expected_a_name
malformed 'red=1,green' expected_an_equals_sign_after_the_name
malformed 'red=,green=2' expected_the_digits_of_a_value
malformed 'red=-1' expected_the_digits_of_a_value
malformed 'red=1.5' expected_a_comma_after_the_value
malformed 'red=2147483648' the_value_is_too_large_for_an_int
malformed 'red=1,green=2,red=3' a_name_is_given_twice

# Nothing in it is left for the linker to look for, and GCC's sanitizer does not stop it.
edit at_work/settings.cpp "\$s/\$/ int main(int argc, char**) { return colours[argc > 0].name[0] != 'g'; }/"
"${compile[@]}" edited.cpp
./a.out
"${compile[@]}" -fsyntax-only -fsanitize=undefined "$root"/examples/at_work/*.cpp

edit at_work/keywords.hpp 's/"while"/&, "break"/'
expect_status 1 "${compile[@]}" -fsyntax-only edited.cpp
expect_in "$(first_error)" "a keyword is listed twice"
[[ $errors != *"exceeds limit"* && $errors != *"step limit"* ]] || fail "the search ran on: $errors"

edit at_work/square_root.cpp 's/(144)/(-144)/'
expect_status 1 "${compile[@]}" -fsyntax-only edited.cpp
expect_in "$errors" "a finite number that is not negative"

# The sine table's test can fail: this series is too short for the last quarter of the turn.
edit at_work/sine.cpp 's/power < 40/power < 20/'
"${compile[@]}" edited.cpp
expect_status 1 ./a.out

# So can the test of exp and log, for each of the two.
for series in 's/power < 20/power < 12/' 's/power < 24/power < 16/'; do
    edit at_work/exp_and_log.cpp "$series"
    "${compile[@]}" edited.cpp
    expect_status 1 ./a.out
done

mistakes=$root/examples/mistakes
expect_status 1 "${compile[@]}" -fsyntax-only "$mistakes/views_of_a_member.cpp"
expect_match "$errors" "& search|subobject of 'search'"
"${compile[@]}" -fsyntax-only -DCURED "$mistakes/views_of_a_member.cpp"
expect_status 1 "${compile[@]}" -fsyntax-only -UNDEBUG "$mistakes/failed_assert.cpp"
expect_in "$errors" "month <= 12"
"${compile[@]}" -fsyntax-only -DNDEBUG "$mistakes/failed_assert.cpp"
expect_status 1 "${compile[@]}" -O0 "$mistakes/undefined_reference.cpp"
expect_match "$errors" "[Uu]ndefined.*a_month_is_from_1_to_12"
"${compile[@]}" -DCURED "$mistakes/undefined_reference.cpp"
./a.out

# The reference's way round an assignment that cannot run at compile time.
"${compile[@]}" -fsyntax-only -x c++ - <<'END'
#include <utility>
#include <variant>
#include <queens/table.hpp>
struct item { const std::variant<int, std::pair<int, int>> value; };
constexpr auto table = queens::table_of<item, [](auto add) { add({std::pair{1, 2}}); }>;
static_assert(std::get<1>(table[0].value).second == 2);
END
