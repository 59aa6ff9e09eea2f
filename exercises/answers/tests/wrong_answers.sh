#!/usr/bin/env bash
# wrong_answers.sh COMPILER...: for a wrong answer, scripts/learn shows the faulty line and the cause.
# shellcheck source=exercises/answers/tests/answer.sh
source "$(dirname "$0")/answer.sh" "$@"

# blames K LINE PATTERN: for what has been typed in. LINE is text from the line that must come first.
# The pattern has GCC's words and Clang's, where they differ.
blames() {
    local number
    : >compiled
    learn 1 scripts/learn "$1"
    expect_in "$said" "0 of 1 done. Next, edit between the EDIT lines of $file"
    number=$(sed -n "3s|^$file:\([0-9]*\): .*|\1|p" <<<"$said")
    [[ -n $number && $(sed -n "${number}p" "$file") =~ $2 ]] || fail "'$2' is not the line in: $said"
    expect_match "$said" "$3"
    expect_not_in "$said" "too slow"
    expect_in "$said" "$CXX -std=c++20 -Iinclude -fsyntax-only $file"
}

# refused K SED_COMMAND LINE PATTERN: for the stored answer, after an edit.
refused() { answer "$1" "$2" && blames "$1" "$3" "$4"; }

# unexplained K SED_COMMAND LINE PATTERN: the compiler's own words are all that can be trusted, so none are added.
unexplained() {
    refused "$@"
    expect_match "$(sed -n 5p <<<"$said")" '^$|note: '
}

# How often the exercise was compiled, and with which limit on errors.
limits_used() { grep -F "$file" compiled | grep -oE 'fatal-errors|max-errors' | xargs; }

overrun='out of bounds: past the end'
size_0='under "A null pointer, or an array of size 0"'
refused 1 's/i + 1 </i </' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\] > heights\[i\]/heights[i] > heights[i - 1]/' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\]/heights.at(i + 2)/' 'if .heights' "$overrun"
refused 1 's/++rises;/std::printf("up");/' printf 'Nothing can be printed.*The usual causes'
refused 1 's/^constexpr int/int/' '^int count_rises' 'under "Reading the error"'
unexplained 1 's/++rises;/++rises/' '[+][+]rises' "expected ';'"
unexplained 1 's/^        }$//' 'count_rises' 'before its definition|undefined function'
refused 1 's/\] > h/] >= h/' ^static_assert 'fails: 5, 4, 4, 2, 3 has just one step up'
refused 1 's/++rises;/rises += 2147483647;/' 'rises|count_rises' 'under "A signed overflow"'
unexplained 1 's/++rises;/rises += 1 \/ rises;/' '1 / rises' 'zero|1 / 0'

# GCC has the same words for all of these. So learn names the section, and adds no word of its own.
not_usable() {
    refused "$@"
    expect_equal "$(sed -n 5p <<<"$said")" 'docs/errors.md has such a message, under "A value that is not usable".'
}
not_usable 1 's/^constexpr int/int step = 1; &/; s/++rises/rises += step/' 'step|^}' "'int step' is not const|non-const variable 'step'"
as_a_global='s/    int rises = 0;//; s/^constexpr int/int rises = 0; &/'
not_usable 1 "$as_a_global" 'rises|^}' "'int rises' is not const|cannot modify"
not_usable 1 "$as_a_global; s/++rises/rises = 1/; s/return rises/return 3/" 'rises' "modification|cannot modify"
not_usable 1 's/int rises = 0/int rises/' 'rises;' "'int rises' is not const|increment of uninitialized"
not_usable 1 's/int rises = 0/int rises/; s/++rises/rises = rises + 1/' 'rises' "is not const|read of uninitialized"
not_usable 2 's/std::array<int, divisor_count<N>>/std::size_t n = 2; std::array<int, n>/' 'int, n>' 'is not const|non-const'
not_usable 2 's/std::array<int, divisor_count<N>>/int n = 2; const int size = n; std::array<int, size>/' 'int, size>' \
    'not initialized with a constant|initializer of'
not_usable 3 's/^constexpr auto rows/const auto rows/' rows "not declared 'constexpr'|non-constexpr variable"

# No name that the learner chose is taken for the compiler's.
for name in printf_ queen_off_the_board depth; do
    unexplained 1 "s/return rises/return $name/" "return $name" 'not declared|undeclared'
done

