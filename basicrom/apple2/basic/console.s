;;; Printing and reading through the monitor, and the statements that steer the text screen.

.include "basic/basic.inc"

kLongestLine = 239
kLastZone = 24                  ; from this column a comma starts a new line
kZoneWidth = 16

routine CRDO
        lda #kReturn
        skip2
entry PrintGap
entry PrintBlank
        lda #' '
        skip2
entry PrintQuestion
        lda #'?'
; Prints A, with FLASH and SPEED. Keeps X, Y and the low seven bits of A.
entry OUTDO
        ora #kAsciiHigh
        cmp #kCharBlank
        bcc control
        ora ORMASK
control:
        jsr COUT
        pha
        lda SPEEDZ
        jsr WAIT
        pla
        and #$7F
        rts

routine Pos
        ldy CH
        jmp FloatByte

; Returns in X the blanks from the cursor to column X, which counts from 1.
routine DistanceToColumn
        dex
        txa
        ldx #0
        sec
        sbc CH
        bcc done
        tax
done:   rts

routine NextZone
        lda CH
        cmp #kLastZone
        bcs new_line
        ora #kZoneWidth - 1
        adc #1
        sta CH
        rts
new_line:
        jmp CRDO

routine AskForMore
        jsr PrintQuestion
        jsr PrintQuestion
; Reads a line into BUF, and points X/Y just before it.
entry ReadLine
        ldx #kAsciiHigh
; The same after the prompt in X.
entry ReadLineAfter
        stx PROMPT
        jsr GETLN
        cpx #kLongestLine
        bcc EndLine
        ldx #kLongestLine
; Ends the line after X characters, and clears their top bits.
entry EndLine
        lda #0
strip:  sta BUF,x
        lda BUF-1,x
        and #$7F
        dex
        cpx #$FF
        bne strip
        ldy #>(BUF-1)
        rts

routine ReadKey
        jsr RDKEY
        and #$7F
        rts

routine DoInput
        jsr ShowPrompt
        bcs read
        jsr PrintQuestion
read:   jsr RefuseDirect
        jsr ReadLine
        lda BUF
        cmp #kCharCtrlC & $7F
        beq break
        jmp TakeReply
break:  jmp Break

routine DoVtab
        jsr GETBYT
entry VtabToX
        dex
        cpx #kScreenRows
        bcs illegal
        txa
        jmp TABV
illegal:
        jmp IllegalQuantity

routine DoHtab
        jsr GETBYT
        dex
next:   txa
        sec
        sbc #kScreenColumns
        bcc set
        tax
        jsr CRDO
        jmp next
set:    stx CH
        rts

routine DoSpeed
        jsr GETBYT
        txa
        eor #$FF
        sta SPEEDZ
        inc SPEEDZ
        rts

routine DoNormal
        ldx #$FF
        skip2
entry DoInverse
        ldx #$3F
        lda #0
set:    stx INVFLG
        sta ORMASK
        rts
entry DoFlash
        ldx #$7F
        lda #$40
        bne set

routine DoNotrace
        clc
        skip1
entry DoTrace
        sec
        ror TRCFLG
        rts

routine DoPrSlot
        jsr GETBYT
        txa
        jmp OUTPORT

routine DoInSlot
        jsr GETBYT
        txa
        jmp INPORT
