#!/usr/bin/env bash
# wrong_answers.sh COMPILER...: for a wrong answer, scripts/learn shows the faulty line and the cause.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"
needs_the_answers

# blames K LINE PATTERN: for what has been typed in. LINE is text from the line that must come first.
# The pattern has GCC's words and Clang's, where they differ.
blames() {
    local number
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

overrun='out of bounds: past the end'
refused 1 's/i + 1 </i </' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\] > heights\[i\]/heights[i] > heights[i - 1]/' 'if .heights' "$overrun"
refused 1 's/heights\[i + 1\]/heights.at(i + 2)/' 'if .heights' "$overrun"
refused 1 's/++rises;/std::printf("up");/' printf 'Nothing can be printed'
refused 1 's/^constexpr int/int/' '^int count_rises' 'Make that function constexpr'
refused 1 's/int rises = 0/int rises/' 'rises;' 'has not been given a value|before it has a value'
refused 1 's/++rises;/++rises/' '[+][+]rises' "expected ';'"
refused 1 's/\] > h/] >= h/' ^static_assert 'fails: count each step up'
answer 1 's/    int rises = 0;//; s/^constexpr int/int rises = 0; &/'
blames 1 'rises|^}' "'int rises' is not const|cannot change a global"

refused 2 's/divisor_count<N>>/N>/; /5040/d' 'count first' 'fails: count first'
refused 2 's/table\[next++\]/table[++next]/' '[+][+]next' "$overrun"
refused 2 's/std::array<int, divisor_count<N>>/std::size_t n = 1; std::array<int, n>/' 'n = 1' 'This is no constant'

refused 3 's/rows\[n\]/pascal<n>/' 'pascal<n>' 'This is no constant'
refused 3 's/sequence<30>/sequence<29>/' 'rows.n.' "$overrun"
refused 3 's/std::span<const std::size_t>(pascal<N>)/pascal<N>/' 'return std::array' 'the same type'
refused 3 's/return rows\[n\];/return n == 17 ? rows[17] : rows[29].first(n + 1);/' has_tables 'pascal<n> itself'

refused 4 's/Limit \/ 20/Limit/; s/int, 20/int, 1/' find_primes 'used up its budget'

refused 5 's/consteval/constexpr/' runs_at_run_time 'make square_at consteval'
refused 5 's/consteval int/constexpr auto/' runs_at_run_time 'make square_at consteval'
refused 5 "s/file > 'h'/file >= 'h'/" '  the_square_is_off' 'the call is not reached'
[[ $("$CXX" -dumpversion) == 11* ]] || refused 5 "s/ || rank < '1'//" compiles 'four edges'

refused 6 's/static //' table 'only a static table'
refused 6 's/n < made.size()/n <= made.size()/' 'made.n. = ' "$overrun"
refused 6 's/std::array<unsigned, 256> made{};/& int plain[255]{};/; s/for (int bit/plain[n] = 1; &/' 'plain.n.' "$overrun"

refused 7 's/<text Text>/<std::string_view Text>/' 'string_view Text' 'no private members'
refused 7 "s/letter - '0'/letter/" '0 to 9' "fails: keep each digit's value"
refused 7 's/std::array<int, .*> table/std::array<int, 0> table/' 'table.next' 'past the end'

refused 8 's/<class First.*/<>/; s/First, Rest.../int, int/; s/Rest..., First/int, int/' king 'of any type'
refused 8 's/list<Rest..., First>/list<Rest, First>/' 'Rest, First' 'A pack needs [.]{3}'

refused 9 's/0U | ... | (1U << Column)/(1U << Column) | .../' 'taken =' 'a value to start from'
refused 9 's/(1U << Column)/1U << Column/' 'taken =' 'brackets of its own'
refused 9 's/Column >= 0 && Column < 8/unsigned{Column} < 8/' 'on_board =' narrow

refused 10 's/if constexpr/if/' 'return item.size' "member 'size'|not a structure"
refused 10 's/item.size(); };/item.size; };/' ^static_assert 'fails: try the call'

if has_boost "$CXX"; then
    refused 11 's/hana::int_c<2>/2/' hana::filter 'answers with a constant'
    refused 11 's/ < hana/ > hana/' 'make_tuple' 'column 0 or 1'
fi

refused 12 's/constexpr void place/void place/' 'place.queens::board.N' 'void place.queens::board placed'
refused 12 's/static constexpr void solve/constexpr void solve/' verify 'This is not a solver'
refused 12 's/emit(placed)/emit(row)/' verify 'must emit a queens::board'
refused 12 's/column < placed.size()/column <= placed.size()/' with_queen 'off the board. Rows'
refused 12 's/row + 1, emit/row, emit/' with_queen 'has a queen already'
refused 12 's/placed.with_queen({row, column}), row + 1/placed, row/' 'place.placed, row' 'never ends'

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
