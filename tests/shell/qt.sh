#!/usr/bin/env bash
# qt.sh COMPILER GCC_16: every header, working example and answered exercise compiles after the real <QObject>.
# It needs Debian's qtbase5-dev, so only CI runs it. GCC_16 is for the one example that no other compiler takes.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cd "$root"
qt=$(qmake -query QT_INSTALL_HEADERS)
flags=(-Iinclude -isystem "$qt" -isystem "$qt/QtCore" -fPIC -fsyntax-only -Wall -Werror -DCURED -include QObject)
compile=("$1" -std=c++20 "${flags[@]}" -x c++)

{
    find include/queens examples -name '*.hpp' | sed 's/.*/#include "&"/'
    echo 'static_assert(queens::solutions<8>.size() == 92 && cubes.size() == 99);'
} | "${compile[@]}" -

find examples -name '*.cpp' ! -name cxx26.cpp -print0 | xargs -0 "${compile[@]}"
"$2" -std=c++26 -freflection "${flags[@]}" examples/standards/cxx26.cpp

for answer in exercises/answers/*.inc; do
    exercise=exercises/$(basename "$answer" .inc).cpp
    { sed '/EDIT FROM HERE/q' "$exercise" && cat "$answer" && sed '1,/EDIT UP TO HERE/d' "$exercise"; } | "${compile[@]}" -
done

# Qt's macro is really there: with the one name that the course avoids, the table is empty.
{
    sed '/^#pragma once/d; s/\badd\b/emit/' examples/at_work/cubes.hpp
    echo 'static_assert(cubes.empty());'
} | "${compile[@]}" -w -
