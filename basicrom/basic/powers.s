;;; LOG, EXP, SQR and ^. The series are minimax polynomials: see "The functions" in docs/roms.md.

.include "basic.inc"

; With FAC = m 2^e and z = (m - r) / (m + r), where r is the root of 1/2: log2 = e - 1/2 + a series in z.
routine Log
        jsr Sign
        cmp #1
        beq positive
        jmp IllegalQuantity
positive:
        lda #$80
        eor FAC
        pha
        eor FAC
        sta FAC
        point RootHalf
        jsr AddMemory
        point RootTwo
        jsr DivideMemory
        point One
        jsr SubtractFromMemory
        point LogSeries
        jsr OddSeries
        point MinusHalf
        jsr AddMemory
        pla
        jsr AddSignedByte
        point LogTwo
        jmp MultiplyMemory

routine Sqr
        jsr FacToArg
        point Half
; FAC = ARG ^ (A/Y)
entry PowerMemory
        jsr MOVFM
; FAC = ARG ^ FAC
entry Power
        lda FAC
        beq exponential
        lda ARG
        bne nonzero
        jmp Zero
nonzero:
        ldx #TEMP3
        jsr StoreInZeroPage
        lda ARGSGN
        bpl magnitude
        jsr Int                 ; a negative base needs a whole exponent, or LOG refuses it
        point TEMP3
        jsr Compare
        bne magnitude
        sta ARGSGN
        lda CHARAC
        skip2
magnitude:
        lda #0
        pha
        jsr ArgToFac
        jsr Log
        point TEMP3
        jsr MultiplyMemory
        jsr Exp
        pla
        lsr
        bcs odd
        rts
odd:    jmp Negate
exponential:
        jmp Exp

; With FAC log2(e) = n + f, the result is 2^n times a series in f.
routine Exp
        point Log2E
        jsr MultiplyMemory
        jsr FacToArg
        cmp #$88
        bcs extreme
        jsr Int
        lda CHARAC
        clc
        adc #$81
        beq extreme
        pha
        jsr Subtract
        point ExpSeries
        jsr Series
        pla
        sta ARG
        lsr ARGSGN
        ldx FAC
        dex
        txa
        jmp AddExponents
extreme:
        bit FACSGN
        bmi tiny
        jmp Overflow
tiny:   jmp Zero

routine LogSeries
        dictated "the coefficients of LOG"
        .byte 3
        .byte $7F, $5D, $0C, $7C, $2E   ; 0.4317358786
        .byte $80, $13, $A3, $8D, $CA   ; 0.576714384
        .byte $80, $76, $38, $73, $04   ; 0.9617988476
        .byte $82, $38, $AA, $3B, $27   ; 2.88539008

routine ExpSeries
        dictated "the coefficients of EXP"
        .byte 7
        .byte $71, $34, $58, $3E, $67   ; 2.149876382e-5
        .byte $74, $16, $7E, $B3, $16   ; 0.0001435231401
        .byte $77, $2F, $EE, $E3, $85   ; 0.001342263483
        .byte $7A, $1D, $84, $1C, $2A   ; 0.009614017012
        .byte $7C, $63, $59, $58, $0A   ; 0.05550512686
        .byte $7E, $75, $FD, $E7, $C6   ; 0.2402263846
        .byte $80, $31, $72, $18, $10   ; 0.6931471861
        .byte $81, $00, $00, $00, $00   ; 1.0
