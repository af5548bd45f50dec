;;; Formulas and polynomials. A series is its degree in a byte, then its coefficients, the highest first.

.include "basic.inc"

series = STRNG2
terms = SGNFLG

; Applies the steps at A/Y to FAC, up to a 0.
routine Calculate
        sta INDEX2
        sty INDEX2+1
        ldy #0
next:   lda (INDEX2),y
        beq done
        jsr apply
        ldy SPARE
        bne next
apply:  pha
        iny
        lda (INDEX2),y
        pha
        iny
        lda (INDEX2),y
        tax
        iny
        lda (INDEX2),y
        iny
        sty SPARE
        tay
        txa
done:   rts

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
        jsr onward
next:   jsr MultiplyMemory
        lda #5
        jsr onward
        jsr AddMemory
        point TEMP2
        dec terms
        bne next
        rts

onward: clc
        adc series
        sta series
        bcc same_page
        inc series+1
same_page:
        ldy series+1
        rts
