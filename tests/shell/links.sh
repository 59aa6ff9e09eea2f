#!/usr/bin/env bash
# links.sh COMPILER...: scripts/learn and scripts/one-file, reached through symbolic links.
# scripts.sh does the same for scripts/run and scripts/test.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"
without_readlink_f
CXX=$scratch/compiler
rm -r exercises/*
made_up 1_one 7
echo '#include <queens/table.hpp>' >user.cpp
mkdir -p elsewhere/deep
ln -s .. elsewhere/checkout
ln -s "$scratch/scripts" elsewhere/deep/scripts
ln -s deep/scripts/learn elsewhere/learn
ln -s deep/scripts/one-file elsewhere/one-file

cd elsewhere/checkout || exit
for folder in scripts elsewhere elsewhere/deep/scripts "$PWD/scripts"; do
    learn 1 "$folder/learn" 1
    expect_in "$said" $'\nexercises/1_one.cpp:5: '
    expect_in "$said" " -Iinclude -fsyntax-only exercises/1_one.cpp"
    expect_in "$("$folder/one-file" user.cpp)" "#define QUEENS_TABLE_HPP"
done
