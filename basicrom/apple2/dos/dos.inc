;;; What DOS's commands share, and what they know of the two BASICs.

.include "rom.inc"
.include "hardware.inc"
.include "monitor.inc"
.include "dos/iob.inc"
.include "dos/files.inc"

FILEPTR = $40                   ; the name in a file's buffer; the file manager spoils it

; A file's buffer, from its name on. The data sector, the list and the manager's work area lie below that.
.struct Buffer
        name    .res ::kNameSize ; begins with 0 while the buffer is free
        work    .addr
        list    .addr
        sector  .addr
        next    .addr           ; the next buffer's name, or 0
.endstruct
kBufferSize = 256 + 256 + kWorkSize + .sizeof(Buffer)

; What the next character that is printed means.
.enum State
        lineStart
        midLine
        command                 ; it follows a Ctrl-D
        typed                   ; it may be the echo of a key, or of an EXEC file's character
        read                    ; it is the echo of a character from the READ file
.endenum

kReading = $80
kWriting = $40

kMonCommands = $40
kMonInput    = $20
kMonOutput   = $10

; The options, in the order of their values in memory.
kOptionMon     = $80            ; C, I and O
kOptionVolume  = $40
kOptionDrive   = $20
kOptionSlot    = $10
kOptionLength  = $08
kOptionRecord  = $04
kOptionByte    = $02
kOptionAddress = $01
kOptionsDisk   = kOptionVolume | kOptionDrive | kOptionSlot

; What else a command takes.
kTakesName    = $80
kMayOmitName  = $40
kTakesNewName = $20
kTakesSlot    = $10
kTakesCount   = $08
kProgramOnly  = $04
kNeedsRange   = $02

kMostFiles = 16

; What is Pending while BASIC starts.
kStarting  = $80
kGreeting  = $40
kRepeating = $01                ; the command, which needed this BASIC

;;; Applesoft
TXTTAB   = $67
VARTAB   = $69
FRETOP   = $6F
MEMSIZ   = $73
CURLIN   = $75
PRGEND   = $AF
LOCK     = $D6
ERRFLG   = $D8
RELINK   = $D4F2
RUNC     = $D665
NEWSTT   = $D7D2
ERRFROM  = $D865

;;; Integer BASIC, which keeps its program at the top of memory
INT_LOMEM  = $4A
INT_HIMEM  = $4C
INT_PP     = $CA
INT_RUNNING = $D9
INT_STOP   = $E3E3
INT_CHAIN  = $E836
INT_RUN    = $EFEC

; The first byte of each BASIC.
kApplesoft = $4C
kInteger   = $20

; Sets Z if the BASIC is Applesoft.
.macro test_applesoft
        lda LANGUAGE_COLD
        cmp #kApplesoft
.endmacro

; Text as COUT takes it, but for the last character, whose top bit is clear.
.macro word_text text
        .repeat .strlen(text) - 1, i
        .byte .strat(text, i) | kAsciiHigh
        .endrepeat
        .byte .strat(text, .strlen(text) - 1)
.endmacro
