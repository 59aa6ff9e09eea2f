# Lists the mechanical changes that can be made to C++ files, each with a random key to sort by:
#
#     KEY <tab> FILE <tab> LINE NUMBER <tab> THE LINE AS CHANGED
#
# The formatter puts spaces around a binary operator, which tells ` < ` from a template's bracket.
# Comments, strings, preprocessor lines, static_asserts and writes to a stream are left alone.
BEGIN {
    pairs = split("< <= <= < > >= >= > == != != == + - - + * + / * % / && || || && & | | & ^ | " \
                  "<< >> >> << += -= -= += &= |= |= &= ^= |=", word, " ")
    for (i = 1; i < pairs; i += 2) swap[" " word[i] " "] = " " word[i + 1] " "
    swap["true"] = "false"
    swap["false"] = "true"
    key = seed % 2147483646 + 1
}

# Park and Miller's generator, since each awk has a rand() of its own.
function offer(at, size, text) {
    key = key * 16807 % 2147483647
    printf "%d\t%s\t%d\t%s\n", key, FILENAME, FNR, substr($0, 1, at - 1) text substr($0, at + size)
}

/static_assert\(/ { asserting = 1 }
asserting { asserting = !/\);/; next }
/^#|out << / { next }

{
    code = $0 " "
    sub(/\/\/.*|".*/, "", code)
    for (at = 1; at <= length(code); at++) {
        if (substr(code, at, 1) != " " && substr(code, at - 1, 1) ~ /[A-Za-z0-9_']/) continue
        rest = substr(code, at)
        if (match(rest, /^( [-<>=!+*\/%&|^]+ |true|false)/) && substr(rest, 1, RLENGTH) in swap)
            offer(at, RLENGTH, swap[substr(rest, 1, RLENGTH)])
        else if (match(rest, /^[0-9]+[^0-9xb]/))
            offer(at, RLENGTH - 1, substr(rest, 1, RLENGTH - 1) + 1)
    }
}
