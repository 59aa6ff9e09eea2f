# shellcheck shell=bash disable=SC2034,SC2154  # the variables are shared with lines.sh and guards.sh
# For scripts/one-file: prints a file, with headers in place of its #includes.

# Each file gets a number, whatever path it is reached by.
paths=()
times_pasted=()
times_open=()
once_macros=() # what stands for the file's #pragma once, if it has one

refuse() { fail "$path:$line_number: $*"; }

# paste_file PATH
paste_file() {
    local path=$1 number once line_number=0
    find_number
    once=${once_macros[number]:-}
    if [[ -n $once ]] && is_defined "$once"; then
        return 0
    fi
    refuse_the_endless
    refuse_what_is_not_text
    times_pasted[number]=$((${times_pasted[number]:-0} + 1))
    times_open[number]=$((${times_open[number]:-0} + 1))
    [[ -z $once ]] || echo "#ifndef $once"
    paste_lines <"$1"
    [[ -z $once ]] || echo "#endif"
    times_open[number]=$((times_open[number] - 1))
}

find_number() {
    for ((number = 0; number < ${#paths[@]}; number++)); do
        [[ ! $path -ef ${paths[number]} ]] || return 0
    done
    paths[number]=$path
}

refuse_the_endless() {
    ((${times_open[number]:-0} < 2)) ||
        fail "$path: it includes itself, or is included by a header that it includes, and no guard stops that"
    ((${times_pasted[number]:-0} < 100)) || fail "$path: it would have to be pasted over 100 times"
}

refuse_what_is_not_text() {
    if read -r -d '' _ <"$path"; then
        fail "$path: it holds a zero byte, as UTF-16 does. Save it as UTF-8"
    fi
}

paste_lines() {
    local text code directive argument macro skipping_at=0
    local depth=0 defined_before=() guard=() file_guard='' has_had_code='' defined_at_the_end=''
    while read_line; do
        split_directive
        [[ $code != *[![:space:]]* ]] || follow_guards
        is_left_out || paste_line
    done
    ((depth == 0)) || refuse "an #if has no #endif"
    defined=${defined_at_the_end:-$defined}
}

# When a file is pasted again, what stands under a guard that is sure to be defined is left out.
is_left_out() {
    if ((skipping_at > 0)); then
        if ((depth < skipping_at)) || [[ $depth == "$skipping_at" && $directive == el* ]]; then
            skipping_at=0
        fi
        ((skipping_at > 0))
    else
        if [[ $directive == if* && ${times_pasted[number]} != 1 ]] && is_defined "${guard[depth]:-?}"; then
            skipping_at=$depth
        fi
        return 1
    fi
}

paste_line() {
    local asks_for_a_file='__has_include[[:space:]]*\([[:space:]]*([^<[:space:]]|<queens/)'
    local pragma_operator='_Pragma[[:space:]]*\([[:space:]]*"once"'
    if [[ -n $directive && $argument =~ $asks_for_a_file ]]; then
        refuse "this __has_include would give another answer in one file"
    elif [[ $code =~ $pragma_operator ]]; then
        refuse "write #pragma once in place of this _Pragma"
    fi
    case $directive in
        include) paste_include ;;
        include_next | import | embed) refuse "#$directive cannot be put into one file" ;;
        pragma) paste_pragma ;;
        *) printf '%s' "$text" ;;
    esac
}

paste_pragma() {
    if [[ $macro == once ]]; then
        local name=${path##*/}
        once_macros[number]=QUEENS_ONCE_${number}_${name//[!A-Za-z0-9]/_}
        defined+="${once_macros[number]} "
        echo "#define ${once_macros[number]}"
    else
        printf '%s' "$text"
    fi
}

paste_include() {
    local quoted='^"([^"]+)"' angled='^<([^>]+)>'
    if [[ $argument =~ $quoted ]]; then
        paste_quoted "${BASH_REMATCH[1]}"
    elif [[ $argument =~ $angled ]]; then
        paste_angled "${BASH_REMATCH[1]}"
    else
        refuse "this #include does not spell out a file's name"
    fi
}

paste_quoted() {
    local beside=${path%"${path##*/}"}$1
    [[ $1 != /* ]] || beside=$1
    if [[ -e $beside && ! -d $beside ]]; then
        paste_header "$beside" "$1"
    elif [[ -f $root/include/$1 ]]; then
        paste_header "$root/include/$1" "$1"
    else
        echo "queens: $path:$line_number: '$1' is not found from this file, so its #include is left as it stands" >&2
        printf '%s' "$text"
    fi
}

paste_angled() {
    if [[ $1 == queens/* ]]; then paste_header "$root/include/$1" "$1"; else printf '%s' "$text"; fi
}

# paste_header PATH NAME
paste_header() {
    [[ -f $1 && -r $1 ]] || refuse "cannot read the file '$2'"
    paste_file "$1"
}
