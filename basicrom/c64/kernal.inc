;;; The KERNAL's locations and jump table, with the names of the Programmer's Reference Guide.

;;; Files and devices

STATUS  = $90                   ; ST
STKEY   = $91                   ; the keyboard column that holds STOP; $7F while it is down
VERCK   = $93                   ; 0 loads, anything else verifies
C3PO    = $94                   ; bit 7: BSOUR holds a byte not yet sent
BSOUR   = $95
LDTND   = $98                   ; number of open files
DFLTN   = $99                   ; input device
DFLTO   = $9A                   ; output device
MSGFLG  = $9D                   ; bit 7 allows progress messages, bit 6 error messages
TIME    = $A0                   ; jiffies, high byte first
EOIFLG  = $A3                   ; bit 7: the byte being sent is the last
BSIN    = $A4                   ; the byte being received
BITCNT  = $A5
SAL     = $AC                   ; the next byte to save
EAL     = $AE                   ; the end of what is loaded or saved
TAPE1   = $B2                   ; points to the tape buffer
FNLEN   = $B7
LA      = $B8                   ; logical file
SA      = $B9                   ; secondary address
FA      = $BA                   ; device
FNADR   = $BB
CAS1    = $C0                   ; not 0 keeps the interrupt from starting the tape motor
STAL    = $C1                   ; the start of what is saved
MEMUSS  = $C3                   ; where LOAD was asked to load

LAT     = $0259                 ; of each open file: its number,
FAT     = $0263                 ; its device
SAT     = $026D                 ; and its secondary address
MEMSTR  = $0281
MEMSIZ  = $0283
TIMOUT  = $0285
PALNTS  = $02A6                 ; 1 on PAL
TBUFFR  = $033C

kMaxFiles       = 10

kKeyboard       = 0
kTape           = 1
kRS232          = 2
kScreen         = 3
kFirstSerial    = 4

;; Bits of STATUS
kWriteTimeout   = $01
kReadTimeout    = $02
kMismatch       = $10
kEndOfFile      = $40
kNoDevice       = $80

;; Commands of the serial bus
kListen         = $20
kUnlisten       = $3F
kTalk           = $40
kUntalk         = $5F
kChannelData    = $60
kChannelClose   = $E0
kChannelOpen    = $F0

;;; Keyboard

LSTX    = $C5                   ; the key of the last scan
NDX     = $C6                   ; keys waiting in KEYD
SFDX    = $CB                   ; the key of this scan
KEYTAB  = $F5                   ; points to the decode table in use
KEYD    = $0277
XMAX    = $0289                 ; size of KEYD
RPTFLG  = $028A                 ; bit 7: all keys repeat; bit 6: none does
KOUNT   = $028B                 ; scans until the next repeat
DELAY   = $028C                 ; scans until repeating starts
SHFLAG  = $028D                 ; 1 Shift, 2 Commodore, 4 Ctrl
LSTSHF  = $028E
KEYLOG  = $028F                 ; vector: choose the decode table
MODE    = $0291                 ; bit 7 locks the case

kNoKey          = 64
kStopColumn     = %01111111     ; the column that stays selected between scans

;;; Screen editor. A logical line is one row, or two linked ones.

RVS     = $C7                   ; not 0 prints in reverse
INDX    = $C8                   ; the column after the end of the line being read
LXSP    = $C9                   ; row and column at which input began; bit 7 of the row: forgotten
BLNSW   = $CC                   ; 0 makes the cursor blink
BLNCT   = $CD                   ; jiffies until it next changes
GDBLN   = $CE                   ; the character under it
BLNON   = $CF                   ; 1 while it shows
CRSW    = $D0                   ; not 0 while a line is being read from the screen
PNT     = $D1                   ; points to the logical line
PNTR    = $D3                   ; column in the logical line
QTSW    = $D4                   ; not 0 in quotes
LNMX    = $D5                   ; last column of the logical line
TBLX    = $D6                   ; row
LASTCH  = $D7                   ; the last character printed or read
INSRT   = $D8                   ; places opened by INST and not yet filled
LDTB1   = $D9                   ; of each row: its page, plus 128 if it starts a logical line
USER    = $F3                   ; points to the logical line's colours
COLOR   = $0286
GDCOL   = $0287                 ; the colour under the cursor
HIBASE  = $0288                 ; the screen's page
AUTODN  = $0292                 ; not 0: a growing line pushes the rows below it down
TLNIDX  = $02A5                 ; the row that is being opened

kColumns        = 40
kRows           = 25

;;; Vectors

CINV    = $0314
CBINV   = $0316
NMINV   = $0318
IOPEN   = $031A
ICLOSE  = $031C
ICHKIN  = $031E
ICKOUT  = $0320
ICLRCH  = $0322
IBASIN  = $0324
IBSOUT  = $0326
ISTOP   = $0328
IGETIN  = $032A
ICLALL  = $032C
USRCMD  = $032E
ILOAD   = $0330
ISAVE   = $0332

;;; Jump table

CINT    = $FF81
IOINIT  = $FF84
RAMTAS  = $FF87
RESTOR  = $FF8A
VECTOR  = $FF8D
SETMSG  = $FF90
SECOND  = $FF93
TKSA    = $FF96
MEMTOP  = $FF99
MEMBOT  = $FF9C
SCNKEY  = $FF9F
SETTMO  = $FFA2
ACPTR   = $FFA5
CIOUT   = $FFA8
UNTLK   = $FFAB
UNLSN   = $FFAE
LISTEN  = $FFB1
TALK    = $FFB4
READST  = $FFB7
SETLFS  = $FFBA
SETNAM  = $FFBD
OPEN    = $FFC0
CLOSE   = $FFC3
CHKIN   = $FFC6
CHKOUT  = $FFC9
CLRCHN  = $FFCC
CHRIN   = $FFCF
CHROUT  = $FFD2
LOAD    = $FFD5
SAVE    = $FFD8
SETTIM  = $FFDB
RDTIM   = $FFDE
STOP    = $FFE1
GETIN   = $FFE4
CLALL   = $FFE7
UDTIM   = $FFEA
SCREEN  = $FFED
PLOT    = $FFF0
IOBASE  = $FFF3
