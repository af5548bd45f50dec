;;; How the file manager is called, as Beneath Apple DOS gives it: with its parameter list filled in, and X = 0 if
;;; a missing file is to be made. It returns the carry set and a code in the list if it fails.

FILEMGR = $AAFD

FMCALL    = $B5BB
FMSUBCALL = FMCALL + 1          ; for kCallRead and kCallWrite
FMRECLEN  = FMCALL + 2          ; 2 bytes, for kCallOpen
FMNEWNAME = FMCALL + 2          ; 2 bytes, for kCallRename
FMRECORD  = FMCALL + 2          ; 2 bytes, to set the position
FMOFFSET  = FMCALL + 4          ; 2 bytes, likewise
FMVOLUME  = FMCALL + 4          ; from here to FMNAME, for the calls that look for a file
FMDRIVE   = FMCALL + 5
FMSLOT    = FMCALL + 6
FMTYPE    = FMCALL + 7
FMNAME    = FMCALL + 8          ; 2 bytes
FMLENGTH  = FMCALL + 6          ; 2 bytes: of a range, less 1 when writing
FMDATA    = FMCALL + 8          ; a byte, or a range's address
FMRESULT  = FMCALL + 10
FMWORK    = FMCALL + 12         ; the file's buffers: kWorkSize bytes for the manager,
FMLIST    = FMCALL + 14         ; a track/sector list
FMSECTOR  = FMCALL + 16         ; and a data sector

.enum
        kCallNothing
        kCallOpen
        kCallClose
        kCallRead
        kCallWrite
        kCallDelete
        kCallCatalog
        kCallLock
        kCallUnlock
        kCallRename
        kCallPosition
        kCallInit
        kCallVerify
        kCallFindEnd            ; ours alone: moves on to the first zero, or to where the sectors end
        kCalls
.endenum

.enum
        kMoveNothing
        kMoveByte
        kMoveRange
        kMoveByteAt             ; these two set the position first
        kMoveRangeAt
        kMoves
.endenum

; The codes that ONERR sees. The file manager has 2 and 3 for a wrong call and subcall.
.enum
        kNoLanguage = 1
        kRangeError
        kBadSubcall
        kWriteProtected
        kEndOfData
        kFileNotFound
        kVolumeMismatch
        kIoError
        kDiskFull
        kFileLocked
        kSyntaxError
        kNoBuffers
        kTypeMismatch
        kTooLarge
        kNotDirect
.endenum
kBadCall = 2

kTypeText      = 0
kTypeInteger   = 1
kTypeApplesoft = 2
kTypeBinary    = 4
kTypeLocked    = $80

kNameSize = 30
kWorkSize = 45

; Stores a 16-bit constant.
.macro set_word place, value
        lda #<(value)
        sta place
        lda #>(value)
        sta place+1
.endmacro

.macro copy_word place, source
        lda source
        sta place
        lda source+1
        sta place+1
.endmacro
