#!/usr/bin/env bash
# build.sh program TARGET | everything CMAKE_OPTIONS...: the work of setup.sh's `build`, which holds the lock.
# Its only standard output is the word "built", at the end.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

failed=$build/CMakeFiles/queens-failed # there from a failed build to the next good one

# A CMake cache keeps the paths and the compiler that it was made with. If this checkout was copied
# or moved, or CXX has changed, start again. An unset CXX keeps the last compiler, unless that failed.
forget_stale_build() {
    [[ -f $cache ]] || return 0
    if [[ ! $(cached CMAKE_HOME_DIRECTORY) -ef $root || ! $(cached CMAKE_CACHEFILE_DIR) -ef $build ]]; then
        say "$build was made in another place. Configuring it afresh, with the default options."
    elif [[ $(cached QUEENS_CXX) != "${CXX:-}" && (-n ${CXX:-} || -e $failed) ]]; then
        say "CXX has changed. Configuring $build afresh, with the default options."
    else
        return 0
    fi
    rm -rf "$cache" "$build/CMakeFiles"
}

give_up() { mkdir -p "${failed%/*}" && : >"$failed"; fail "$@"; }

configure() { cmake -S "$root" -B "$build" "$@" >&2 || give_up "CMake failed"; }

compile() {
    cmake --build "$build" --config "$(configuration)" --parallel "$jobs" --target "$1" >&2 || give_up "the build failed"
    rm -f "$failed"
}

# Passes the build's output on, and says one line if that shows the compiler at work.
announce() {
    local line said='' time="about five seconds"
    while IFS= read -r line; do
        printf '%s\n' "$line"
        if [[ -z $said && $line == *Building* ]]; then
            [[ $(cached QUEENS_MAX_SIZE) == [89] ]] || time="up to three minutes"
            say "the compiler is solving the puzzle, which takes $time."
            said=yes
        fi
    done
}

# One program. The build's output is shown only if it fails.
program() {
    local log
    if ! log=$({ [[ -f $cache && -x $build/$1 && ! -e $failed ]] || configure; compile "$1"; } 2>&1 | announce); then
        printf '%s\n' "$log" >&2
        exit 1
    fi
}

# All that there is, with nothing left out for want of a dependency.
everything() {
    configure "$@"
    if [[ -s $build/missing.txt ]]; then
        # shellcheck disable=SC2046  # one word a dependency
        install_missing $(cat "$build/missing.txt")
        configure "$@"
    fi
    [[ ! -s $build/missing.txt ]] || fail "CMake still cannot find: $(xargs <"$build/missing.txt")"
    compile all
}

forget_stale_build
"$@"
echo built
