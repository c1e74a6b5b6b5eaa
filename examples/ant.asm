; Langton's ant: it flips the colour under it, and turns right on black and left on white. After
; 10,000 moves of chaos it starts to build a road. Run it with --device painter.
MOVES = 11 * 1000

move:   in   [colour]
        eq   [colour], 0, [colour]
        out  [colour]           ; the new colour
        out  [colour]           ; and the turn, where 1 is right
        add  [left], -1, [left]
        jnz  [left], move
        halt

colour: data 0
left:   data MOVES
