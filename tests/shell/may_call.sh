#!/usr/bin/env bash
# may_call.sh COMPILER...: the section "What may I call?" of docs/at_work.md, and the tutorial on undefined
# behaviour. Newer compilers will differ, so only CI runs this, with the ones that the pages name.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compilers=("$@")

# refused_by PATTERN HEADERS BODY: by the compilers whose names match, and no others. It compiles as ordinary code.
refused_by() {
    local compiler status
    # shellcheck disable=SC2086  # several names
    { printf '#include <%s>\n' $2 && printf 'WHEN bool call() { %s }\nCHECK\n' "$3"; } >"$scratch/call.cpp"
    for compiler in "${compilers[@]}"; do
        if [[ ${compiler##*/} =~ $1 ]]; then status=1; else status=0; fi
        expect_status $status "$compiler" -std=c++20 -fsyntax-only -DWHEN=constexpr '-DCHECK=static_assert(call());' "$scratch/call.cpp"
    done
    "${compilers[0]}" -std=c++20 -fsyntax-only -DWHEN= -DCHECK= "$scratch/call.cpp"
}

refused_by nobody 'algorithm array' 'std::array a{3, 1, 2}; std::sort(a.begin(), a.end()); return a[0] == 1;'
refused_by . 'algorithm array' 'std::array a{3, 1, 2}; std::stable_sort(a.begin(), a.end()); return a[0] == 1;'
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
refused_by nobody 'bit cstdint' 'return std::bit_cast<std::uint32_t>(1.0F) == 0x3F800000;'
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

# A pointer, a reference and a view that dangle. GCC 16 is the one with no number after its name.
but_gcc_11_and_12='clang|g[+][+]$'
refused_by "$but_gcc_11_and_12" array 'const int* p = nullptr; { int n = 1; p = &n; } return *p == 1;'
refused_by "$but_gcc_11_and_12" algorithm 'const int& n = []() -> const int& { int a = 1; return std::max(a, a); }(); return n == 1;'
refused_by "$but_gcc_11_and_12" string_view 'std::string_view s; { char word[] = "cat"; s = word; } return s == "cat";'
