# shellcheck shell=bash
# What the scripts share: where things are, and how to get what is missing. Source it.
# Nothing here reads standard input or writes to standard output: those are the program's.

unset CDPATH  # with it, cd may go elsewhere, and prints where
root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${QUEENS_BUILD_DIR:-$root/build}
# shellcheck disable=SC2034  # for the scripts that source this
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

say() { echo "queens: $*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

is_debian_or_ubuntu() { have apt-get && grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; }

# The Debian or Ubuntu package that gives a dependency.
package_for() {
    case $1 in
        "a C++20 compiler") echo g++ ;;
        CMake) echo cmake ;;
        Boost) echo libboost-dev ;;
        Catch2) if apt-cache show libcatch2-dev >/dev/null 2>&1; then echo libcatch2-dev; else echo catch2; fi ;;
        xmllint) echo libxml2-utils ;;
        *) echo "$1" ;;
    esac
}

# install_missing DEPENDENCY...: installs them on Debian and Ubuntu; elsewhere, names them and stops.
install_missing() {
    [[ $# -gt 0 ]] || return 0
    local names apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600) packages=() dependency
    names=$(printf '%s, ' "$@")
    names=${names%, }
    is_debian_or_ubuntu || fail "missing: $names. Install what is missing and run this again."
    if [[ $(id -u) != 0 ]]; then
        have sudo || fail "missing: $names. Installing needs root, and there is no sudo."
        apt=(sudo "${apt[@]}")
    fi
    say "missing: $names. Installing with apt-get."
    # One unreachable source makes an update fail, yet the install may well work.
    "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying the lists that are here."
    for dependency; do packages+=("$(package_for "$dependency")"); done
    "${apt[@]}" install -y --no-install-recommends "${packages[@]}" </dev/null >&2 ||
        fail "could not install: ${packages[*]}"
}

install_build_tools() {
    local missing=()
    [[ -n ${CXX:-} ]] || have c++ || have g++ || have clang++ || missing+=("a C++20 compiler")
    have cmake || missing+=(CMake)
    [[ -n ${CMAKE_GENERATOR:-} ]] || have make || missing+=(make)
    install_missing ${missing[@]+"${missing[@]}"}
}

cache=$build/CMakeCache.txt
cached() { [[ ! -f $cache ]] || sed -n "s/^$1:[A-Z]*=//p" "$cache"; }

# The one to build and test, where a generator has several.
configuration() {
    local all
    all=$(cached CMAKE_CONFIGURATION_TYPES)
    echo "${all%%;*}"
}

# build ARGUMENTS...: has building/build.sh do that, when no other script is building in the same folder.
build() {
    local command
    install_build_tools
    [[ $(cached CMAKE_PROJECT_NAME) =~ ^(queens)?$ ]] || fail "$build is the build folder of another project"
    [[ $build == /* ]] || build=$PWD/$build
    command=$(printf '%q ' "$BASH" "$root/scripts/building/build.sh" "$@")
    [[ $(QUEENS_BUILD_DIR=$build QUEENS_COMMAND=$command cmake -P "$root/scripts/building/locked.cmake" </dev/null) == built ]]
}
