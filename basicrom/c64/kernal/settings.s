;;; Calls that only store or report a value.

.include "rom.inc"
.include "hardware.inc"
.include "kernal.inc"

pin $E500, IoBase
pin $E505, ScreenSize
pin $FDF9, SetName
pin $FE00, SetFile
pin $FE07, ReadStatus
pin $FE18, SetMessages
pin $FE1C, AddStatus
pin $FE21, SetTimeout
pin $FE25, MemoryTop
pin $FE34, MemoryBottom

routine IoBase
        ldx #<CIA1
        ldy #>CIA1
        rts

routine ScreenSize
        ldy #kRows
        ldx #kColumns
        rts

routine SetName
        sty FNADR+1
        stx FNADR
        sta FNLEN
        rts

routine SetFile
        sty SA
        stx FA
        sta LA
        rts

routine ReadStatus
        lda FA
        cmp #kRS232
        bne bus
        lda #0                  ; nothing ever happens there
        rts
bus:    lda STATUS
        rts

routine SetMessages
        sta MSGFLG
        lda STATUS
entry AddStatus
        ora STATUS
        sta STATUS
        rts

routine SetTimeout
        sta TIMOUT
        rts

; Both read (C=1) or set (C=0) a bound in X/Y.
routine MemoryTop
        bcs read
        stx MEMSIZ
        sty MEMSIZ+1
read:   ldx MEMSIZ
        ldy MEMSIZ+1
        rts

routine MemoryBottom
        bcs read
        stx MEMSTR
        sty MEMSTR+1
read:   ldx MEMSTR
        ldy MEMSTR+1
        rts
