;;; RESET, the cold start with its search for a disk, and the bytes that tell this machine from others.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"
.include "monitor/reach.inc"

kTitleLength = 8
kTitleColumn = 15
kLastSlot    = 7

routine Reset, ::RESET
        cld
        jsr ResetScreenAndHooks
        bit CLRAN0
        bit CLRAN1
        bit SETAN2
        bit SETAN3
        bit CLRROM
        bit KBDSTRB
        jsr PrintBell
        lda PWREDUP
        eor SOFTEV+1
        cmp #kPowerUpCheck
        reach bne, PWRUP
        ; The vector says LANGUAGE_COLD only while a boot is under way; a RESET then gives up on the disk.
        lda SOFTEV+1
        eor #>LANGUAGE_COLD
        ora SOFTEV
        beq StartLanguage
        jmp (SOFTEV)
entry StartLanguage
        lda #<LANGUAGE_WARM
        sta SOFTEV
        jmp LANGUAGE_COLD

routine ResetScreenAndHooks
        jsr SetNormal
        jsr InitScreen
        jsr UseScreen
        jmp UseKeyboard

routine ColdStart, ::PWRUP
        jsr ShowTitle
        ldx #PWREDUP - BRKV + 1
vector: lda FirstVectors-1,x
        sta BRKV-1,x
        dex
        bne vector
        lda #>SLOTROM + kLastSlot + 1
        sta LOC0+1
        stx LOC0
; Boots the next slot below the one at LOC0 that has a disk controller. A card with nothing to boot comes back here.
entry TryNextSlot, ::SLOOP
        dec LOC0+1
        lda LOC0+1
        cmp #>SLOTROM
        reach beq, StartLanguage
        sta MSLOT               ; boot sectors look here for their slot
        ldx #3
byte:   txa
        rol                     ; with the carry of an equal or higher comparison: 2 X + 1
        tay
        lda (LOC0),y
        cmp DiskSignature,x
        bne TryNextSlot
        dex
        bpl byte
        jmp (LOC0)

routine DiskSignature
        .byte $20, $00, $03, $3C ; at $Cn01, $Cn03, $Cn05 and $Cn07

routine FirstVectors
        .addr ReportBreak, LANGUAGE_COLD
        .byte >LANGUAGE_COLD ^ kPowerUpCheck

pin ::APPLEII, ShowTitle

; Clears the window and writes the title into the screen's first row, leaving the cursor at home.
routine ShowTitle
        jsr ClearWindow
        ldy #kTitleColumn
letter: lda Title - kTitleColumn,y
        sta TEXT_PAGE1,y
        iny
        cpy #kTitleColumn + kTitleLength
        bne letter
        rts

; Makes the RESET vector valid.
routine SetPowerUpByte, ::SETPWRC
        lda SOFTEV+1
        eor #kPowerUpCheck
        sta PWREDUP
        rts

routine Title, $FB09
        dictated "the machine's name, without which ProDOS 1 refuses to start"
        .repeat ::kTitleLength, i
        .byte .strat("APPLE ][", i) | kAsciiHigh
        .endrepeat

routine ModelByte, $FBB3
        .byte $EA               ; II Plus

routine SecondModelByte, $FBC0
        .byte $EA

; A IIgs clears the carry here.
routine IdentifyMachine, ::IDROUTINE
        rts

routine ProcessorVectors, $FFFA
        .addr NMIADR, Reset, Interrupt
