# The figures, as Markdown.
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
