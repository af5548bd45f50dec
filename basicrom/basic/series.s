;;; Polynomials. A series is its degree in a byte, then its coefficients, the highest first.

.include "basic.inc"

series = STRNG2
terms = SGNFLG

; FAC = FAC * the series at A/Y of FAC squared
routine OddSeries
        sta series
        sty series+1
        ldx #TEMP1
        jsr StoreInZeroPage
        jsr times_x
        jsr Horner
times_x:
        point TEMP1
        jmp MultiplyMemory

; FAC = the series at A/Y of FAC
routine Series
        sta series
        sty series+1
entry Horner
        ldx #TEMP2
        jsr StoreInZeroPage
        lda (series),y
        sta terms
        lda #1
        jsr step
next:   jsr MultiplyMemory
        lda #5
        jsr step
        jsr AddMemory
        point TEMP2
        dec terms
        bne next
        rts

step:   clc
        adc series
        sta series
        bcc same_page
        inc series+1
same_page:
        ldy series+1
        rts