refused 2 's/divisor_count<N>>/N>/' 'divisors<7>' 'fails: 7 has 2 divisors'
[[ $("$CXX" -fsyntax-only "$file" 2>&1) != *"7 == 2"* ]] || expect_in "$said" "7 == 2" # older compilers show no values
refused 2 's/table\[next++\]/table[++next]/' '[+][+]next' "$overrun"
refused 2 's/find_divisors(N,/find_divisors(N % 1000,/' 5040 'fails: 5040 has 60 divisors'

for type in char std::uint16_t; do
    refused 2 "1s/^/#include <cstdint>\n/; s/array<int/array<$type/" "65'537" 'fails: the last divisor'
done
refused 2 's/\[&found\](int)/[found](int) mutable/' 'table.next|divisors' "$size_0"

# The slips in [] { ... }().
refused 2 '1s/^/#include <vector>\n/; /std::array/s/.*/std::vector<int> table;/; s/table.next++. = divisor/table.push_back(divisor)/' \
    divisors 'A std::vector cannot be the result|non-literal|not literal'
refused 2 '/return table/d' 'divisors =' 'returns nothing.*Three slips'
refused 2 '/return found/d' 'divisor_count =|^}' 'returns nothing'
refused 2 '/return table/,/^}/s/^}();/};/' 'divisors<7>' 'never called'
refused 6 's/^}();/};/' 'table' 'never called'

refused 3 's/rows\[n\]/pascal<n>/' 'pascal<n>' 'under "An argument used as a constant"'
refused 3 's/sequence<30>/sequence<29>/' 'rows.n.' "$overrun"
refused 3 's/return rows\[n\];/return n == 17 ? rows[17] : rows[29].first(n + 1);/' has_tables 'pascal<n> itself'

refused 4 's/Limit \/ 20/Limit/; s/int, 20/int, 1/' find_primes 'used up its budget'
refused 4 's/{ ++found; }/{ while (found == 0) {} }/' 'found == 0' 'a loop never ends'
expect_equal "$(limits_used)" fatal-errors

for edit in '' 's/ int sq/ auto sq/' 's/char rank/int rank/' 's/char file/const char\& file/' 's/char rank/&, int = 0/'; do
    refused 5 "s/consteval/constexpr/; $edit" runs_at_run_time 'must be consteval'
done
refused 5 's/consteval/constexpr/; s/char file, char rank/auto file, int rank/' has_a_type 'are two chars'
refused 5 "s/rank > '8'/rank > 8/; s/the_square_is_off/queen_off/" '  queen_off' 'under "Reading the error"'
expect_not_in "$said" "A queen is"
refused 5 "s/file < 'a'/file <= 'A'/" compiles "fails: the file just before 'a'"
refused 5 "s/file < 'a'/file - 'a' + (rank - '1') * 8 < 0/" compiles "fails: the file just before 'a'"
refused 5 "s/ || rank < '1'//" compiles "fails: rank '0' is off the board"
refused 5 "s/ || rank < '1'//; s/consteval int/consteval unsigned/" compiles "fails: rank '0' is off the board"

refused 6 's/return made;/std::swap(made[0], made[255]); &/' 'table.0.' 'fails: the first byte'
refused 6 's/static //' table 'only a static table'
refused 6 's/n < made.size()/n <= made.size()/' 'made.n. = ' "$overrun"
refused 6 's/std::array<unsigned, 256> made{};/& int plain[255]{};/; s/for (int bit/plain[n] = 1; &/' 'plain.n.' "$overrun"

unexplained 7 's/<text Text>/<std::string_view Text>/' 'string_view Text' 'not public'
unexplained 7 's/constexpr text(/text(/' 'text' "no 'constexpr' constructor|no constexpr constructor"
unexplained 7 's/(&literal)/literal/' 'text|digits' "couldn't (deduce|infer)|could not match"
refused 7 "s/letter - '0'/letter/" '0 to 9' 'fails: the items must be the numbers 0, 9 and 2'
refused 7 's/std::array<int, .*> table/std::array<int, 0> table/' 'table.next' "$size_0"
refused 7 "s/<= '9'/<= ':'/" '"/:"' 'neither is a digit'
refused 7 "s/>= '0'/>= '\\/'/" '"/:"' 'neither is a digit'

refused 8 's/<class First.*/<>/; s/First, Rest.../int, int/; s/Rest..., First/int, int/' king 'of any type'
refused 8 's/^template/template <> struct rotated<list<>> { using type = void; }; &/' 'list<>' 'fails: the empty list'
refused 8 's/^template/template <class One> struct rotated<list<One>> { using type = One; }; &/' 'list<king>' 'fails: a list of one'
unexplained 8 's/list<Rest..., First>/list<Rest, First>/' 'Rest, First' 'not expanded|unexpanded'

