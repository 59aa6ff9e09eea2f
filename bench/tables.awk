# The figures, as Markdown.
function cell(compiler, name,    text) {
    text = sprintf(cost(compiler, name) < 2 ? "%.2f T" : "%.1f T", cost(compiler, name))
    if ((compiler, name, "kilobytes") in least) text = text sprintf(", %.0f MB", least[compiler, name, "kilobytes"] / 1024)
    if ((compiler, name, "budget") in least) text = text ", " least[compiler, name, "budget"] "%"
    return text
}

END {
    for (c = 1; c <= compiler_count; c++)
        printf "T is %.2f s on `%s`.\n", least[compilers[c], cases[1], "seconds"], compilers[c]

    printf "\n| Work |"
    for (c = 1; c <= compiler_count; c++) printf " `%s` |", compilers[c]
    printf "\n|---|"
    for (c = 1; c <= compiler_count; c++) printf "---|"
    for (k = 1; k <= case_count; k++) {
        printf "\n| %s |", cases[k]
        for (c = 1; c <= compiler_count; c++) printf " %s |", cell(compilers[c], cases[k])
    }
    print "\n"
}
