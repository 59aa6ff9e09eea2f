#!/usr/bin/env bash
# wrong_answers.sh COMPILER...: for a wrong answer, scripts/learn shows the faulty line and the cause.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"
needs_the_answers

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

# unexplained K SED_COMMAND LINE: the compiler's own words are all that can be trusted, so none are added.
unexplained() {
    refused "$1" "$2" "$3" .
    expect_equal "$(sed -n 5p <<<"$said")" ""
}

# How often the exercise was compiled, and with which limit on errors.
limits_used() { grep -F "$file" compiled | grep -oE 'fatal-errors|max-errors' | xargs; }

overrun='out of bounds: past the end'
refused 1 's/i + 1 </i </' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\] > heights\[i\]/heights[i] > heights[i - 1]/' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\]/heights.at(i + 2)/' 'if .heights' "$overrun"
refused 1 's/++rises;/std::printf("up");/' printf 'Nothing can be printed'
refused 1 's/^constexpr int/int/' '^int count_rises' 'your own lacks the word constexpr'
refused 1 's/int rises = 0/int rises/' 'rises;' 'has not been given a value|before it has a value'
refused 1 's/++rises;/++rises/' '[+][+]rises' "expected ';'"
refused 1 's/\] > h/] >= h/' ^static_assert 'fails: 5, 4, 4, 2, 3 has just one step up'
answer 1 's/    int rises = 0;//; s/^constexpr int/int rises = 0; &/'
blames 1 'rises|^}' "'int rises' is not const|cannot change a global"

refused 1 's/++rises;/rises += std::getchar();/' getchar 'from a library has to be replaced'
refused 1 's/++rises;/rises += one();/; 1s/^/constexpr int one(); /' 'one..;$' 'body.may be missing'
unexplained 1 's/++rises;/rises += 1 \/ rises;/' '1 / rises'

# No name that the learner chose is taken for the compiler's.
for name in cout printf_ uninitialized structural out_of_range depth make_filter_indices; do
    unexplained 1 "s/return rises/return $name/" "return $name"
done
expect_equal "$(limits_used)" fatal-errors

refused 2 's/divisor_count<N>>/N>/; /5040/d' 'divisors<7>' 'fails: 7 has 2 divisors'
[[ $("$CXX" -fsyntax-only "$file" 2>&1) != *"7 == 2"* ]] || expect_in "$said" "7 == 2" # older compilers show no values
refused 2 's/table\[next++\]/table[++next]/' '[+][+]next' "$overrun"
refused 2 's/std::array<int, divisor_count<N>>/std::size_t n = 1; std::array<int, n>/' 'n = 1' 'This is no constant'
unexplained 2 's/found/count/g; s/return count/return cout/' 'return cout'
expect_in "$said" "did you mean 'count'"

# The slips in [] { ... }().
refused 2 '1s/^/#include <vector>\n/; /std::array/s/.*/std::vector<int> table;/; s/table.next++. = divisor/table.push_back(divisor)/' \
    'divisors =' 'A std::vector cannot be the result|non-literal|not literal'
refused 2 '/return table/d' 'divisors =' 'returns nothing'
refused 2 '/return found/d' 'divisor_count =|^}' 'returns nothing'
refused 2 '/return table/,/^}/s/^}();/};/' 'divisors =' 'never called'
refused 2 '1,/^}/s/^}();/};/' 'divisor_count =' 'never called'
refused 2 '1,/^}/s/^}();/};/; s/std::size_t divisor_count/auto divisor_count/' 'divisor_count =' 'never called'
refused 4 's/^}();/};/; s/int primes_in/auto primes_in/' 'primes_in =' 'never called'
refused 6 's/^}();/};/' 'table =' 'never called'

refused 3 's/rows\[n\]/pascal<n>/' 'pascal<n>' 'This is no constant'
refused 3 's/sequence<30>/sequence<29>/' 'rows.n.' "$overrun"
refused 3 's/std::span<const std::size_t>(pascal<N>)/pascal<N>/' 'return std::array' 'the same type'
refused 3 's/return rows\[n\];/return n == 17 ? rows[17] : rows[29].first(n + 1);/' has_tables 'pascal<n> itself'

refused 4 's/Limit \/ 20/Limit/; s/int, 20/int, 1/' find_primes 'used up its budget'
refused 4 's/{ ++found; }/{ while (found == 0) {} }/' 'found == 0' 'a loop never ends'
expect_equal "$(limits_used)" fatal-errors

refused 5 's/consteval/constexpr/' runs_at_run_time 'must be consteval'
refused 5 's/consteval int/constexpr auto/' runs_at_run_time 'must be consteval'
for name in off_the_board out_of_range queen_off_the_board; do
    refused 5 "s/rank > '8'/rank > 8/; s/the_square_is_off_the_board/$name/" "  $name" 'refuse bad input, keep it so'
