#!/usr/bin/env bash
# may_call.sh COMPILER...: the section "What may I call?" of docs/at_work.md. Newer compilers will take
# more, so only CI runs this, with the ones that the page names.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compilers=("$@")

# refused_by PATTERN HEADER BODY: by the compilers whose names match, and no others. It is fine at run time.
refused_by() {
    local compiler status
    printf '#include <array>\n#include <%s>\nWHEN bool call() { %s }\nCHECK\n' "$2" "$3" >"$scratch/call.cpp"
    for compiler in "${compilers[@]}"; do
        if [[ ${compiler##*/} =~ $1 ]]; then status=1; else status=0; fi
        expect_status $status "$compiler" -std=c++20 -fsyntax-only -DWHEN=constexpr '-DCHECK=static_assert(call());' "$scratch/call.cpp"
    done
    "${compilers[0]}" -std=c++20 -fsyntax-only -DWHEN= -DCHECK= "$scratch/call.cpp"
}

refused_by nobody algorithm 'std::array a{3, 1, 2}; std::sort(a.begin(), a.end()); return a[0] == 1;'
refused_by . algorithm 'std::array a{3, 1, 2}; std::stable_sort(a.begin(), a.end()); return a[0] == 1;'
refused_by clang cctype 'char c = "7"[0]; return std::isdigit(c) != 0;'
refused_by clang cstring 'const char* s = "cat"; return std::strcmp(s, "cat") == 0;'
refused_by clang cstring 'const char* s = "cat"; return std::strlen(s) == 3;'
refused_by nobody string_view 'std::string_view s = "cat"; return s == "cat" && s.compare("dog") < 0 && s.size() == 3;'
refused_by . charconv 'const char* s = "12"; int n = 0; std::from_chars(s, s + 2, n); return n == 12;'
refused_by clang cstdlib 'int n = -2; return std::abs(n) == 2;'
refused_by clang cmath 'double x = 4; return std::sqrt(x) == 2;'
for call in 'sin(x)' 'cos(x)' 'exp(x)' 'log(x)' 'pow(x, x)' 'floor(x)' 'round(x)'; do
    refused_by clang cmath "double x = 1.5; return std::$call > 0;"
done
refused_by . cstring 'int a[2]{1, 1}; std::memset(a, 0, sizeof a); return a[0] == 0;'
refused_by . cstdint 'union { float f; std::uint32_t u; } both{1}; return both.u != 0;'
refused_by nobody bit 'return std::bit_cast<unsigned>(1.0F) == 0x3F800000;'
refused_by . bitset 'std::bitset<8> b; b.set(1); return b[1];'
refused_by . bitset 'std::bitset<8> b(2); return b[1];'
refused_by nobody bitset 'const std::bitset<8> b(2); return b[1];'
refused_by . functional 'std::function<bool()> f = [] { return true; }; return f();'
refused_by 'g[+][+]-11' vector 'std::vector<int> v; v.push_back(1); return v.size() == 1;'
refused_by 'g[+][+]-11|clang' string 'std::string s = "ab"; s += "c"; return s.size() == 3;'

suits='{ clubs, diamonds, hearts, spades }; int n = 0;'
past_the_last='for (suit s = clubs; s <= spades; s = static_cast<suit>(s + 1)) ++n; return n == 4;'
refused_by 'clang[+][+]-(19|22)' array "enum suit $suits $past_the_last"
refused_by nobody array "enum suit : int $suits $past_the_last"
refused_by nobody array "enum suit $suits for (int k = clubs; k <= spades; ++k) n += static_cast<suit>(k); return n == 6;"
