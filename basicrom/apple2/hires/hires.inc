;;; The hi-res routines' zero page. The cursor is GBASL (the row's address), HNDX, HMASK and HCOLOR1.

SHAPE    = $1A                  ; 2 bytes: the shape's next byte
HCOLOR1  = $1C                  ; the colour byte in use, as the cursor's byte column needs it
HCOUNT   = $1D
HMASK    = $30                  ; the cursor's dot, and bit 7
HSCRATCH = $D0                  ; 6 bytes
HGRX     = $E0                  ; 2 bytes: the last point named; a shape moves the cursor away from it
HGRY     = $E2
HCOLOR   = $E4
HNDX     = $E5                  ; the cursor's byte column
HPAG     = $E6
HSCALE   = $E7
SHAPETAB = $E8                  ; 2 bytes
COLLIDED = $EA
HROT     = $F9

kHiresWidth   = 280
kHiresHeight  = 192
kDotsPerByte  = 7
kPaletteBit   = $80
kDotBits      = $7F
kScanLineBits = %00011100       ; of a row address's high byte: which of a text row's eight lines

; Gives the cursor's dot its colour. Y is the byte column.
.macro paint_dot
        lda HCOLOR1
        eor (GBASL),y
        and HMASK
        eor (GBASL),y
        sta (GBASL),y
.endmacro
