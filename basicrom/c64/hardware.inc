;;; The C64's chips, with the register names of their data sheets.

D6510           = $00           ; the processor port's direction
R6510           = $01           ; the processor port

kCassetteSense  = %00010000     ; in R6510; low while a tape key is down
kMotorOff       = %00100000

VIC             = $D000
VIC_CONTROL1    = $D011         ; bit 7 is bit 8 of the raster line
VIC_RASTER      = $D012
VIC_CONTROL2    = $D016
VIC_MEMORY      = $D018
VIC_INTERRUPT   = $D019

kLowerCase      = %00000010     ; in VIC_MEMORY

SID_VOLUME      = $D418
COLOR_RAM       = $D800

CIA1            = $DC00
CIA1_PRA        = $DC00         ; drives the keyboard's columns
CIA1_PRB        = $DC01         ; reads its rows
CIA1_DDRA       = $DC02
CIA1_DDRB       = $DC03
CIA1_TALO       = $DC04
CIA1_TAHI       = $DC05
CIA1_TOD10THS   = $DC08
CIA1_TODSEC     = $DC09
CIA1_ICR        = $DC0D
CIA1_CRA        = $DC0E
CIA1_CRB        = $DC0F

CIA2_PRA        = $DD00         ; the serial bus and the VIC's bank
CIA2_DDRA       = $DD02
CIA2_DDRB       = $DD03
CIA2_PRB        = $DD01         ; the user port
CIA2_ICR        = $DD0D
CIA2_CRA        = $DD0E
CIA2_CRB        = $DD0F

;; In CIA2_PRA a set bit pulls its wire low. Bit 6 reads CLK and bit 7 DATA, 1 when high.
kAtnOut         = %00001000
kClockOut       = %00010000
kDataOut        = %00100000

CARTRIDGE_COLD  = $8000
CARTRIDGE_WARM  = $8002
CARTRIDGE_ID    = $8004
BASIC_COLD      = $A000
BASIC_WARM      = $A002
