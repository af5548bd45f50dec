;;; The text window: display modes, cursor moves, clearing and scrolling. All of it keeps X.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"
.include "monitor/reach.inc"
.include "monitor/rows.inc"

routine InitScreen, ::INIT
        lda #0
        sta STATUS
        bit LORES
        bit LOWSCR
entry ShowText, ::SETTXT
        bit TXTSET
        lda #0
        beq SetWindow
entry ShowGraphics, ::SETGR
        bit MIXSET
        bit TXTCLR
        jsr ClearMixedGraphics
        lda #kMixedRows
; Opens the window from row A down, with the cursor in its last row.
entry SetWindow, ::SETWND
        sta WNDTOP
        lda #kScreenColumns
        sta WNDWDTH
        lda #kScreenRows
        sta WNDBTM
        lda #0
        sta WNDLFT
        lda #kScreenRows - 1
entry GoToRow, ::TABV
        sta CV
        jmp FindRow

routine TextRowAddress, ::BASCALC
        row_address BASL
        rts

; Stores A at the cursor and moves right.
routine StoreCharacter, ::STORADV
        ldy CH
        sta (BASL),y
entry CursorRight, ::ADVANCE
        inc CH
        lda CH
        cmp WNDWDTH
        reach bcs, CR
        rts
; Shows A as it is, or obeys it if it is a control character.
entry ShowCharacter, ::VIDOUT
        cmp #kAsciiHigh
        bcc StoreCharacter
        cmp #kCharBlank
        bcs StoreCharacter
        cmp #kCharReturn
        reach beq, CR
        cmp #kCharDown
        reach beq, LF
        jmp ObeyControl

routine ObeyControl
        cmp #kCharLeft
        bne :+
        jmp CursorLeft
:       jmp RingIfBell

routine CursorLeft, ::BS
        lda CH
        bne :+
        jsr GoPastRowAbove
:       dec CH
        rts

routine GoPastRowAbove
        lda WNDWDTH
        sta CH
        jmp CursorUp

routine CursorUp, ::UP
        lda WNDTOP
        cmp CV
        bcs done
        dec CV
; Points BASL at the window's left edge in the cursor's row, or in row A. Keeps Y.
entry FindCursorRow, ::VTAB
        lda CV
entry FindRow, ::VTABZ
        jsr TextRowAddress
        adc WNDLFT
        sta BASL
done:   rts

routine ClearRows
        jsr ClearFromColumn
        ldy #0
        inc CV
        lda CV
        cmp WNDBTM
        bcc find
        pla
        jmp GoToRow
entry ClearToWindowEnd, ::CLREOP
        lda CV
        pha
        ldy CH
find:   jsr FindRow
        jmp ClearRows

routine ClearWindow, ::HOME
        lda WNDTOP
        sta CV
        lda #0
        sta CH
        reach beq, CLREOP

routine NewRow, ::CR
        lda #0
        sta CH
entry CursorDown, ::LF
        inc CV
        lda CV
        cmp WNDBTM
        reach bcc, VTABZ
        dec CV
entry ScrollWindow, ::SCROLL
        txa
        pha
        ldx WNDTOP
row:    lda BASL
        sta BAS2L
        lda BASH
        sta BAS2H
        txa
        jsr FindRow
        cpx WNDTOP
        beq next                ; nothing lies above the first row
        ldy WNDWDTH
        dey
cell:   lda (BASL),y
        sta (BAS2L),y
        dey
        bpl cell
next:   inx
        cpx WNDBTM
        bcc row
        pla
        tax
entry ClearWholeRow, $FC95      ; CALL -875
        ldy #0
        jsr ClearFromColumn
        reach bcs, VTAB
entry ClearToRowEnd, ::CLREOL
        ldy CH
entry ClearFromColumnY, ::CLEOLZ
        jmp ClearFromColumn

routine ClearFromColumn
        lda #kCharBlank
blank:  sta (BASL),y
        iny
        cpy WNDWDTH
        bcc blank
        rts
