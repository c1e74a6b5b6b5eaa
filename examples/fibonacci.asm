; Reads n, and outputs the nth Fibonacci number the slow way, by recursion.
; A call's frame is [base] for the return address, [base+1] for n and then the result,
; and [base+2] for scratch.
        arb  stack
        in   [base+1]
        add  done, 0, [base]
        jz   0, fib
done:   out  [base+1]
        halt

fib:    lt   [base+1], 2, [base+2]
        jnz  [base+2], [base]
        add  [base+1], -1, [base+4]
        add  first, 0, [base+3]
        arb  3
        jz   0, fib
first:  add  [base+1], 0, [base-1]
        add  [base-2], -2, [base+1]
        add  second, 0, [base]
        jz   0, fib
second: arb  -3
        add  [base+2], [base+4], [base+1]
        jz   0, [base]

stack:  data 0