refused 9 's/0U | ... | (1U << Column)/(1U << Column) | .../' 'taken =' 'a value to start from'
unexplained 9 's/(1U << Column)/1U << Column/' 'taken =' fold
refused 9 's/Column >= 0 && Column < 8/unsigned{Column} < 8/' 'on_board =' narrow
unexplained 9 '1s/^/int main() { return 0; } /' 'return 0' redefinition
expect_not_in "$said" check
refused 9 's/(1U << Column)/(1U << Column % 7)/' 'taken<7>' 'fails: the last column'
refused 9 's/Column < 8/Column <= 8/' '0, 8, 3' 'fails: 8 is not on the board'
refused 9 's/Column >= 0 && //' '1, 2, -1' 'fails: -1 is not on the board'

refused 10 's/if constexpr/if/' 'return item.size' "member 'size'|not a structure"
refused 10 's/item.size(); };/item.size; };/' ^static_assert 'fails: .size.. can be called on a std::array'
refused 10 's/return item.size()/& > 0 ? item.size() : 1/' 'crowd.0' 'fails: an empty crowd'
refused 10 's/^concept/constexpr bool/' 'has_size T' 'has_size|template parameter'
refused 10 's/return item.size()/return sizeof item \/ sizeof(int)/' crowd 'fails: the length of a crowd'

if has_boost "$CXX"; then
    unexplained 11 's/hana::int_c<2>/2/' hana::filter 'no match'
    unexplained 11 's/{ return/{/' hana::filter 'no match'
    refused 11 's/front(board) </back(board) >=/' 'make_tuple' 'column 0 or 1'
    refused 11 's/ < hana/ > hana/' 'make_tuple' 'column 0 or 1'
fi

refused 12 's/constexpr void place/void place/' 'place.queens::board.N' 'void place.queens::board placed'
refused 12 's/static constexpr void solve/constexpr void solve/' verify 'fails: not a solver'
refused 12 's/add(placed)/add(row)/' verify 'must add a queens::board'
refused 12 's/column < placed.size()/column <= placed.size()/' with_queen 'off the board. Rows'
refused 12 's/place(queens::board(N), 0, add);/& if (N == 2) add(queens::board(2));/' 'verify<mine, 2>' 'too few queens'
refused 12 's/row + 1, add/row, add/' with_queen 'has a queen already'
refused 12 's/placed.with_queen({row, column}), row + 1/placed, row/' 'place.placed, row' 'never ends'
refused 12 's/++column/column += 0/' 'column|is_free' 'a loop never ends'
expect_equal "$(limits_used)" fatal-errors

refused 12 's/^            add(placed);/auto again = [](auto\& self) { if (false) self(self); }; again(again);/' again \
    'under "A search that calls itself"'

# These run for N = 4, so verify says that they may only be slow.
refused 12 's/bool is_free = true/bool seen[4]{}; bool* marks = seen; bool is_free = !marks[column]/' marks "$overrun"
refused 12 's/bool is_free = true/std::array<bool, 4> seen{}; bool is_free = !seen[column]/' seen "$overrun"

# shows_board SED_COMMAND FAULT COLUMNS
shows_board() { refused 12 "$1" 'verify<mine, 4>' "fails: $2.*row by row: $3"$'\n'; }
shows_board 's/!queens::attacks(.*/placed.column_of(above) != column \&\& placed.column_of(above) - above != column - row;/' \
    attacking '2, 4, 3, 1'
expect_in "$said" $'    x Q x x\n    x x x Q\n    x x Q x\n    Q x x x\n'
shows_board 's/add(placed);//' missing '2, 4, 1, 3'
shows_board 's/add(placed);/& &/' repeated '2, 4, 1, 3'
shows_board 's/row == placed.size()/& - 1/' 'too few queens' '1, 4, 2, 0'
shows_board 's/board(N)/board(12)/; s/row == placed.size()/row == 4/' 'wrong size' '1, 3, 5, 2(, 0){8}'

# Each section that learn can name is there.
while read -r section; do
    grep -q "^##* $section" "$root/docs/errors.md" || fail "docs/errors.md has no section '$section'"
done < <(sed -n 's/.*see "\(.*\)".*/\1/p' scripts/learning/plain_words.sh)
