;;; SIN, COS, TAN and ATN. The series are minimax polynomials: see "The functions" in docs/roms.md.

.include "basic.inc"

routine Cos
        point HalfPi
        jsr AddMemory
; The angle becomes a fraction of a turn, folded to within a quarter of 0.
entry Sin
        point TwoPi
        jsr DivideByMemory
        jsr FacToArg
        jsr Int
        jsr Subtract
        point Quarter
        jsr SubtractFromMemory
        lda FACSGN
        pha
        bpl folded
        jsr AddHalf
folded: jsr Abs
        point Quarter
        jsr SubtractFromMemory
        pla
        bpl series
        jsr Negate
series: point SinSeries
        jmp OddSeries

routine Tan
        jsr PushPacked
        jsr Sin
        ldx #TEMP3
        jsr StoreInZeroPage
        ldx #<-5
pull:   pla
        sta TEMP1+5,x
        inx
        bne pull
        point TEMP1
        jsr MOVFM
        jsr Cos
        point TEMP3
        jmp DivideMemory

; Beyond 1, the angle is a right angle less that of the reciprocal.
routine Atn
        lda FACSGN
        pha
        lsr FACSGN
        lda FAC
        cmp #$81
        bcc small
        point One
        jsr DivideMemory
        jsr series
        point HalfPi
        jsr SubtractFromMemory
        jmp sign
small:  jsr series
sign:   pla
        bmi negative
        rts
negative:
        jmp Negate
series: point AtnSeries
        jmp OddSeries

routine SinSeries
        dictated "the coefficients of SIN"
        .byte 5
        .byte $84, $E6, $1A, $2D, $3C   ; -14.3813908
        .byte $86, $28, $07, $FB, $FA   ; 42.00779714
        .byte $87, $99, $68, $89, $01   ; -76.70417025
        .byte $87, $23, $35, $DF, $E1   ; 81.60522369
        .byte $86, $A5, $5D, $E7, $28   ; -41.3417021
        .byte $83, $49, $0F, $DA, $A2   ; 6.283185307

routine AtnSeries
        dictated "the coefficients of ATN"
        .byte 11
        .byte $76, $B3, $83, $BF, $A7   ; -0.0006847940183
        .byte $79, $1E, $F4, $A8, $62   ; 0.004850942819
        .byte $7B, $83, $FC, $B1, $06   ; -0.01611170363
        .byte $7C, $0C, $1F, $68, $87   ; 0.0342096408
        .byte $7C, $DE, $53, $CC, $75   ; -0.05427913538
        .byte $7D, $14, $64, $70, $84   ; 0.07245719816
        .byte $7D, $B7, $EA, $51, $90   ; -0.08980239603
        .byte $7D, $63, $30, $88, $83   ; 0.1109324136
        .byte $7E, $92, $44, $99, $3B   ; -0.1428398077
        .byte $7E, $4C, $CC, $91, $C7   ; 0.1999991205
        .byte $7F, $AA, $AA, $AA, $13   ; -0.3333333157
        .byte $81, $00, $00, $00, $00   ; 0.9999999999
