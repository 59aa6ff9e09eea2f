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
#   notes, note_lines   what the compiler says next about it, as two arrays
#   call_lines          the calls that led there, innermost first
#   use_lines           where the constants and templates on the way were named, innermost first
read_messages() {
    local message kind text line in_warning='' last=''
    local located=':([0-9]+)(:[0-9]+)?: +(fatal )?((error|warning|note): +)?(.*)' bulleted='^ +• (.*)'
    cause='' cause_line='' first_error='' notes=() note_lines=() call_lines='' use_lines=''
    while IFS= read -r message; do
        if [[ $message =~ $bulleted ]]; then # a note of GCC 16's
            kind=note text=${BASH_REMATCH[1]} line=''
        elif [[ $message != ' '* && $message =~ $located ]]; then
            kind=${BASH_REMATCH[5]:-context} text=${BASH_REMATCH[6]} line=${BASH_REMATCH[1]}
            [[ $message == "$file:$line:"* ]] || line=''
            [[ $text != *"[-Winvalid-constexpr]" ]] || kind=error # GCC 16 does not give this cause again
        else
            continue # such as a quotation of the source
        fi
        if [[ -n $cause && $kind != note && $last != *: ]]; then
            break # the next fault, since the last message did not end in a colon
        elif [[ $kind == warning ]]; then
            in_warning=yes call_lines='' use_lines=''
        elif [[ $kind != note || -z $in_warning ]]; then
            in_warning=''
            take_message
        fi
    done <<<"$1"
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
    elif [[ $text != *: && $text != "there "*" candidate"* && (-n $line || $text != *"declared here") ]]; then
        notes+=("$text") note_lines+=("$line")
    fi
    last=$text
}

# Whether a message says that something failed, or how the compiler came to it, but not why.
only_leads_on() {
    case $1 in
        "non-constant condition"* | *"function because:") ;;
        *"must be initialized by a constant"* | *"not an integral constant expression") ;;
        *"never produces a constant"* | *"template argument is not a constant expression") ;;
        "call to consteval function"* | *"condition is not a constant expression") ;;
        "in instantiation of"* | "while "* | "(skipping"*) ;;
        *"too slow? It runs for"* | *"runs_when_smaller<"* | *"is_right<"*"evaluates to false") ;;
        *) return 1 ;;
    esac
}

# The innermost line on the way to the cause that the learner may edit, or else just the innermost.
faulty_line() {
    local line first=''
    for line in $(recursive_call) $cause_line $call_lines ${note_lines[0]:-} $use_lines; do
        if is_editable "$line"; then
            echo "$line"
            return
        fi
        first=${first:-$line}
    done
    echo "$first"
}

# Where the calls went too deep, the line that stands twice running among them.
recursive_call() { ! is_too_deep "$cause" || tr -s ' ' '\n' <<<"$call_lines" | uniq -d; }

# The outermost line on that way that is below the EDIT lines, if one is.
outermost_line() {
    local line outermost=''
    for line in $cause_line $call_lines $use_lines; do
        ((line <= edit_to)) || outermost=$line
    done
    echo "$outermost"
}

# With -Wfatal-errors, GCC stops before the notes on its error. It has none on the budget.
lacks_its_notes() { [[ $messages == *"due to -Wfatal-errors"* ]] && ! is_over_budget "$cause"; }

# Before GCC 14, the line that overruns a std::array is named only if the library checks its indexes.
# The words for the cause are then of no use, so the first ones are kept.
find_the_overrun() {
    local first_cause=$cause
    if [[ $cause == "array subscript value "* || $cause == "dereferencing a null pointer"* ]]; then
        compiles -D_GLIBCXX_ASSERTIONS || cause=$first_cause notes=() note_lines=()
    fi
}
