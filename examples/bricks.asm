; Keep the ball up with the arrow keys, and clear the bricks. Run it with --device screen.
WIDTH = 24
HEIGHT = 17
ROWS = 4                        ; of bricks
PADDLE_Y = HEIGHT - 2
EMPTY = 0
WALL = 1
BRICK = 2
PADDLE = 3
BALL = 4

        arb  stack
        call build
        call add_score(0)
frame:  in   [joystick]
        call move_paddle([joystick])
        call move_ball
        eq   [ball_y], HEIGHT - 1, [done]
        jnz  [done], over
        jnz  [bricks], frame
over:   halt

; Draws a tile, and keeps it in the field.
func put(x, y, tile)
        out  [x]
        out  [y]
        out  [tile]
        mul  [y], WIDTH, [y]
        add  [x], [y], [x]
        add  [x], field, [store+3]      ; Intcode has no pointers, so it rewrites an operand
store:  mov  [tile], [0]
end

func tile_at(x, y)
        mul  [y], WIDTH, [y]
        add  [x], [y], [x]
        add  [x], field, [load+1]
load:   ret  [0]
end

func fill(left, right, y, tile)
        local more
next:   call put([left], [y], [tile])
        lt   [left], [right], [more]
        add  [left], 1, [left]
        jnz  [more], next
end

func build
        local y, tile, more
        call fill(0, WIDTH - 1, 0, WALL)
        mov  1, [y]
sides:  call put(0, [y], WALL)
        call put(WIDTH - 1, [y], WALL)
        add  [y], 1, [y]
        lt   [y], HEIGHT, [more]
        jnz  [more], sides
        mov  0, [y]
rows:   add  [y], colours, [pick+1]
pick:   mov  [0], [tile]
        add  [y], 3, [more]
        call fill(3, WIDTH - 4, [more], [tile])
        add  [y], 1, [y]
        lt   [y], ROWS, [more]
        jnz  [more], rows
        call move_paddle(0)
        call put([ball_x], [ball_y], BALL)
end

func add_score(points)
        add  [score], [points], [score]
        out  -1
        out  0
        out  [score]
end

; The paddle is five tiles wide, and [paddle] is its middle.
func move_paddle(way)
        local edge, other
        lt   0, [way], [edge]           ; any input counts by its sign
        lt   [way], 0, [other]
        mul  [other], -1, [other]
        add  [edge], [other], [way]
        jz   [way], draw
        mul  [way], 3, [edge]
        add  [edge], [paddle], [edge]
        call tile_at([edge], PADDLE_Y), [other]
        jnz  [other], draw
        mul  [way], -2, [edge]
        add  [edge], [paddle], [edge]
        call put([edge], PADDLE_Y, EMPTY)
        add  [paddle], [way], [paddle]
draw:   add  [paddle], -2, [edge]
        add  [paddle], 2, [other]
        call fill([edge], [other], PADDLE_Y, PADDLE)
end

; Gives -1 if the ball bounces off the tile that way, and else 1. A brick breaks.
func bounce(right, down)
        local tile, test
        add  [ball_x], [right], [right]
        add  [ball_y], [down], [down]
        call tile_at([right], [down]), [tile]
        jz   [tile], free
        eq   [tile], WALL, [test]
        jnz  [test], back
        eq   [tile], PADDLE, [test]
        jnz  [test], steer
        call put([right], [down], EMPTY)
        call add_score(10)
        add  [bricks], -1, [bricks]
back:   ret  -1
steer:  mul  [paddle], -1, [test]       ; each half of the paddle sends the ball to its own side
        add  [test], [ball_x], [spin]
        ret  -1
free:   ret  1
end

func move_ball
        local across, up, test
        mov  0, [spin]
        call bounce([way_x], 0), [across]
        call bounce(0, [way_y]), [up]
        add  [across], [up], [test]
        eq   [test], 2, [test]
        jz   [test], turn
        call bounce([way_x], [way_y]), [across]
        mov  [across], [up]
        eq   [up], 1, [test]
        jnz  [test], fly
turn:   mul  [way_x], [across], [way_x]
        mul  [way_y], [up], [way_y]
        jz   [spin], stay
        lt   0, [spin], [test]
        mul  [test], 2, [test]
        add  [test], -1, [way_x]
stay:   ret
fly:    call put([ball_x], [ball_y], EMPTY)
        add  [ball_x], [way_x], [ball_x]
        add  [ball_y], [way_y], [ball_y]
        call put([ball_x], [ball_y], BALL)
end

joystick: data 0
done:     data 0
score:    data 0
bricks:   data ROWS * (WIDTH - 6)
colours:  data 6, 5, 7, BRICK
paddle:   data 12
ball_x:   data 6
ball_y:   data 9
way_x:    data 1
way_y:    data 1
spin:     data 0
field:    zeros WIDTH * HEIGHT
stack:
