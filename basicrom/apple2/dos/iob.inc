;;; How RWTS is called, as the DOS Manual gives it: with A (high) and Y pointing at a control block.

CALLRWTS = $B7B5                ; with interrupts held off
DOSIOB   = $B7E8                ; the block that DOS itself uses
DOSCOLD  = $9D84
DOSBOOT  = $9D81                ; as DOSCOLD, and then runs the greeting program

.struct Iob
        type     .byte
        slot16   .byte
        drive    .byte
        volume   .byte          ; 0 matches any
        track    .byte
        sector   .byte
        device   .addr
        buffer   .addr
        count    .word
        command  .byte
        error    .byte
        lastVolume .byte
        lastSlot16 .byte
        lastDrive  .byte
.endstruct

kRwtsSeek   = 0
kRwtsRead   = 1
kRwtsWrite  = 2
kRwtsFormat = 4

kRwtsBadFormat = $08
kRwtsProtected = $10
kRwtsVolume    = $20
kRwtsDrive     = $40

kTracks  = 35
kSectors = 16

;;; DOS on a disk: its pages from kBootPage up come first, then, after two spare sectors, those below.
kFirstPage      = $9D
kBootPage       = $B6
kEndPage        = $C0
kFirstPagePlace = 12
