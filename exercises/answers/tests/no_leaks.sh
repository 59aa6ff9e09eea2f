#!/usr/bin/env bash
# no_leaks.sh: nothing that goes into a handout quotes the heart of an answer. The exercises are not
# read, since they may hold a learner's work. Exercise 12's answer is an example that the build needs.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/../../../tests/shell/expect.sh"
cd "$root"

for heart in 'i + 1 < heights' divisor_count 'pascal<N>' 'Limit / 20' "rank > '8'" 'made[n]' 'Text.letters' \
    'Rest..., First' '| ... |' 'Column < 8' 'concept has_size' 'hana::front(board)'; do
    grep -qF -- "$heart" exercises/answers/*.inc || fail "no answer holds '$heart'"
    expect_equal "$(grep -rlF -- "$heart" ./*.md bench cmake docs examples include scripts src static_checks tests)" ""
done
