; A C64 program that shows eight sprites seven times a frame, splits the screen for each showing, and plays three
; voices through the filter, while the processor keeps busy.

SPRITE_X   = $D000
SPRITE_Y   = $D001
CONTROL_1  = $D011
RASTER     = $D012
ENABLE     = $D015
CONTROL_2  = $D016
IRQ_FLAGS  = $D019
IRQ_MASK   = $D01A
MULTI      = $D01C
BORDER     = $D020
BACKGROUND = $D021
COLOURS    = $D027
SID        = $D400
CIA1_ICR   = $DC0D
IRQ_VECTOR = $0314
IRQ_RETURN = $EA81
SCREEN     = $0400
POINTERS   = $07F8
SHAPES     = $2000
SCRATCH    = $3000

FIRST_LINE = 48
SPACING    = 28

line  = $FB
frame = $FC

        .word $0801
        .org $0801
        .byte $0B, $08, 10, 0, $9E, "2061", 0, 0, 0 ; 10 SYS2061

        sei
        ldx #0
fill:   txa
        .repeat 4, page
        sta SCREEN + page * 250,x
        .endrepeat
        eor #$B6
        sta SHAPES,x
        sta SHAPES+256,x
        inx
        bne fill
        ldx #7
point:  txa
        sta COLOURS,x
        ora #SHAPES / 64
        sta POINTERS,x
        dex
        bpl point
        stx ENABLE
        lda #$55
        sta MULTI

        ldx #chord_end - chord - 1
:       lda chord,x
        sta SID,x
        dex
        bpl :-

        lda #$7F
        sta CIA1_ICR
        lda CIA1_ICR
        lda #<split
        sta IRQ_VECTOR
        lda #>split
        sta IRQ_VECTOR+1
        lda #$1B
        sta CONTROL_1
        lda #FIRST_LINE
        sta RASTER
        sta line
        lda #1
        sta IRQ_MASK
        sta IRQ_FLAGS
        cli
work:   inx
        inc SCRATCH,x
        jmp work

split:  lda line
        sta BORDER
        sta BACKGROUND
        and #7
        ora #8
        sta CONTROL_2
        lda line
        clc
        adc #5
        .repeat 8, sprite
        sta SPRITE_Y + 2 * sprite
        .endrepeat
        adc frame
        and #63
        ldx #14
place:  sta SPRITE_X,x
        adc #26
        dex
        dex
        bpl place
        lda line
        clc
        adc #SPACING
        cmp #FIRST_LINE + 7 * SPACING
        bcc next
        inc frame
        lda frame
        sta SID+22              ; the cutoff
        and #31
        .repeat 3, voice
        adc #9
        sta SID + 7 * voice + 1
        .endrepeat
        lda #FIRST_LINE
next:   sta line
        sta RASTER
        asl IRQ_FLAGS
        jmp IRQ_RETURN

chord:  .byte 0, 16, 0, 8, $41, 0, $F0  ; pulse
        .byte 0, 20, 0, 0, $21, 0, $F0  ; sawtooth
        .byte 0, 24, 0, 0, $11, 0, $F0  ; triangle
        .byte 0, 64, $F3, $1F           ; the first two through a resonant low pass
chord_end:
