#!/usr/bin/env bash
# svg.sh PROGRAM XMLLINT: an XML parser takes each picture, and finds every queen on it.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
queens=$1
xmllint=$2

queens_on() { "$queens" "$@" --format "$format" | "$xmllint" --xpath 'count(//*[@class="queen"])' -; }

for format in svg animation; do
    expect_equal "$(queens_on 2)" 0
    expect_equal "$(queens_on 1)" 1
    expect_equal "$(queens_on 8 --dominate)" 5
    expect_equal "$(queens_on 8 --class 1)" $((8 * 8))
    expect_equal "$(queens_on 8 --distinct)" $((12 * 8))
    expect_equal "$(queens_on 8 --dominate --all)" $((728 * 5))
    expect_equal "$(queens_on 4 --steps)" $((4 * 1 + 6 * 2 + 4 * 3 + 2 * 4))
done
