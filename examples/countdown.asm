; Reads a number, and counts down from it to 1.
        in   [count]
again:  out  [count]
        add  [count], -1, [count]
        lt   0, [count], [more]
        jnz  [more], again
        halt

count:  data 0
more:   data 0
