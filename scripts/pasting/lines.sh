# shellcheck shell=bash disable=SC2034  # the variables are shared with paste.sh and guards.sh
# For scripts/one-file: reads C++ as the preprocessor does, so that an #include in a comment or in a
# string is not taken for one.

# Reads one line, with all that a backslash, a comment or a raw string carries it on to. Sets `text`
# to that as it stands, and `code` to the same without its comments. Fails at the end of the file.
read_line() {
    local joined closer='' # what would end the comment or raw string that is open
    text='' code=''
    while read_joined_line; do
        scan "$joined"
        [[ -n $closer ]] || return 0
    done
    [[ -z $closer ]] || refuse "the file ends inside a comment or a raw string"
    return 1
}

read_joined_line() {
    local piece backslash='\\[[:space:]]*$'
    joined=''
    while IFS= read -r piece || [[ -n $piece ]]; do
        line_number=$((line_number + 1))
        ((line_number > 1)) || piece=${piece#$'\xEF\xBB\xBF'} # a byte-order mark
        [[ $piece != *$'\r'[!$'\r']* ]] || refuse "a line ends in a CR alone: save the file with LF or CRLF"
        text+=$piece$'\n'
        if [[ ! $piece =~ $backslash ]]; then
            joined+=$piece
            return 0
        fi
        joined+=${piece%\\*}
    done
    [[ -z $joined ]] || refuse "the file ends with a backslash"
    return 1
}

# Adds a line to `code`, and keeps `closer` up to date.
scan() {
    local rest=$1 plain='^[[:space:]]*[^[:space:]/#%]'
    if [[ -z $closer && $rest =~ $plain && $rest != *'/*'* && $rest != *'R"'* ]]; then
        code+=$rest # no directive, and it can leave nothing open: so it need not be taken apart
        return 0
    fi
    while [[ -n $rest ]]; do
        if [[ -n $closer ]]; then skip_to_closer; else take_token; fi
    done
}

skip_to_closer() {
    local inside=${rest%%"$closer"*}
    if [[ $inside != "$rest" ]]; then
        rest=${rest:${#inside}+${#closer}} closer=''
    else
        rest=''
    fi
}

take_token() {
    local raw_string='^(u8|u|U|L)?R"([^()[:space:]]*)\('
    local name='[A-Za-z_][A-Za-z0-9_]*' number="[0-9]('?[A-Za-z0-9_.])*"
    local string='"([^"\\]|\\.)*"?' character="'([^'\\\\]|\\\\.)*'?"
    local plain="[^\"'/]*[^A-Za-z0-9_.\"'/]" # many tokens at once, or a long macro would take minutes
    local token="^($name|$number|$string|$character|$plain|.)"
    if [[ $rest == //* ]]; then
        rest=''
    elif [[ $rest == '/*'* ]]; then
        code+=' ' closer='*/' rest=${rest:2}
    elif [[ $rest =~ $raw_string ]]; then
        code+='""' closer=")${BASH_REMATCH[2]}\"" rest=${rest:${#BASH_REMATCH[0]}}
    elif [[ $rest =~ $token ]]; then
        code+=${BASH_REMATCH[0]} rest=${rest:${#BASH_REMATCH[0]}}
    else
        refuse "cannot make sense of this line"
    fi
}

# From `code`, sets `directive`, `argument`, and `macro`, the name that the argument begins with. For
# a line that is no directive, all are empty.
split_directive() {
    local pattern='^[[:space:]]*(#|%:)[[:space:]]*([a-z_]+)[[:space:]]*(([A-Za-z0-9_]*).*)'
    directive='' argument='' macro=''
    if [[ $code =~ $pattern ]]; then
        directive=${BASH_REMATCH[2]} argument=${BASH_REMATCH[3]} macro=${BASH_REMATCH[4]}
    fi
}
