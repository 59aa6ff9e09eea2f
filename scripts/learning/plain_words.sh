# shellcheck shell=bash disable=SC2154  # the variables are set by exercise.sh and messages.sh
# For scripts/learn: plain words for what GCC and Clang say.
#
# A learner believes them, so they must be true of every message that their pattern matches. Where two
# causes give one message, they name both. A pattern is a compiler's phrase, and never a bare name,
# which the learner could have chosen too.
shopt -s extglob # in a pattern, @(a|b) is a or b, ?(a) is a or nothing, and +(a) is one a or more

# plain_words CAUSE: says what it means, if it is cryptic. The first pattern that matches counts.
plain_words() {
    { [[ -z $cause_line ]] && words_on_a_library "$1"; } ||
        words_on_a_lambda "$1" || words_on_an_evaluation "$1" || words_on_a_template "$1" || true
}

# For a cause that lies outside the exercise, where the names are not the learner's.
words_on_a_library() {
    case $1 in
        *"constexpr"*" function '"*__throw_out_of_range*)
            out_of_bounds ;;
        *"constexpr' function '"*"std::__array_traits<_Tp, 0>"*)
            echo "The std::array is empty, so any index is past the end of it." ;;
        *"constexpr"*" function '"*@(__glibcxx_assert_fail|__libcpp_verbose_abort|__libcpp_unreachable)* | \
            "'__builtin_unreachable()' is not"*)
            echo "A check inside the standard library has failed. The usual cause is an index"
            echo "that is out of bounds: past the end, or before the start." ;;
        *"constexpr"*" function '"?("void queens::detail::")queen_off_the_board[\(\']*)
            echo "A queen is put off the board. Rows and columns run from 0 to its size - 1." ;;
        *"constexpr"*" function '"?("void queens::detail::")second_queen_in_a_row[\(\']*)
            echo "That row has a queen already. with_queen adds one, and never moves one." ;;
        *"constexpr"*" function '"?("void queens::detail::")size_outside_0_to_12[\(\']*)
            echo "A board's size must be from 0 to 12." ;;
        "no match"*"for call to "*boost::hana::detail::make_filter_indices*)
            echo "hana::filter needs a predicate that takes one item and answers with a constant."
            echo "Comparing two Hana constants gives one. A plain number makes it a mere bool." ;;
        *) return 1 ;;
    esac
}

words_on_a_lambda() {
    if is_an_uncalled_lambda "$1"; then
        echo "This uses a lambda or a function itself, and not what it returns. If you meant"
        echo "the result, then it is never called: write () after it, as in [] { ... }()."
    elif is_left_on_the_heap "$1"; then
        echo "A std::vector cannot be the result, nor can anything else that holds memory"
        echo "from new: that ends with the evaluation. Count first, then fill a std::array."
    else
        case $1 in
            "'constexpr const void "*"' has incomplete type" | "deduced type 'const void' for "* | \
                "variable has incomplete type 'const void'" | "void value not ignored"* | \
                "cannot initialize a variable "*" of type 'void'" | ?("no viable ")"conversion from 'void' to "*)
                echo "A value is needed, and there is only void. That is what a lambda or a function"
                echo "gives when it returns nothing. Is a return statement missing?" ;;
            "call to non-'constexpr' function 'std::function<"* | "variable "*"of non-literal type '"?("const ")"std::function<"*)
                echo "std::function does not work at compile time. Use auto to hold a lambda."
                echo "For a recursion, write a named constexpr function." ;;
            "use of '"*"' before deduction of 'auto'" | "function '"*"' with deduced return type cannot be used"* | \
                "variable '"*"' declared with deduced type 'auto' cannot appear in its own"*)
                echo "Something is used before the compiler has worked out its auto, as in a"
                echo "recursion. A function that calls itself needs its return type written out. So"
                echo "does a lambda, which must also be handed itself: [&](auto& self) -> void {...}" ;;
            "non-constexpr function 'operator()"*)
                echo "The compiler can run only what is constexpr. An operator() must say that it is."
                echo "A lambda need not, but a std::function or a stream inside it rules that out." ;;
            *) return 1 ;;
        esac
    fi
}

