# shellcheck shell=bash disable=SC2154  # the variables are set by learn and its other parts
# For scripts/learn: says what is wrong with the open exercise, on one screen.

explain_lost_checks() {
    if has_its_edit_lines; then
        echo "$file:$edit_to: a check is missing below this line."
        echo "It should have $(checks_promised), each a static_assert, and has $(checks_present)."
    else
        echo "$file:1: the file has lost its two EDIT lines, or one of them."
    fi
    echo
    echo "Keep a copy of your answer, and put the exercise back:"
    show_command git restore "$file"
}

explain_messages() {
    find_the_overrun
    if [[ -z $cause ]]; then
        echo "The compiler failed, and its last words were: $(shortened 300 "${messages##*$'\n'}")"
    else
        show_fault
    fi
    echo
    echo "To see all that the compiler says:"
    show_command "${command[@]}" "$file"
}

show_fault() {
    local line check
    line=$(faulty_line)
    check=$(check_line)
    show_place "$line" "$(tidied "$cause")"
    if is_a_wrong_board "$cause"; then
        show_board "$messages"
    elif is_a_false_check "$cause"; then
        [[ -z $values ]] || echo "Here, $values."
    else
        plain_words "$(tidied "$cause")"
    fi
    if [[ -n $note_line && $note_line != "$line" && $note_line != "$check" ]]; then
        echo
        show_place "$note_line" "$(shortened 100 "$(tidied "$note")")"
    fi
    if [[ -n $check && $check != "$line" ]]; then
        echo
        show_place "$check" "this is the check that ran into it"
    fi
}

# show_place LINE WORDS: the words, and then the line itself.
show_place() {
    echo "$file:${1:+$1:} $(shortened 200 "$2")"
    [[ -z $1 ]] || printf '%5d | %s\n' "$1" "$(shortened 150 "${source_lines[$1]:-}")"
}

# A message without its template arguments, and a failed check as no more than its hint.
tidied() {
    local text=$1 arguments='(.*) \[with .*\](.*)'
    local check="^static.assert(ion)? failed( due to requirement '.*')?(: | \")(.*[^\"])"
    if [[ $text =~ $check ]]; then
        text="this check fails: ${BASH_REMATCH[4]}"
    elif [[ $text =~ $arguments ]]; then
        text=${BASH_REMATCH[1]}${BASH_REMATCH[2]}
    fi
    text=${text% \[-W*}
    text=${text% (use \'-f*}
    echo "${text% The numbers are the*}"
}

# The first board in the messages, which verify gives as a type: in_columns<2, 4, 1, 3>.
show_board() {
    local columns queen board='in_columns<([0-9, ]*)>'
    [[ $1 =~ $board ]] || return 0
    echo "The queens' columns, from 1, row by row: ${BASH_REMATCH[1]:-none}"
    IFS=', ' read -ra columns <<<"${BASH_REMATCH[1]}"
    for queen in ${columns[@]+"${columns[@]}"}; do
        show_row "$queen" "${#columns[@]}"
    done
}

# show_row QUEEN SIZE
show_row() {
    local column row='   '
    for ((column = 1; column <= $2; column++)); do
        if ((column == $1)); then row+=' Q'; else row+=' x'; fi
    done
    echo "$row"
}

# Without its number, learn would first compile all the exercises that are done.
show_the_way_back() {
    local name=${file##*/}
    printf 'To try just this exercise again: %q %d\n' "$(from_here "$root/scripts/learn")" "$((10#${name%%_*}))"
}

show_command() { echo "   $(printf ' %q' "$@")"; }

# shortened LENGTH TEXT
shortened() {
    if ((${#2} > $1)); then printf '%s...\n' "${2:0:$1}"; else printf '%s\n' "$2"; fi
}
