#!/usr/bin/env bash
# exercises.sh ANSWERED WARNINGS COMPILER...: each exercise takes its stored answer, other right ones,
# and its hints as they stand. The answered files are left in ANSWERED for the linter.
# shellcheck source=exercises/answers/tests/answer.sh
source "$(dirname "$0")/answer.sh" "${@:3}"

# Every stored answer, with no warning. An exercise that someone has added may have none.
mkdir -p "$1"
total=0
for exercise in exercises/*_*.cpp; do
    name=$(basename "$exercise" .cpp)
    if [[ -f exercises/answers/$name.inc ]] && { [[ $name != *boost* ]] || has_boost "$CXX"; }; then
        answer "${name%%_*}"
        cp "$file" "$1"
        total=$((total + 1))
    else
        rm "$exercise"
    fi
done
learn 0 env CXX="$CXX $2 -Werror" scripts/learn
expect_equal "$said" "$total of $total done."
of_the_twelve=$(grep -vE '^Compiling exercises/(1[3-9]|[2-9][0-9])_' <<<"$errors")
expect_equal "$of_the_twelve" "Compiling exercises/4_split.cpp, which takes some seconds."

for_a_maintainer || exit 0

# accepted K [SED_COMMAND]
accepted() {
    answer "$@"
    learn 0 scripts/learn "$1"
    expect_equal "$said" "1 of 1 done."
}

# hint K TEXT: the text, which that exercise must hold.
hint() { grep -qF -- "$2" "$root/exercises/$1"_*.cpp || fail "exercise $1 has no hint '$2'"; echo "$2"; }

# What the tasks leave open.
accepted 2 's/array<int/array<std::size_t/; s/^template <int N>/template <std::size_t N>/'
accepted 2 's/array<int/array<long long/'
accepted 3 's/^constexpr std::span<const std::size_t> row(/constexpr auto row(/'
accepted 5 's/consteval int/consteval auto/'
accepted 5 's/char file, char rank/auto file, auto rank/; s/    the_square_is_off_the_board()/throw "off"/'
accepted 5 's/char file, char rank/const char\& file, int rank/'
accepted 6 's/unsigned n/std::size_t n/; s/array<unsigned,/array<std::uint8_t,/'
accepted 6 's/array<unsigned,/array<unsigned char,/'
accepted 7 's/letters\[Size\]{}/letters[Size - 1]{}/; s/literal, Size, /literal, Size - 1, /'

# The hints that hold code.
text=$(hint 5 'square_at(char file, char rank)')
accepted 5 "s/consteval int square_at.*/consteval int $text noexcept {/"
text=$(hint 9 '(1U << Column)')
accepted 9 "s/(0U | .*/($text | ... | 0U);/"
text=$(hint 10 'template <class T> constexpr std::size_t length(const T& item)')
type_in 10 <<<"template <class T> concept has_size = requires(T item) { item.size(); };
$text { if constexpr (has_size<T>) return item.size(); else return 1; }"
learn 0 scripts/learn 10
if has_boost "$CXX"; then
    text=$(hint 11 'hana::int_c<2>')
    accepted 11 "s/hana::front(board) < .*>;/$text > hana::front(board);/"
    accepted 11 "s/hana::front(board) < .*>;/!(hana::front(board) >= $text);/"
    for left in "first * $text < hana::int_c<4>" "first + $text < hana::int_c<4>" "$text - first > hana::int_c<0>" \
        "first \/ $text == hana::int_c<0>" "first % $text == first" "-first > -$text" "board[hana::int_c<0>] < $text" \
        "first == hana::int_c<0> || first == hana::int_c<1>" "hana::contains(hana::tuple_c<int, 0, 1>, first)"; do
        accepted 11 "s/return hana::front(board) < .*>;/auto first = hana::front(board); return $left;/"
    done
fi

for k in {1..12}; do
    [[ $k != 11 ]] || has_boost "$CXX" || continue
    file=$(echo exercises/"$k"_*.cpp)

    # An online compiler links and runs it. The slow one is not compiled again for that.
    grep -q '^int main()' "$file" || fail "$file has no main"
    if ! grep -q 'takes some seconds' "$file"; then
        "$CXX" "$file" -o answered
        ./answered
    fi

    # It says how many checks it has, so that none can be lost unseen.
    sed -i.old '/EDIT UP TO HERE/,/static_assert/s/static_assert/gone/' "$file"
    learn 1 scripts/learn "$k"
    expect_in "$said" "a check is missing"
done
