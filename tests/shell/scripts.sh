#!/usr/bin/env bash
# scripts.sh: scripts/run, check and test always use the checkout that they are in. To be quick, the
# checkout here has the real scripts and top-level CMake around a program that prints one word.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
unset QUEENS_BUILD_DIR
cd "$scratch"
without_readlink_f

mkdir -p origin/{src,static_checks,tests}
cp -R "$root"/{.gitattributes,CMakeLists.txt,cmake,scripts} origin
sed -i.old '/queens_leave_out(Boost/d' origin/CMakeLists.txt
touch origin/static_checks/CMakeLists.txt
echo 'add_test(NAME runs COMMAND queens)' >origin/tests/CMakeLists.txt
{ echo 'add_executable(queens main.cpp)' && grep RUNTIME_OUTPUT "$root/src/CMakeLists.txt"; } >origin/src/CMakeLists.txt
echo 'add_executable(queens-check main.cpp)' >>origin/src/CMakeLists.txt
grep RUNTIME_OUTPUT "$root/src/check/CMakeLists.txt" >>origin/src/CMakeLists.txt
write_program() { printf '#include <stdio.h>\nint main() { puts(%s); }\n' "$2" >"$1/src/main.cpp"; }
write_program origin '"first"'
git init -q origin
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m "The source"

git clone -q -c core.autocrlf=true origin first
expect_equal "$(first/scripts/run 2>&1)" $'queens: the compiler is solving the puzzle, which takes about five seconds.\nfirst'
expect_equal "$(first/scripts/run 2>&1)" first
ln -s first/scripts/run link
expect_equal "$(./link 2>&1)" first
mkdir -p elsewhere/deep && ln -s "$scratch/first/scripts" elsewhere/deep/scripts && ln -s deep/scripts/run elsewhere/chain
expect_equal "$(elsewhere/chain 2>&1)" first
ln -s ../first elsewhere/checkout
expect_equal "$(cd elsewhere/checkout && scripts/run 2>&1)" first
said=$(cd elsewhere/checkout && scripts/test 2>&1)
expect_in "$(tail -n 1 <<<"$said")" "scripts/test -DQUEENS_MAINTAINER_TESTS=ON"
mkdir -p decoy/first/scripts
expect_equal "$(CDPATH=$scratch/decoy first/scripts/run 2>&1)" first

cp -a first copy
write_program copy '"copy"'
echo kept >copy/build/notes.txt
expect_equal "$(copy/scripts/run)" copy
expect_equal "$(first/scripts/run 2>&1)" first
mv copy moved
ln -s moved/scripts/test test_link
./test_link
expect_equal "$(moved/scripts/run 2>&1)" copy
rm moved/build/CMakeCache.txt
expect_equal "$(moved/scripts/run)" copy
expect_equal "$(<moved/build/notes.txt)" kept

# A compiler that is not there, one that cannot compile the program, and one that is only different.
compiler() { printf '#!/bin/sh\nexec %s %s "$@"\n' "$CXX" "$2" >"$1" && chmod +x "$1"; }
compiler wrong -Dputs=0
compiler other -DWORD
mkdir default && compiler default/c++ ""
for wrong in no-such-compiler "$scratch/wrong"; do
    expect_status 1 env CXX="$wrong" moved/scripts/run
    [[ $errors == *"CMake Error"*"queens: CMake failed" || $errors == *"main.cpp:"*"error: "*"queens: the build failed" ]] ||
        fail "the cause is not shown: $errors"
    expect_status 1 env CXX="$wrong" moved/scripts/test
    expect_status 2 env CXX="$wrong" moved/scripts/check
    expect_equal "$(env -u CXX PATH="$scratch/default:$PATH" moved/scripts/run)" copy
done
write_program moved $'\n#ifdef WORD\n"other"\n#else\n"same"\n#endif\n'
expect_equal "$(moved/scripts/run)" same
expect_equal "$(CXX=$scratch/other moved/scripts/run)" other
expect_equal "$(env -u CXX moved/scripts/run 2>&1)" other

# Scripts that start together take turns.
git clone -q origin together
together/scripts/run >said_1 &
together/scripts/run >said_2 &
together/scripts/check >said_3 &
wait
expect_equal "$(cat said_? | xargs)" "first first first"

# A build that is killed, here while its compiler hangs, leaves nothing to wait for.
mkfifo started
printf '#!/bin/sh\n[ ! -e %s ] || { echo >%s; sleep 600; }\nexec %s "$@"\n' "$scratch/hang" "$scratch/started" "$CXX" >hangs
chmod +x hangs
touch hang
set -m # so that the job has a process group of its own
CXX=$scratch/hangs together/scripts/run &
set +m
read -r <started
kill -KILL -- -$!
rm hang
expect_equal "$(CXX=$scratch/hangs together/scripts/run)" first

# A disk that has no locks, as some NFS homes do.
if [[ $(uname) == Linux ]]; then
    $CXX -shared -fPIC -x c++ - -o no_locks.so -ldl <<'END'
#include <dlfcn.h>
#include <errno.h>
#include <linux/fcntl.h>
extern "C" int fcntl(int file, int command, void* argument) {
    if (command != F_SETLK && command != F_SETLKW) {
        return reinterpret_cast<int (*)(int, int, ...)>(dlsym(RTLD_NEXT, "fcntl"))(file, command, argument);
    }
    errno = ENOLCK;
    return -1;
}
extern "C" int fcntl64(int file, int command, void* argument) { return fcntl(file, command, argument); }
END
    echo 'file(LOCK a.lock)' >locks.cmake
    ! LD_PRELOAD=$scratch/no_locks.so cmake -P locks.cmake 2>/dev/null || fail "the disk still has locks"
    git clone -q origin unlocked
    expect_equal "$(LD_PRELOAD=$scratch/no_locks.so unlocked/scripts/run)" first
    expect_equal "$(LD_PRELOAD=$scratch/no_locks.so unlocked/scripts/check)" first
fi

mkdir foreign
echo CMAKE_PROJECT_NAME:STATIC=theirs >foreign/CMakeCache.txt
expect_status 1 env QUEENS_BUILD_DIR=foreign moved/scripts/run
expect_in "$errors" "another project"
expect_status 2 env QUEENS_BUILD_DIR=foreign moved/scripts/check
[[ -s foreign/CMakeCache.txt ]] || fail "another project's cache was deleted"
