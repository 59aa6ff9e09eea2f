# shellcheck shell=bash disable=SC2034,SC2154  # the variables are shared with the other parts
# For scripts/learn: finds the first fault in what GCC or Clang says about the open exercise.
#
# Neither gives the cause first. GCC lists the calls, from the outermost, and then the cause as an
# error. Clang's error only says which constant failed; the cause is a note, and the calls follow
# it, from the innermost.

# read_messages TEXT: sets these. Each line is a number in the exercise, or empty if it is elsewhere.
#
#   cause, cause_line   the first message that says what is wrong, if one does
#   first_error         the first error, whatever it says
#   note, note_line     the first note on it that points into the exercise, such as "declared here"
#   values              the two sides of a comparison that failed
#   call_lines          the calls that led there, innermost first
#   use_lines           where the constants and templates on the way were named, innermost first
read_messages() {
    local message kind text line in_warning=''
    cause='' cause_line='' first_error='' note='' note_line='' values='' call_lines='' use_lines=''
    while IFS= read -r message; do
        split_message "$message" || continue
        if [[ -n $cause && $kind != note ]]; then
            break # the next fault
        elif [[ $kind == warning ]]; then
            in_warning=yes call_lines='' use_lines=''
        elif [[ $kind != note || -z $in_warning ]]; then
            in_warning=''
            take_message
        fi
    done <<<"$1"
}

# Sets `kind`, `text` and `line`, or fails for what is no message, such as a quotation of the source.
split_message() {
    local located=':([0-9]+)(:[0-9]+)?: +(fatal )?((error|warning|note): +)?(.*)' bulleted='^  • (.*)'
    if [[ $1 =~ $bulleted ]]; then # a note of GCC 16's
        kind=note text=${BASH_REMATCH[1]} line=''
    elif [[ $1 != ' '* && $1 =~ $located ]]; then
        kind=${BASH_REMATCH[5]:-context} text=${BASH_REMATCH[6]} line=${BASH_REMATCH[1]}
        [[ $1 == "$file:$line:"* ]] || line=''
        [[ $text != *"[-Winvalid-constexpr]" ]] || kind=error # GCC 16 does not give this cause again
    else
        return 1
    fi
}

take_message() {
    [[ $kind != error ]] || first_error=${first_error:-$text}
    if [[ $text == "in 'constexpr' expansion"* || $text == *"called in a constant expression" ]]; then
        call_lines="$line $call_lines"
    elif [[ $text == "in call to"* ]]; then
        call_lines="$call_lines $line"
    elif [[ $kind == context ]] || only_leads_on "$text"; then
        use_lines="$use_lines $line"
    elif [[ -z $cause && $text != *"declared here" ]]; then
        cause=$text cause_line=$line
    elif [[ $text == *"comparison reduces to"* || $text == "expression evaluates to"* ]]; then
        values=$text
    elif [[ -z $note_line && $line != "$cause_line" ]]; then
        note=$text note_line=$line
    fi
}

# Whether a message says that something failed, or how the compiler came to it, but not why.
only_leads_on() {
    case $1 in
        "non-constant condition"* | *"function because:") ;;
        *"must be initialized by a constant"* | *"not an integral constant expression") ;;
        *"never produces a constant"* | *"template argument is not a constant expression") ;;
        "call to consteval function"* | *"condition is not a constant expression") ;;
        "in instantiation of"* | "while "* | "(skipping"*) ;;
        *"too slow? It runs for"* | *"runs_when_smaller<"*) ;;
        *) return 1 ;;
    esac
}

# The line to blame.
faulty_line() {
    if is_a_false_check "$cause" && [[ -n $cause_line ]]; then
        echo "$cause_line"
    elif is_too_deep "$cause"; then
        innermost_editable "$(recursive_call) $cause_line $call_lines $use_lines"
    elif is_an_uncalled_lambda "$cause" || is_left_on_the_heap "$cause"; then
        lambda_used_at "$(innermost_editable "$cause_line $use_lines")"
    else
        innermost_editable "$cause_line $call_lines $note_line $use_lines"
    fi
}

# innermost_editable LINES: the first that the learner may edit, or else just the first.
innermost_editable() {
    local line first=''
    for line in $1; do
        if is_editable "$line"; then
            echo "$line"
            return
        fi
        first=${first:-$line}
    done
    echo "$first"
}

# The line that calls itself, if one does.
recursive_call() {
    local line previous=''
    for line in $call_lines; do
        if [[ $line == "$previous" ]]; then
            echo "$line"
            return
        fi
        previous=$line
    done
}

# lambda_used_at LINE: GCC does not say where a lambda was written. So unless this line has one, look for
# an `auto NAME = [` whose name it uses. If there is not just one, keep to this line.
lambda_used_at() {
    local line found=() use=" ${source_lines[${1:-0}]} " definition='auto +([A-Za-z0-9_]+) *= *\['
    for ((line = edit_from; line < edit_to; line++)); do
        [[ $use != *'= ['* && ${source_lines[line]} =~ $definition ]] || continue
        [[ $use != *[!A-Za-z0-9_]"${BASH_REMATCH[1]}"[!A-Za-z0-9_]* ]] || found+=("$line")
    done
    if ((${#found[@]} == 1)); then echo "${found[0]}"; else echo "$1"; fi
}

# The line of the check that set it all off, if one did.
check_line() {
    local line outermost=''
    for line in $cause_line $call_lines $use_lines; do
        if is_in_the_checks "$line"; then outermost=$line; fi
    done
    echo "$outermost"
}

# GCC, unlike Clang, stops before the notes on its error. They are worth a second run if they give the
# two sides of a comparison, or the declaration that is at fault, or may lead to a line of the learner's.
lacks_its_notes() {
    [[ $messages == *"due to -Wfatal-errors"* ]] && ! is_over_budget "$cause" || return
    case $cause in
        "static assertion failed"*) ! is_slow && [[ ${source_lines[cause_line]} == *==* ]] ;;
        "call to non-'constexpr' "* | "the value of "* | "no matching function "*) [[ -n $cause_line ]] ;;
        *) ! is_editable "$(faulty_line)" ;;
    esac
}

# GCC 11 and 12 name the line that overruns a std::array only if the library checks its indexes.
# Their words for the cause are then of no use, so the first ones are kept.
find_the_overrun() {
    local first_cause=$cause
    if [[ $cause == "array subscript value "* || $cause == "dereferencing a null pointer"* ]]; then
        compiles -D_GLIBCXX_ASSERTIONS || cause=$first_cause
    fi
}
