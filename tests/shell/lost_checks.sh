#!/usr/bin/env bash
# lost_checks.sh COMPILER...: scripts/learn calls an exercise done only if the compiler has seen its checks.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"
rm -r exercises/*

# edited STATUS TEXT SED_COMMAND...: what learn says of a right answer, after these edits of the whole file.
# The answer is line 3, and the checks are lines 5 and 6.
edited() {
    made_up 1_one 8
    sed -i.old "$(printf '%s\n' "${@:3}")" "$file"
    learn "$1" scripts/learn
    expect_in "$said" "$2"
}
above() { printf '%si\\\n%s' "$@"; } # LINE TEXT
below() { printf '%sa\\\n%s' "$@"; }

lost() {
    edited 1 "$@"
    expect_in "$said" "git restore $file"
}
lost "lost its two EDIT lines" d
lost "lost its two EDIT lines" "/EDIT UP TO HERE/,\$d"
lost "should have 2, each a static_assert, and has 0" '/EDIT UP TO HERE/q'
lost "should have 2, each a static_assert, and has 1" 's|.*at least.*|/* & */|'
lost "and has 0" "$(below 3 '#define static_assert(...)')"

# hidden_by OPENING CLOSING: from the top of the file or from the answer, down over both checks or one.
hidden_by() {
    lost "and has 0" "$(above 1 "$1")" "$(below 6 "$2")"
    lost "and has 0" "$(below 3 "$1")" "$(below 6 "$2")"
    lost "and has 1" "$(below 3 "$1")" "$(below 5 "$2")"
    expect_in "$said" "close it above this line"
}
hidden_by '/*' '*/'
hidden_by '#if 0' '#endif'
hidden_by '#ifdef NOT_YET' '#endif'
hidden_by 'auto aside = R"(' ')";'

# Neither a static_assert in the answer nor one in a header stands in for a lost check.
lost "and has 1" "$(below 3 'static_assert(true);')" 6d
lost "and has 1" "$(above 1 '#include <array>')" 6d

# An old attempt may be put aside between the EDIT lines.
edited 0 "1 of 1 done" "$(below 2 '/* constexpr int n = 7; */')"
edited 0 "1 of 1 done" "$(below 2 '#if 0')" "$(below 2 'constexpr int n = 7;')" "$(below 2 '#endif')"

# What stops the preprocessor gets the compiler's own error.
edited 1 no_such_header "$(below 2 '#include <no_such_header>')"
expect_match "$said" "$file:3: .*(No such file|not found)"
edited 1 "$file:3: unterminated" "$(below 2 '/*')"
edited 1 "$file:3: unterminated" "$(below 2 '#if 0')"

printf '#!/bin/sh\ncase $* in *" -E "*) exit 4 ;; esac\nexec ./compiler "$@"\n' >cannot_count && chmod +x cannot_count
CXX=./cannot_count edited 2 "its checks could not be counted" ''
