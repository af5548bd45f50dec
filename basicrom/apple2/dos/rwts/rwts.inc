;;; What the parts of RWTS share.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"
.include "dos/iob.inc"

;;; The controller's switches, indexed by 16 times the slot
PHASEOFF = $C080
PHASEON  = $C081
MOTOROFF = $C088
MOTORON  = $C089
DRV0EN   = $C08A
Q6L      = $C08C                ; the data latch
Q6H      = $C08D
Q7L      = $C08E                ; read mode
Q7H      = $C08F                ; write mode

BUFPTR  = $3E
IOBPTR  = $48
DRV1TRK = $0478                 ; indexed by the slot: the half track that each drive's head is on
DRV2TRK = $04F8

kLowCount = 86                  ; a data field's values that hold the low two bits of three bytes each

; Waits for the next disk byte. X is 16 times the slot.
.macro read_nibble
        .local poll
poll:   lda Q6L,x
        bpl poll
.endmacro
