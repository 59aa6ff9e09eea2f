# shellcheck shell=bash disable=SC2154  # cause_line is set by messages.sh
# For scripts/learn: plain words for what GCC and Clang say.
#
# A learner believes them. So they only restate the message, and never guess at what the learner did.
# A pattern that is shown to be false is deleted, not narrowed.
shopt -s extglob # in a pattern, +(a) is one a or more

# plain_words CAUSE: says what it means if it is cryptic, and where to read more.
plain_words() {
    if is_over_budget "$1"; then
        echo "One evaluation has used up its budget: a loop never ends, or the work is large."
        see "The limits"
    elif is_too_deep "$1"; then
        echo "The recursion goes too deep: it never ends, or it is too long."
        see "The limits"
    else
        words_on "$cause_line:$1"
    fi
}

# words_on LINE:CAUSE. A cause in a library has no line, so the names there are not the learner's own.
# The first pattern that matches wins, so __libcpp_unreachable stands above libc++'s other names.
words_on() {
    case $1 in
        *:"dereferencing a null pointer"* | *" dereferenced null pointer is not"* | *"__array_traits<_Tp, 0>"* | \
            *:"null passed to a callee"* | :"non-constexpr function '__libcpp_unreachable'"*)
            see "A null pointer, or an array of size 0" ;;
        :*"constexpr"*" function '"*__glibcxx_assert_fail* | :*"constexpr"*" function '"*__libcpp_* | \
            :"'__builtin_unreachable()' is not"*)
            echo "A check inside the standard library has failed. One such check is for an index"
            echo "that is out of bounds: past the end, or before the start."
            see "The usual causes" ;;
        *"constexpr"*" function '"*__assert_fail[\(\']*)
            echo "An assert has failed: its condition is false."
            see "The usual causes" ;;
        :*"constexpr"*" function '"*__throw_out_of_range* | *:"cannot refer to element "* | \
            *:"array subscript value "*" is outside the bounds"* | *" dereferenced one-past-the-end pointer"*)
            echo "An index or a pointer is out of bounds: past the end, or before the start." ;;
        :*"constexpr"*" function '"*queen_off_the_board*)
            echo "A queen is put off the board. Rows and columns run from 0 to its size - 1." ;;
        :*"constexpr"*" function '"*second_queen_in_a_row*)
            echo "That row has a queen already. with_queen adds one, and never moves one." ;;
        :*"constexpr"*" function '"*size_outside_0_to_12*)
            echo "A board's size must be from 0 to 12." ;;
        *" refers to a result of 'operator new'"* | *:"pointer to "*"heap-allocated object is not"*)
            echo "A std::vector cannot be the result, nor can anything else that holds memory"
            echo "from new: that ends with the evaluation."
            see "Three slips" ;;
        *:"'constexpr const void "*"' has incomplete type" | *:"deduced type 'const void' for "* | \
            *:"variable has incomplete type 'const void'" | *:"void value not ignored"* | *" an rvalue of type 'void'")
            echo "A value is needed, and there is only void, as from a call that returns nothing."
            see "Three slips" ;;
        *"<lambda()>' has no member named "* | *:"no member named "*" in '(lambda at "* | \
            *:"no match for 'operator[]'"*"<lambda()>' and "* | *:"type 'const (lambda at "*" a subscript operator")
            echo "The lambda is never called here: this uses it, and not what it returns."
            see "Three slips" ;;
        *:"'printf("*"' is not a constant expression" | *:"non-constexpr function 'printf' "*)
            echo "Nothing can be printed at compile time."
            see "The usual causes" ;;
        *:"fold of empty expansion"* | *:"unary fold expression has empty expansion"*)
            echo "For an empty pack, this fold needs a value to start from: (0 + ... + Item)." ;;
        *:"the value of '"*"' is not usable in a constant"* | *:"modification of '"*" is not a constant"* | \
            *:"read of non-const"*" variable '"* | *" of uninitialized object is not allowed"* | \
            *:"a constant expression cannot modify an object"* | *:"initializer of '"*"' is not a constant"*)
            see "A value that is not usable" ;;
        *:"call to non-'constexpr' function "* | *:"non-constexpr function "*) see "Reading the error" ;;
        *" before deduction of 'auto'" | *" with deduced return type cannot be used"*) see "A search that calls itself" ;;
        *:"overflow in constant expression"* | *" representable values of type 'int'") see "A signed overflow" ;;
        *:"function parameter '"*"' with unknown value"* | *:"'"+([A-Za-z0-9_])"' is not a constant expression")
            see "An argument used as a constant" ;;
    esac
}

see() { echo "docs/errors.md has such a message, under \"$1\"."; }

is_over_budget() {
    [[ $1 == "'constexpr' "*" count exceeds limit"* || $1 == "constexpr evaluation hit maximum step limit"* ]]
}

is_too_deep() { [[ $1 == *" depth exceeds maximum of "* || $1 == *" exceeded maximum depth of "* ]]; }
