# shellcheck shell=bash disable=SC2154  # the variables are set by learn and its other parts
# For scripts/learn: says what is wrong with the open exercise, on one screen.

explain_the_encoding() {
    echo "$file:1: the file seems to be saved as UTF-16, since it has a NUL byte in it."
    echo "The compiler cannot read that encoding. Have your editor save the file as UTF-8."
}

explain_lost_checks() {
    if has_its_edit_lines; then
        echo "$file:$edit_to: a check is missing below this line."
        echo "It should have $(checks_promised), each a static_assert, and has $checks_seen that the compiler can see."
        echo "If you opened a comment or an #if above this line, close it above this line too."
    else
        echo "$file:1: the file has lost its two EDIT lines, or one of them."
    fi
    echo
    echo "To start afresh, keep a copy of your answer, and put the exercise back:"
    show_command git restore "$file"
}

explain_messages() {
    local line outermost k shown=' '
    line=$(faulty_line)
    outermost=$(outermost_line)
    show_place "$line" "$(shortened 300 "$(tidied "$cause")")"
    if [[ $cause == static?assert*failed* ]]; then show_board; else plain_words "$cause"; fi
    for ((k = 0; k < ${#notes[@]} && k < 3; k++)); do
        show_place "${note_lines[k]}" "note: $(shortened 150 "$(tidied "${notes[k]}")")"
    done
    if [[ -n $outermost && $shown != *" $outermost "* ]]; then
        echo
        show_place "$outermost" "the compiler ran into it here"
    fi
    echo
    echo "To see all that the compiler says:"
    show_command "${command[@]}" "$file"
}

# show_place LINE WORDS: the words, and then the line itself, unless it has been `shown`.
show_place() {
    echo "${1:+$file:$1: }$2"
    [[ -z $1 || $shown == *" $1 "* ]] || printf '%5d | %s\n' "$1" "$(shortened 150 "${source_lines[$1]:-}")"
    shown+="$1 "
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

# show_board: a failed verify gives its board as a type, in_columns<2, 4, 1, 3>.
show_board() {
    local columns queen board='in_columns<([0-9, ]*)>'
    [[ $cause == *"The numbers are the"* && $messages =~ $board ]] || return 0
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

# shortened LENGTH TEXT: with no control codes, and with no letter of several bytes cut in two.
shortened() {
    local text=${2:0:$1}
    if ((${#2} > $1)); then text=${text%"${text##*[ -~]}"}...; fi
    printf '%s\n' "${text//[[:cntrl:]]/ }"
}
