;;; Making and freeing strings. A descriptor is a length and an address. Results wait in three temporary ones.

.include "basic.inc"

kDescriptorSize = 3

; Evaluates the string in quotes at the text pointer.
routine Literal
        ldx #kQuote
        stx CHARAC
        stx ENDCHR
; Evaluates the text after the text pointer, up to CHARAC or ENDCHR, and steps over it.
entry StringAfterPointer
        lda TXTPTR
        ldy TXTPTR+1
        clc
        adc #1
        bcc make
        iny
make:   jsr MakeString
entry StepOverString
        copy STRNG2, TXTPTR
        rts

; Evaluates to the text at A/Y, up to a quote or a 0.
routine MakeLiteral
        ldx #kQuote
        stx CHARAC
        stx ENDCHR
; The same up to CHARAC, ENDCHR or a 0. STRNG2 gets its end, after a closing quote.
entry MakeString
        sta FAC+1
        sty FAC+2
        sta STRNG1
        sty STRNG1+1
        ldy #0
scan:   lda (STRNG1),y
        beq end
        cmp CHARAC
        beq end
        cmp ENDCHR
        beq end
        iny
        bne scan
end:    sty FAC
        eor #<~kQuote
        cmp #$FF                ; C=1 after a quote
        tya
        adc STRNG1
        sta STRNG2
        lda STRNG1+1
        tax
        adc #0
        sta STRNG2+1
        cpx #>BUF + 1
        bcs PushTemporary       ; a program's text lasts, but the buffers' does not
        tya
        jsr NewString
        ldx STRNG1
        ldy STRNG1+1
entry FinishString
        jsr AppendText

; Evaluates to the descriptor in FAC.
entry PushTemporary
        ldx TEMPPT
        cpx #TEMPST + 3 * kDescriptorSize
        bcs too_complex
        stx FACDSC
        ldy #0
        sty FACDSC+1
store:  lda FAC,y
        sta 0,x
        inx
        iny
        cpy #kDescriptorSize
        bne store
        stx TEMPPT
        lda #$FF
        sta VALTYP
        rts
too_complex:
        ldx #kErrorFormulaTooComplex
        jmp Error

; Takes A bytes of string space, and describes them in FAC.
routine NewString
        jsr TakeSpace
        sta FAC
        stx FAC+1
        sty FAC+2
        rts

; Takes A bytes of string space. Points X/Y and FRESPC at them, and keeps A.
routine TakeSpace
        pha
        jsr SpaceBelow
        bcs take
        jsr Collect
        pla
        pha
        jsr SpaceBelow
        bcs take
        jmp OutOfMemory
take:   stx FRETOP
        stx FRESPC
        sty FRETOP+1
        sty FRESPC+1
        pla
        rts

; X/Y = FRETOP - A. Returns C=1 if that is clear of the arrays.
routine SpaceBelow
        ldy FRETOP+1
        eor #$FF
        sec
        adc FRETOP
        tax
        bcs check
        dey
check:  cpx STREND
        tya
        sbc STREND+1
        rts

; Copies the string that A/Y describes to FRESPC, and steps that on.
routine AppendString
        jsr Describe
; The same for A bytes at X/Y.
entry AppendText
        stx INDEX
        sty INDEX+1
entry AppendIndexed
        ldy #0
        tax
        beq done
next:   lda (INDEX),y
        sta (FRESPC),y
        iny
        dex
        bne next
        tya
        clc
        adc FRESPC
        sta FRESPC
        bcc done
        inc FRESPC+1
done:   rts

; Takes the string just evaluated: its length in A, with the flags to match, and its address in X/Y and INDEX.
; A temporary is given up, with its space if that is the last taken.
routine FRESTR
        jsr CHKSTR
entry FreeFac
        lda FACDSC
        ldy FACDSC+1
; The same for the descriptor at A/Y.
entry FreeDescriptor
        jsr PopTemporary
        bne Describe
        jsr Describe
        pha
        cpx FRETOP
        bne done
        cpy FRETOP+1
        bne done
        clc
        adc FRETOP
        sta FRETOP
        bcc done
        inc FRETOP+1
done:   pla
        rts

; The same, and nothing is given up.
entry Describe
        sta INDEX
        sty INDEX+1
        ldy #0
        lda (INDEX),y
        pha
        iny
        lda (INDEX),y
        tax
        iny
        lda (INDEX),y
        stx INDEX
        sta INDEX+1
        tay
        pla
        rts

; If A/Y is the last temporary descriptor, gives it up and returns Z=1. Keeps A and Y.
routine PopTemporary
        cpy #0
        bne done
        tax
        inx
        inx
        inx
        cpx TEMPPT
        bne done
        sta TEMPPT
done:   rts
