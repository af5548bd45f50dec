;;; IRQ and BRK, and the saved registers.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"

kBreakFlag = $10

; A handler finds A in ACC.
routine Interrupt, ::IRQ
        sta ACC
        pla
        pha
        and #kBreakFlag
        bne break
        jmp (IRQLOC)
break:  plp
        jsr SaveAllButA
        pla
        sta PCL
        pla
        sta PCH
        jmp (BRKV)

routine ReportBreak, ::OLDBRK
        jsr PrintPCHeading
        jsr PrintRegisters
        jmp MonitorWithBell

; Shows the saved registers, and aims the store command at them.
routine ShowRegisters, ::REGDSP
        jsr PrintReturn
entry PrintRegisters
        ldx #0
        stx A3H
        lda #ACC
        sta A3L
next:   jsr PrintBlank
        lda RegisterNames,x
        jsr PrintCharacter
        lda ACC,x
        jsr PrintEquals
        inx
        cpx #SPNT - ACC + 1
        bcc next
        rts

routine RegisterNames
        .byte 'A' | kAsciiHigh, 'X' | kAsciiHigh, 'Y' | kAsciiHigh, 'P' | kAsciiHigh, 'S' | kAsciiHigh

routine RestoreRegisters, ::IOREST
        ldx XREG
        ldy YREG
        lda STATUS
        pha
        lda ACC
        plp
        rts

routine SaveRegisters, ::IOSAVE
        sta ACC
entry SaveAllButA
        php
        cld
        stx XREG
        sty YREG
        pla
        sta STATUS
        tsx
        stx SPNT
; Slot ROMs call this to learn their own address.
entry Return, ::IORTS
        rts
