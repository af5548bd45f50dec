;;; Routines whose cycle counts are their contract: the delay, the bell and the paddles.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"

; Takes (26 + 27 A + 5 A A) / 2 cycles with its JSR. Ends with A = 0; keeps X and Y.
routine Delay, ::WAIT
        clc
round:  sbc #0                  ; the borrow that ended the last round takes one off
        pha
count:  sbc #1
        bcs count
        pla
        bne round
        rts

routine RingIfBell
        cmp #kCharBell
        bne done
; After a hundredth of a second's rest, about 1 kHz for a tenth.
entry RingBell, ::BELL1
        lda #64
        jsr Delay
        ldy #192
; Y half-waves.
entry Beep, ::BELL2
        lda #12
        jsr Delay
        bit SPKR
        dey
        bne Beep
done:   rts

; Returns paddle X in Y, at 11 cycles a count. Model tests read the first opcode.
routine ReadPaddle, ::PREAD
        lda PTRIG
        ldy #0
        beq count               ; half a count's delay rounds the reading
count:  lda PADDL0,x
        bpl done
        iny
        bne count
        dey
done:   rts
