# For scripts/one-file. It does not parse C++: where a line may mean something else, it refuses.

function refuse(why) {
    print "queens: " ENVIRON["FILE"] ":" NR ": " why | "cat >&2"
    exit 2
}

function exists(path,    text, found) {
    found = (getline text < path) >= 0
    close(path)
    return found
}

function header_in(line) {
    match(line, /[<"][^>"]*/)
    return substr(line, RSTART + 1, RLENGTH - 1)
}

# A header in a guard, with those that it needs. Without its /*names*/, it is harmless inside a comment.
function paste(header,    path, guard, line) {
    pasted[header] = NR
    path = ENVIRON["LIBRARY"] "/" header
    guard = "QUEENS_PASTED_" toupper(substr(header, length("queens/") + 1))
    gsub(/[^A-Z]/, "_", guard)
    print "#ifndef " guard "\n#define " guard
    while ((getline line < path) > 0) {
        gsub(/\/\*[a-z_]+\*\//, "", line)
        sub(/^#include "/, "#include \"queens/", line)
        if (line ~ /^#include [<"]queens\//) {
            if (pasted[header_in(line)] != NR) { paste(header_in(line)); print "" }
        } else if (line !~ /^#pragma once/) print line
    }
    close(path)
    printf "#endif"
}

# Whether a __has_include may ask about anything but a plain <header>: through a macro, say.
function hides_its_header(line) {
    sub(/\/\/[^*]*$/, "", line)
    gsub(/[# \t(!&|](ifn?def|defined?)[ \t(]+__has_include/, "", line)
    if (!has_parameters) gsub(/__has_include(_next)?[ \t]*\([ \t]*</, "", line)
    return line ~ /__has_include/
}

BEGIN { folder = ENVIRON["FILE"]; sub(/[^\/]*$/, "", folder) }
NR > 1 { print "" }
NR == 1 && sub(/^\357\273\277/, "") { printf "\357\273\277" }
/\r./ { refuse("a line ends in a CR alone: save the file with LF or CRLF") }
!continued { has_parameters = /^[ \t]*#[ \t]*define[ \t]+[A-Za-z0-9_]+\(/ }
/__has_include(_next)?[ \t]*\([ \t]*("|<queens\/)/ { refuse("this __has_include would have another answer there: take it out") }
/__has_include/ && hides_its_header($0) { refuse("this __has_include may have another answer there: write a plain <...> in it, or take it out") }

!continued && match($0, /^[ \t]*#[ \t]*include[ \t]*(<queens\/[^>]*>|"queens\/[^"]*")/) {
    rest = substr($0, RLENGTH + 1)
    header = header_in($0)
    if (header !~ /^[a-z_\/]+\.hpp$/ || !exists(ENVIRON["LIBRARY"] "/" header)) refuse("the library has no such header")
    if ($0 ~ /^[^<]*"/ && exists(folder header)) refuse("this is your own copy of the header: paste it in, or use <...>")
    if (raw) refuse("this #include may be part of the raw string on line " raw ": move it above that")
    paste(header)
    $0 = rest
}

/^[ \t]*#[ \t]*include[ \t]*"/ { refuse("this header is not the library's: paste it in, or use <...>") }
/(^|\*\/)[ \t\f\v]*(#|%:)[ \t]*(\/\*|[a-z]*\\\r?$|import|embed|include[ \t]*([^ \t<]|<queens\/))/ {
    refuse("this line may bring in a file: paste that in, or write a plain #include <...>")
}
!raw && /(^|[^A-Za-z0-9_])(u8|[uUL])?R"/ { raw = NR }
{ continued = /\\[ \t\r]*$/; printf "%s", $0 }
