# Reads bench/run's samples, keeps the least of each, and prints the figures as Markdown.
BEGIN { FS = "\t" }

!($1 in seen) { seen[$1]; compilers[++compiler_count] = $1 }
!($2 in seen) { seen[$2]; cases[++case_count] = $2 }
!(($1, $2, $3) in least) || $4 + 0 < least[$1, $2, $3] { least[$1, $2, $3] = $4 + 0 }

# In T. The first case is the yardstick.
function cost(compiler, name) {
    return least[compiler, name, "seconds"] / least[compiler, cases[1], "seconds"]
}

function cell(compiler, name,    text) {
    if ((compiler, name, "nanoseconds") in least) return sprintf("%.0f ns", least[compiler, name, "nanoseconds"])
    text = sprintf(cost(compiler, name) < 2 ? "%.2f T" : "%.1f T", cost(compiler, name))
    if ((compiler, name, "kilobytes") in least) text = text sprintf(", %.0f MB", least[compiler, name, "kilobytes"] / 1024)
    if ((compiler, name, "budget") in least) text = text ", " least[compiler, name, "budget"] "%"
    return text
}

# The cases that have this quantity.
function table(heading, quantity) {
    printf "\n| %s |", heading
    for (c = 1; c <= compiler_count; c++) printf " `%s` |", compilers[c]
    printf "\n|---|"
    for (c = 1; c <= compiler_count; c++) printf "---|"
    for (k = 1; k <= case_count; k++) {
        if (!((compilers[1], cases[k], quantity) in least)) continue
        printf "\n| %s |", cases[k]
        for (c = 1; c <= compiler_count; c++) printf " %s |", cell(compilers[c], cases[k])
    }
    print ""
}

END {
    for (c = 1; c <= compiler_count; c++)
        printf "T is %.2f s on `%s`.\n", least[compilers[c], cases[1], "seconds"], compilers[c]
    table("Work", "seconds")
    print "\n### At run time"
    table("Job", "nanoseconds")
    print ""
}
