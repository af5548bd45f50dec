;;; Numbers that machine code loads from their published addresses.

.include "basic.inc"

routine One, either $B9BC, $E913
        .byte $81, $00, $00, $00, $00
routine RootHalf, either $B9D6, $E92D
        .byte $80, $35, $04, $F3, $34
entry RootTwo
        .byte $81, $35, $04, $F3, $34
entry MinusHalf
        .byte $80, $80, $00, $00, $00
entry LogTwo
        .byte $80, $31, $72, $17, $F8
routine Ten, either $BAF9, $EA50
        .byte $84, $20, $00, $00, $00
routine Half, either $BF11, $EE64
        .byte $80, $00, $00, $00, $00
routine Log2E, either $BFBF, $EEDB
        .byte $81, $38, $AA, $3B, $29
routine HalfPi, either $E2E0, $F066
        .byte $81, $49, $0F, $DA, $A2
entry TwoPi
        .byte $83, $49, $0F, $DA, $A2
entry Quarter
        .byte $7F, $00, $00, $00, $00

.ifdef C64
routine Pi, $AEA8
        .byte $82, $49, $0F, $DA, $A1
routine LowestInteger, $B1A5
        .byte $90, $80, $00, $00, $00
.endif
