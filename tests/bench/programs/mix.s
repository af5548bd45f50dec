; The processor's workload: a sieve, a checksum, multiplication, a sort and a search, over and over.
; It ends by sim65's exit hook, with a checksum of its results in A. ROUNDS comes from the command line.

EXIT    = $FFF9
FLAGS   = $2000                 ; of the sieve, a byte for each odd number
PAGES   = 8
TABLE   = $3000
ENTRIES = 64

rounds  = $10                   ; two bytes each
pointer = $12
prime   = $14
crc     = $16
product = $18
factor  = $1A                   ; one byte each
swapped = $1B

        ldx #$FF
        txs
        cld
        stx crc
        stx crc+1
        lda #<ROUNDS
        sta rounds
        lda #>ROUNDS
        sta rounds+1
round:  jsr sieve
        jsr checksum
        jsr squares
        jsr sort
        jsr search
        lda rounds
        bne :+
        dec rounds+1
:       dec rounds
        lda rounds
        ora rounds+1
        bne round
        lda crc
        eor crc+1
        jmp EXIT

; Points at the first flag, with Y = 0 and X = PAGES.
.proc rewind
        ldy #0
        sty pointer
        lda #>FLAGS
        sta pointer+1
        ldx #PAGES
        rts
.endproc

.proc sieve
        jsr rewind
        lda #1
fill:   sta (pointer),y
        iny
        bne fill
        inc pointer+1
        dex
        bne fill
next:   lda FLAGS,x
        beq skip
        txa
        asl a
        adc #3
        sta prime
        stx pointer
        lda #>FLAGS
        sta pointer+1
strike: lda pointer
        clc
        adc prime
        sta pointer
        bcc :+
        inc pointer+1
:       lda pointer+1
        cmp #>FLAGS + PAGES
        bcs skip
        tya
        sta (pointer),y
        jmp strike
skip:   inx
        cpx #32
        bne next
        rts
.endproc

; Takes the first page of flags into the checksum.
.proc checksum
        jsr rewind
:       lda (pointer),y
        jsr update
        iny
        bne :-
        rts
.endproc

; Takes A into a CRC-16. Spoils X.
.proc update
        eor crc+1
        ldx #8
shift:  asl crc
        rol a
        bcc :+
        pha
        lda crc
        eor #$21
        sta crc
        pla
        eor #$10
:       dex
        bne shift
        sta crc+1
        rts
.endproc

; Fills the table with the middle of a square, for each entry mixed with the checksum.
.proc squares
        ldy #ENTRIES-1
entry:  tya
        eor crc
        sta factor
        sta product
        lda #0
        ldx #8
        lsr product
add:    bcc :+
        clc
        adc factor
:       ror a
        ror product
        dex
        bne add
        eor product
        sta TABLE,y
        dey
        bpl entry
        rts
.endproc

.proc sort
pass:   ldx #0
        stx swapped
pair:   lda TABLE+1,x
        cmp TABLE,x
        bcs :+
        ldy TABLE,x
        sta TABLE,x
        tya
        sta TABLE+1,x
        inc swapped
:       inx
        cpx #ENTRIES-1
        bne pair
        lda swapped
        bne pass
        rts
.endproc

; Finds where each even byte would go in the table, and takes the place into the checksum.
.proc search
        lda #0
value:  pha
        ldy #0
:       cmp TABLE,y
        bcc found
        iny
        cpy #ENTRIES
        bne :-
found:  tya
        jsr update
        pla
        sec
        sbc #2
        bne value
        rts
.endproc
