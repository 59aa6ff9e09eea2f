# shellcheck shell=bash
# For scripts/learn: what an exercise's file says of itself.

# open_exercise FILE: sets `file`; `source_lines`, from 1; and the numbers of the two EDIT lines,
# `edit_from` and `edit_to`, each 0 if that line is gone.
open_exercise() {
    local text number=0
    file=$1 source_lines=('') edit_from=0 edit_to=0
    while IFS= read -r text || [[ -n $text ]]; do
        number=$((number + 1))
        source_lines[number]=${text%$'\r'}
        case $text in
            *"// EDIT FROM HERE"*) edit_from=$number ;;
            *"// EDIT UP TO HERE"*) edit_to=$number ;;
        esac
    done <"$file"
}

# In UTF-16, each ASCII letter has a zero byte beside it. This read succeeds only if it meets one.
has_a_zero_byte() { read -r -d '' _ <"$file"; }

is_editable() { ((edit_from < ${1:-0} && ${1:-0} < edit_to)); }

above_the_edit() { printf '%s\n' "${source_lines[@]:0:edit_from}"; }

uses_boost() { [[ $(printf '\n%s' "${source_lines[@]}") == *$'\n#include <boost/'* ]]; }

announce_a_wait() {
    [[ $(above_the_edit) != *"takes some seconds"* ]] || echo "Compiling $file, which takes some seconds." >&2
}

# The number in "It is done when the 3 checks below...", or else 1.
checks_promised() {
    local promise='done when the ([1-9][0-9]*) checks'
    if [[ $(above_the_edit) =~ $promise ]]; then echo "${BASH_REMATCH[1]}"; else echo 1; fi
}

# The checks that the compiler really sees, which leaves out any in a comment or under #if 0. The
# preprocessor goes through the whole file, and turns each static_assert into a word, how many
# includes deep it stands, and its line. If that fails, as it does for a missing header, so does this.
count_checks() {
    compile -E -P -w '-Dstatic_assert= queens_check __INCLUDE_LEVEL__ __LINE__' "$file" | awk -v edit_to="$edit_to" '
        { for (k = 1; k < NF; k++) count += ($k ~ /queens_check$/ && $(k + 1) == 0 && $(k + 2) + 0 > edit_to) }
        END { print count + 0 }'
}

has_its_edit_lines() { ((0 < edit_from && edit_from < edit_to)); }

# Sets `checks_seen`. Where they cannot be counted it is empty, and compiling the file will say why.
lacks_a_check() {
    checks_seen=$(count_checks) || checks_seen=''
    [[ -n $checks_seen ]] && ((checks_seen < $(checks_promised)))
}
