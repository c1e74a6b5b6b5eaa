; Reads numbers up to a 0, and outputs them in order. It holds up to SIZE of them.
SIZE = 20
        arb  stack
read:   in   [number]
        jz   [number], write
        call insert([number])
        lt   [count], SIZE, [flag]
        jnz  [flag], read
write:  eq   [i], [count], [flag]
        jnz  [flag], done
        out  [table + [i]]
        add  [i], 1, [i]
        jmp  write
done:   halt

; Moves the larger numbers up by one, and puts x in the gap.
func insert(x)
        local gap
        mov  [count], [gap]
shift:  jz   [gap], place
        lt   [x], [table - 1 + [gap]], [flag]
        jz   [flag], place
        mov  [table - 1 + [gap]], [table + [gap]]
        add  [gap], -1, [gap]
        jmp  shift
place:  mov  [x], [table + [gap]]
        add  [count], 1, [count]
end

number: data 0
count:  data 0
i:      data 0
flag:   data 0
table:  zeros SIZE
stack:
