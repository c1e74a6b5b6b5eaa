; Asks for a name, and greets it. Run it with --ascii.
; The base points at the text to print, and [back] holds where to go afterwards.
        arb  question
        add  listen, 0, [back]
print:  jz   [base], [back]
        out  [base]
        arb  1
        jz   0, print

listen: arb  name - question_end
read:   in   [base]
        eq   [base], '\n', [done]
        arb  1
        add  [length], -1, [length]
        jz   [done], read

        arb  [length]           ; back to the name, and on to the word before it
        arb  hello - name
        add  finish, 0, [back]
        jz   0, print
finish: halt

back:         data 0
done:         data 0
length:       data 0
question:     data "What is your name?\n"
question_end: data 0
hello:        data "Hello, "
name:         data 0
