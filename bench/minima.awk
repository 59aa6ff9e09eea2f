# Reads bench/run's samples, and keeps the least of each. tables.awk and chart.awk build on it.
BEGIN { FS = "\t" }

!($1 in seen) { seen[$1]; compilers[++compiler_count] = $1 }
!($2 in seen) { seen[$2]; cases[++case_count] = $2 }
!(($1, $2, $3) in least) || $4 + 0 < least[$1, $2, $3] { least[$1, $2, $3] = $4 + 0 }

# In T. The first case is the yardstick.
function cost(compiler, name) {
    return least[compiler, name, "seconds"] / least[compiler, cases[1], "seconds"]
}
