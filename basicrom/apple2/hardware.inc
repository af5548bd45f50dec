;;; The Apple II Plus's soft switches and memory map, named as in the Apple II Reference Manual.

KBD     = $C000                 ; bit 7: a key is waiting
KBDSTRB = $C010                 ; any access takes the key
SPKR    = $C030                 ; any access moves the speaker's cone
TXTCLR  = $C050                 ; graphics
TXTSET  = $C051                 ; text
MIXCLR  = $C052                 ; graphics on all rows
MIXSET  = $C053                 ; four rows of text under the graphics
LOWSCR  = $C054                 ; page 1
HISCR   = $C055                 ; page 2
LORES   = $C056
HIRES   = $C057
CLRAN0  = $C058                 ; four annunciators, each off at the even address and on at the odd
SETAN0  = $C059
CLRAN1  = $C05A
SETAN1  = $C05B
CLRAN2  = $C05C
SETAN2  = $C05D
CLRAN3  = $C05E
SETAN3  = $C05F
BUTN0   = $C061                 ; three buttons, in bit 7
PADDL0  = $C064                 ; four paddle timers, in bit 7
PTRIG   = $C070                 ; starts the paddle timers
SLOTROM = $C000                 ; slot n has its ROM at SLOTROM + 256 n
CLRROM  = $CFFF                 ; any access releases the cards' shared ROM space

STACK_PAGE  = $0100
TEXT_PAGE1  = $0400
HIRES_PAGE1 = $2000
HIRES_PAGE2 = $4000

kScreenColumns = 40
kScreenRows    = 24
kMixedRows     = 20             ; text rows that mixed mode shows as graphics