words_on_an_evaluation() {
    if is_over_budget "$1"; then
        echo "One evaluation has used up its budget. Either a loop never ends,"
        echo "or the work must be made smaller or split into parts."
    elif is_too_deep "$1"; then
        echo "The recursion goes too deep. Either it never ends, or it must be made shallower."
    else
        case $1 in
            "array subscript value "*" is outside the bounds"* | *" dereferenced one-past-the-end pointer"* | \
                "cannot refer to element "*)
                out_of_bounds ;;
            "dereferencing a null pointer"* | *" dereferenced null pointer"*)
                echo "A null pointer is used as if it pointed to something. That also happens"
                echo "with an empty std::array or span, in which any index is past the end." ;;
            "'"@(printf|puts)"("*"' is not a constant expression" | "non-constexpr function '"@(printf|puts)"' "* | \
                "call to non-'constexpr' function 'std::basic_ostream<"*" std::"*"operator<<("*)
                echo "Nothing can be printed at compile time. Take the printing out." ;;
            "call to non-'constexpr' function "* | "non-constexpr function "*)
                echo "The compiler can run only constexpr functions, and this is not one."
                echo "If it is there to refuse bad input, keep it so, and see why it was called."
                echo "If it does real work, then a function of your own lacks the word constexpr,"
                echo "and one from a library has to be replaced." ;;
            *"' used before its definition" | "undefined function "*)
                echo "The compiler cannot run a function whose body it has not yet read. The body"
                echo "may be missing, or come later, or stand in a struct that has not yet ended." ;;
            "accessing uninitialized "* | *" of uninitialized object is not allowed"*)
                echo "Something is used before it has a value." ;;
            "'& "*"' is not a constant expression"* | "pointer to "?("subobject of ")@("'"*"'"|temporary)" is not a constant"*)
                echo "A constant can point only to what lasts as long as the program."
                echo "A local variable does not, unless it is static." ;;
            "a constant expression cannot modify an object"* | "modification of '"*" is not a constant expression")
                echo "The compiler cannot change a global variable, nor any other that was made"
                echo "outside this evaluation." ;;
            "the value of '"*"' is not usable in a constant"* | "'"+([A-Za-z0-9_])"' is not a constant expression" | \
                "read of non-const variable "* | "function parameter '"*"' with unknown value"*)
                echo "This is no constant. A function's argument never is one. Nor is a variable"
                echo "that can change, or that has not been given a value." ;;
            *) return 1 ;;
        esac
    fi
}

words_on_a_template() {
    case $1 in
        "no unexpanded parameter packs in binary fold" | "binary expression in operand of fold"* | \
            "expression not permitted as operand of fold"*)
            echo "In a fold, one side of the ... must name a pack, and a side such as a + b"
            echo "needs brackets of its own, as in ((Item + 1) * ...)." ;;
        "fold of empty expansion"* | "unary fold expression has empty expansion"*)
            echo "For an empty pack, this fold needs a value to start from: (0 + ... + Item)." ;;
        "parameter packs not expanded"* | *" contains unexpanded parameter pack"*)
            echo "A pack needs ... after it, or after the expression that it stands in." ;;
        *" because it is not structural" | *" is not a structural type")
            echo "A class that is a template argument may have no private members, and none that"
            echo "is mutable. The same goes for its members. std::string_view has private ones." ;;
        "class template argument deduction failed"* | "no viable constructor or deduction guide "*)
            echo "The compiler cannot work out the template's arguments from these values."
            echo "The items of a std::array, for one, must all have the same type." ;;
        *) return 1 ;;
    esac
}

out_of_bounds() { echo "An index or a pointer is out of bounds: past the end, or before the start."; }

# These causes decide more than their words, such as which line is blamed.

is_a_false_check() { [[ $1 == static?assert*failed* ]]; }

is_a_wrong_board() { is_a_false_check "$1" && [[ $1 == *"your solver"*"The numbers are the"* ]]; }

is_over_budget() {
    [[ $1 == "'constexpr' "*" count exceeds limit"* || $1 == "constexpr evaluation hit maximum step limit"* ]]
}

is_too_deep() { [[ $1 == *" depth exceeds maximum of "* || $1 == *" exceeded maximum depth of "* ]]; }

is_left_on_the_heap() {
    [[ $1 == *" refers to a result of 'operator new'"* || $1 == "pointer to "*"heap-allocated object is not"* ]]
}

# A lambda is asked for a member, converted, or given to an operator. GCC may see it as a pointer.
is_an_uncalled_lambda() {
    case $1 in
        *"<lambda()>' has no member named "* | "no member named "*" in '(lambda at "*) ;;
        *"conversion from '"*"<lambda()>' to "* | *"conversion from '"*" (*)()' to "*) ;;
        "no viable conversion from '(lambda at "* | "no viable conversion from 'const (lambda at "*) ;;
        "no match for 'operator"*"<lambda()>'"* | "invalid operands to binary "*"'const (lambda at "*) ;;
        "type 'const (lambda at "*"' does not provide a subscript operator") ;;
        *) return 1 ;;
    esac
}
