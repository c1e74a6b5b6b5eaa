; Find the goal with the arrow keys. Run it with --device droid.
WIDTH = 15

        arb  stack
listen: in   [way]
        call try_move([way]), [status]
        out  [status]
        jmp  listen

; Gives 0 for a wall, 1 for a move, and 2 for a move onto the goal.
func try_move(way)
        local there, tile, test
        lt   [way], 1, [test]
        jnz  [test], quit
        lt   4, [way], [test]
        jnz  [test], quit
        add  [way], strides - 1, [stride+1]
stride: add  [0], [place], [there]
        add  [there], maze, [look+1]
look:   mov  [0], [tile]
        eq   [tile], '#', [test]
        jz   [test], walk
        ret  0
walk:   mov  [there], [place]
        eq   [tile], 'O', [test]
        add  [test], 1, [test]
        ret  [test]
quit:   halt
end

way:     data 0
status:  data 0
place:   data 5 * WIDTH + 7
strides: data -WIDTH, WIDTH, -1, 1
maze:    data "###############"
         data "#   #     #  O#"
         data "# # # ### # ###"
         data "# #   # # #   #"
         data "# ##### # ### #"
         data "#   #   #   # #"
         data "### # ##### # #"
         data "#   #     #   #"
         data "# ####### # # #"
         data "#           # #"
         data "###############"
stack:
