;;; Printing characters, blanks and hex numbers through the output hook.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"
.include "monitor/reach.inc"

routine ClearRowAndReturn, ::CROUT1
        jsr ClearToRowEnd
entry PrintReturn, ::CROUT
        lda #kCharReturn
        reach bne, COUT

; Prints A as two hex digits, or its low digit. Keeps X and Y.
routine PrintByte, ::PRBYTE
        pha
        lsr
        lsr
        lsr
        lsr
        jsr PrintDigit
        pla
entry PrintDigit, ::PRHEX
        and #$0F
        cmp #10
        bcc :+
        adc #'A' - '9' - 2
:       adc #'0' | kAsciiHigh
entry PrintCharacter, ::COUT
        jmp (CSWL)
; The screen's output routine. Keeps X and Y, and A but for the video mask.
entry PrintOnScreen, ::COUT1
        sty YSAV1
        cmp #kCharBlank
        bcc :+
        and INVFLG
:       pha
        cmp #kCharReturn
        bne :+
        jsr PauseOnCtrlS
:       jsr ShowCharacter
        pla
        ldy YSAV1
        rts

; After a Ctrl-S, waits for another key. A Ctrl-C is left for BASIC to find. Keeps A.
routine PauseOnCtrlS
        ldy KBD
        cpy #kCharCtrlS
        bne done
        sta KBDSTRB
wait:   ldy KBD
        bpl wait
        cpy #kCharCtrlC
        beq done
        sta KBDSTRB
done:   rts

routine PrintYX, ::PRNTYX
        tya
entry PrintAX, ::PRNTAX
        jsr PrintByte
entry PrintX, ::PRNTX
        txa
        jmp PrintByte
entry PrintThreeBlanks, ::PRBLNK
        ldx #3
; Prints X blanks; 0 is 256.
entry PrintBlanks, ::PRBL2
        jsr PrintBlank
        dex
        bne PrintBlanks
        rts

routine PrintBlank
        lda #kCharBlank
        jmp PrintCharacter

; Starts a row with the address in Y (high) and X and a dash. Ends with Y = 0.
routine PrintA1Heading
        ldy A1H
        ldx A1L
entry PrintHeading
        jsr PrintReturn
        jsr PrintYX
        ldy #0
        lda #'-' | kAsciiHigh
        jmp PrintCharacter

routine PrintErr, ::PRERR
        lda #'E' | kAsciiHigh
        jsr PrintCharacter
        lda #'R' | kAsciiHigh
        jsr PrintCharacter
        jsr PrintCharacter
entry PrintBell, ::BELL
        lda #kCharBell
        jmp PrintCharacter

routine SetInverse, ::SETINV
        ldy #$3F
        bne set
entry SetNormal, ::SETNORM
        ldy #$FF
set:    sty INVFLG
        rts

routine UseKeyboard, ::SETKBD
        lda #0
; IN#A.
entry UseInputSlot, ::INPORT
        ldx #KSWL
        ldy #<KEYIN
        jmp SetHook

routine UseScreen, ::SETVID
        lda #0
; PR#A.
entry UseOutputSlot, ::OUTPORT
        ldx #CSWL
        ldy #<COUT1
; Points the hook at X to slot A's ROM, or for slot 0 to the monitor's routine whose low byte is Y.
entry SetHook
        .assert >KEYIN = >COUT1, error
        sty 0,x
        ldy #>COUT1
        and #$0F
        beq :+
        ora #>SLOTROM
        tay
        lda #0
        sta 0,x
:       sty 1,x
        rts
