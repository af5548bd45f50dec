;;; What the run-time libraries of BASIC compilers (Blitz!, Austro-Speed, MOSpeed) and of extensions call, besides
;;; the published addresses. Each routine does what its callers are seen to expect.

.include "basic/basic.inc"

pin $A841, HaltAndForget
pin $A868, ResumeLine
pin $A9E0, SetClock
pin $A9E7, SetClockFromDigits
pin $AAA4, PrintItems
pin $AB62, AskAgain
pin $AE38, PushSignAndFac
pin $AE43, PushFac
pin $AE92, TermThatIsNoNumber
pin $AED4, LogicalNot
pin $AF48, ClockAsText
pin $AF7B, ClockAsNumber
pin $AF7E, FloatJiffies
pin $AF84, ReadClock
pin $AF87, TakeJiffies
pin $AFD5, CallByOffset
pin $AFE6, LogicalOr
pin $AFE9, LogicalAnd
pin $B194, SkipHeader
pin $B2AA, ClaimElements
pin $B34C, ScaleForCaller
pin $B357, MultiplyWords
pin $B7B0, TextToNumber
pin $B83C, WaitForBits
pin $B94D, NegateKeepingX
pin $BA30, Multiply
pin $BBD7, StoreUnrounded
pin $BCDB, FloatMagnitude
pin $BE68, FormatClock
pin $BF04, EndTextWithA
pin $E104, KernalError
pin $E25A, NameFromString

;; Errors
pin $A571, StringTooLong
pin $A8E0, RaiseReturnWithoutGosub
pin $AD30, RaiseNextWithoutFor
pin $B24D, RaiseRedimensioned
pin $B3AE, RaiseUndefinedFunction
pin $B4D0, RaiseTooComplex
pin $B658, StringTooLong

;; Each of these lies a byte or two after a published address, whose instruction runs on into it.
pin $A90B, MeasureUpToX
pin $AB25, PrintXCharacters
pin $ABB7, EndChannel
pin $BB14, Divide
pin $BC5D, CompareInPage
pin $BDDF, FormatAtY

routine BeforeMeasureUpToX, $A909
        ldx #0

routine BeforePrintXCharacters, $AB24
        tax

routine BeforeEndChannel, $ABB5
        lda CHANNL

routine BeforeDivide, $BB12
        lda FAC

routine BeforeCompareInPage, $BC5B
        sta INDEX2

routine BeforeFormatAtY, $BDDD
        ldy #1

routine RaiseReturnWithoutGosub
        ldx #kErrorReturnWithoutGosub
        skip2
entry RaiseNextWithoutFor
        ldx #kErrorNextWithoutFor
        skip2
entry RaiseRedimensioned
        ldx #kErrorRedimensioned
        skip2
entry RaiseUndefinedFunction
        ldx #kErrorUndefinedFunction
        skip2
entry RaiseTooComplex
        ldx #kErrorFormulaTooComplex
        jmp Error

; Ends the program as END (C=0) or STOP (C=1) does. It is called, and does not return.
routine HaltAndForget
        pla
        pla
        jmp Halt

routine ResumeLine
        copy OLDLIN, CURLIN
        rts

; Returns in Y how far the character X, or the line's end, is from the text pointer.
routine MeasureUpToX
        txa
        jmp MeasureUpToA

routine PrintXCharacters
        txa
        jmp PrintIndexed

; Pushes A and then FAC, under the return address.
routine PushSignAndFac
        tax
        pla
        clc
        adc #1
        sta INDEX
        pla
        adc #0
        sta INDEX+1
        txa
        pha
; Pushes FAC, rounded and without its sign, and goes to (INDEX).
entry PushFac
        jsr Round
        ldx #4
next:   lda FAC,x
        pha
        dex
        bpl next
        jmp (INDEX)

; Calls the function whose token, doubled, is in A.
routine CallByOffset
        sec
        ror
        jmp CallByToken

; Compares FAC with the number whose address is INDEX2 (low) and Y.
routine CompareInPage
        lda INDEX2
        jmp Compare

; Multiplies STRNG2 by the size at Y in the array's header, into X (low) and both A and Y. Leaves the old Y in INDEX.
routine ScaleForCaller
        sty INDEX
        jsr ScaleBySize
        jmp scaled
; The same by the word at PRODUCT+2.
entry MultiplyWords
        ldx PRODUCT+2
        stx PRODUCT
        lda PRODUCT+3
        jsr Scale
scaled: ldx STRNG2
        tay
        clc
        rts

; PRINT, but with nothing to print it starts no new line. PRINT AT routines end here.
routine PrintItems
        beq done
        jmp DoPrint
done:   rts

routine NegateKeepingX
        txa
        pha
        jsr NegateMantissa
        pla
        tax
        rts

; LoadArg, which also leaves the exclusive or of the two signs in STRNG1, for callers that do their own addition.
routine LoadArgWithSigns
        jsr LoadArg
        lda FACSGN
        eor ARGSGN
        sta STRNG1
        lda FAC
        rts

; Stores FAC at X/Y without rounding it.
routine StoreUnrounded
        lsr FACEXT
        jmp MOVMF

; FAC = the whole number in its mantissa, with the sign in FACSGN.
routine FloatMagnitude
        lda #$A0
        sta FAC
        jmp Normalise

; Writes the jiffies in FAC as six digits, from the byte before FBUFFR.
routine FormatClock
        jsr PutClock
        jmp MoveTextBack

; FOUT, but with Y=0 the text starts a byte early.
routine FormatAtY
        tya
        beq early
        jmp FOUT
early:  jsr FOUT
entry MoveTextBack
        ldx #$FF
next:   inx
        lda FBUFFR,x
        sta a:FBUFFR-1,x
        bne next
        rts

; Makes A the last of Y characters in FBUFFR, and points A/Y at them.
routine EndTextWithA
        dey
        sty STRNG2
        jsr PutCharacter
        jmp EndText
