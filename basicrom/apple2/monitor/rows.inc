;;; Text and lo-res rows are interleaved: row r starts at $400 + 128 (r mod 8) + 40 (r div 8).

; Puts the address of row A into the pointer. Ends with its low byte in A and the carry clear; keeps X and Y.
.macro row_address pointer
        pha
        and #7
        ora #>TEXT_PAGE1 * 2
        sta pointer+1           ; the high byte, and one bit more
        pla
        and #%11000             ; 8 for each third of the screen
        sta pointer
        asl
        asl
        ora pointer             ; 40 for each
        asl
        lsr pointer+1
        ror
        sta pointer
.endmacro
