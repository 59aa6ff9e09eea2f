# The cost of n = 8 by each solver, as an SVG bar chart.
function text(x, y, anchor, words) {
    printf "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words
}

function bar(x, y, width, c) {
    printf "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.1f\" height=\"16\" fill=\"%s\"/>\n", x, y, width, colours[1 + (c - 1) % 4]
}

END {
    split("#2f6690 #d98324 #5b8e55 #8e5572", colours, " ")
    for (k = 1; k <= case_count; k++)
        if (cases[k] ~ /^n = 8 by /) solvers[++solver_count] = cases[k]
    left = 140; top = 84; group = 18 * compiler_count + 14; bottom = top + solver_count * group
    longest = 1
    for (s = 1; s <= solver_count; s++)
        for (c = 1; c <= compiler_count; c++)
            if (cost(compilers[c], solvers[s]) > longest) longest = cost(compilers[c], solvers[s])
    scale = 540 / longest

    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"760\" height=\"%d\" ", bottom + 36
    print "font-family=\"sans-serif\" font-size=\"14\" fill=\"#292524\">"
    print "<rect width=\"100%\" height=\"100%\" rx=\"10\" fill=\"#fffdf8\"/>"
    text(380, 30, "middle", "Compile time for the 92 solutions, includes counted (shorter is better)")
    printf "<path d=\"M%.0f %dV%d\" stroke=\"#78716c\" stroke-dasharray=\"4\"/>\n", left + scale, top - 6, bottom
    text(left + scale, bottom + 18, "middle", "1 T: the textbook backtracker")
    for (c = 1; c <= compiler_count; c++) {
        bar(left + 140 * (c - 1), 48, 16, c)
        text(left + 140 * (c - 1) + 22, 61, "start", compilers[c])
    }
    for (s = 1; s <= solver_count; s++) {
        y = top + (s - 1) * group
        text(left - 12, y + 9 * compiler_count + 4, "end", substr(solvers[s], 11, length(solvers[s]) - 11))
        for (c = 1; c <= compiler_count; c++) {
            length_in_t = cost(compilers[c], solvers[s])
            bar(left, y + 18 * (c - 1), length_in_t * scale, c)
            text(left + length_in_t * scale + 6, y + 18 * (c - 1) + 13, "start", sprintf("%.2f T", length_in_t))
        }
    }
    print "</svg>"
}