done
unexplained 5 "s/rank > '8'/rank > 8/; s/  the_square_is_off_the_board/  __builtin_trap/" __builtin_trap
[[ $("$CXX" -dumpversion) == 11* ]] || refused 5 "s/ || rank < '1'//" compiles "fails: rank '0' is off the board"

refused 6 's/static //' table 'only a static table'
refused 6 's/n < made.size()/n <= made.size()/' 'made.n. = ' "$overrun"
refused 6 's/std::array<unsigned, 256> made{};/& int plain[255]{};/; s/for (int bit/plain[n] = 1; &/' 'plain.n.' "$overrun"

refused 7 's/<text Text>/<std::string_view Text>/' 'string_view Text' 'no private members'
refused 7 's/^    char letters/mutable &/' 'letters.Size' 'none that.is mutable'
refused 7 "s/letter - '0'/letter/" '0 to 9' 'fails: the items must be the numbers 0, 9 and 2'
refused 7 's/std::array<int, .*> table/std::array<int, 0> table/' 'table.next' 'past the end'

refused 8 's/<class First.*/<>/; s/First, Rest.../int, int/; s/Rest..., First/int, int/' king 'of any type'
refused 8 's/list<Rest..., First>/list<Rest, First>/' 'Rest, First' 'A pack needs [.]{3}'
unexplained 8 's/Rest..., First>/Rest..., First...>/' 'First[.]{3}'

refused 9 's/0U | ... | (1U << Column)/(1U << Column) | .../' 'taken =' 'a value to start from'
refused 9 's/(1U << Column)/1U << Column/' 'taken =' 'brackets of its own'
refused 9 's/Column >= 0 && Column < 8/unsigned{Column} < 8/' 'on_board =' narrow
unexplained 9 's/0U |/Column |/' 'taken ='
refused 9 's/Column < 8/Column <= 8/' '0, 8, 3' 'fails: 8 is not on the board'
refused 9 's/Column >= 0 && //' '1, 2, -1' 'fails: -1 is not on the board'

refused 10 's/if constexpr/if/' 'return item.size' "member 'size'|not a structure"
refused 10 's/item.size(); };/item.size; };/' ^static_assert 'fails: .size.. can be called on a std::array'

if has_boost "$CXX"; then
    refused 11 's/hana::int_c<2>/2/' hana::filter 'answers with a constant'
    refused 11 's/ < hana/ > hana/' 'make_tuple' 'column 0 or 1'
fi

refused 12 's/constexpr void place/void place/' 'place.queens::board.N' 'void place.queens::board placed'
refused 12 's/static constexpr void solve/constexpr void solve/' verify 'fails: not a solver'
refused 12 's/emit(placed)/emit(row)/' verify 'must emit a queens::board'
refused 12 's/column < placed.size()/column <= placed.size()/' with_queen 'off the board. Rows'
refused 12 's/row + 1, emit/row, emit/' with_queen 'has a queen already'
refused 12 's/placed.with_queen({row, column}), row + 1/placed, row/' 'place.placed, row' 'never ends'
refused 12 's/++column/column += 0/' 'column|is_free' 'a loop never ends'
expect_equal "$(limits_used)" fatal-errors

# recursion FIRST_LINE FIRST_ARGUMENT: a solver that is one lambda, which calls itself.
recursion() {
    type_in 12 <<END
#include <functional>
struct mine {
    template <int N>
    static constexpr void solve(auto) {
        $1
            if (row < N) down(${2}row + 1);
        };
        down(${2}0);
    }
};
END
}
recursion 'std::function<void(int)> down = [&](int row) {' ''
blames 12 'std::function|void solve' 'std::function does not work at compile time'
recursion 'auto down = [](auto& down, int row) {' 'down, '
blames 12 'row < N' 'needs its return type'
recursion 'auto down = [&](int row) -> void {' ''
blames 12 down 'handed itself'

# These run for N = 4, so verify says that they may only be slow.
refused 12 's/bool is_free = true/bool seen[4]{}; bool* marks = seen; bool is_free = !marks[column]/' marks "$overrun"
refused 12 's/bool is_free = true/std::array<bool, 4> seen{}; bool is_free = !seen[column]/' seen "$overrun"

# shows_board SED_COMMAND FAULT COLUMNS
shows_board() { refused 12 "$1" 'verify<mine, 4>' "fails: $2.*row by row: $3"$'\n'; }
shows_board 's/!queens::attacks(.*/placed.column_of(above) != column \&\& placed.column_of(above) - above != column - row;/' \
    attacking '2, 4, 3, 1'
expect_in "$said" $'    x Q x x\n    x x x Q\n    x x Q x\n    Q x x x\n'
shows_board 's/emit(placed);//' missing '2, 4, 1, 3'
shows_board 's/emit(placed);/& &/' repeated '2, 4, 1, 3'
shows_board 's/row == placed.size()/& - 1/' 'too few queens' '1, 4, 2, 0'
shows_board 's/board(N)/board(12)/; s/row == placed.size()/row == 4/' 'wrong size' '1, 3, 5, 2(, 0){8}'
