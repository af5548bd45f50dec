;;; The file manager's entry, its state, and its way to RWTS.

.include "manager.inc"

routine FileManager, ::FILEMGR
        stx MustExist
        tsx
        stx stack
        jsr PointAtWork
load:   lda (USERPTR),y
        sta Work,y
        dey
        bpl load
        copy_word LISTPTR, FMLIST
        copy_word SECTORPTR, FMSECTOR
        lda #0
        sta FMRESULT
        jsr Dispatch
        clc
        bcc leave

; Ends the call with the error code A.
entry FailCall
        sta FMRESULT
        ldx stack
        txs
        sec
leave:  jsr PointAtWork
store:  lda Work,y
        sta (USERPTR),y
        dey
        bpl store
        lda FMRESULT
        rts
stack:  .res 1

routine MustExist
        .res 1

routine Dispatch
        lda FMCALL
        cmp #kCalls
        bcs bad
        asl
        tax
        lda calls+1,x
        pha
        lda calls,x
        pha
done:   rts
bad:    lda #kBadCall
        jmp FailCall
calls:  .addr done-1, OpenFile-1, CloseFile-1, ReadFile-1, WriteFile-1, DeleteFile-1, ShowCatalog-1
        .addr LockFile-1, UnlockFile-1, RenameFile-1, SetPosition-1, InitDisk-1, VerifyFile-1, FindEnd-1

routine Parameters, ::FMCALL
        .res 22

; An open file. Between calls it is kept in the caller's work area.
routine Work
entry FirstList                 ; each of these three is a track, 0 for none, and a sector
        .res 2
entry ListPlace
        .res 2
entry DataPlace
        .res 2
entry ListStart                 ; the number, within the file, of the list's first data sector
        .res 2
entry DataNumber                ; and of the one at SECTORPTR
        .res 2
entry ListChanged               ; flags in bit 7
        .res 1
entry DataChanged
        .res 1
entry SizeChanged
        .res 1
entry Position                  ; a byte, then the sector's number
        .res 3
entry RecordLength
        .res 2
entry FileSize                  ; in sectors
        .res 2
entry FileType
        .res 1
entry EntryPlace                ; the catalog sector, and the offset in it
        .res 2
entry EntryOffset
        .res 1
entry HeldTrack                 ; the track that the file grows on, and its sectors that are still unused
        .res 1
entry HeldSectors
        .res 2
entry FileSlot16
        .res 1
entry FileDrive
        .res 1
entry FileVolume
        .res 1
used = * - piece_start
        .assert used <= kWorkSize, error

; Returns the last index of Work in Y. Keeps the carry.
entry PointAtWork
        copy_word USERPTR, FMWORK
        ldy #used - 1
        rts

; Forgets the file, and takes the disk that the call names.
entry ChooseDisk
        ldy #used - 1
        lda #0
clear:  sta Work,y
        dey
        bpl clear
        lda FMSLOT
        asl
        asl
        asl
        asl
        sta FileSlot16
        lda FMDRIVE
        sta FileDrive
        lda FMVOLUME
        sta FileVolume
        rts

; Each reads or writes a buffer. The track is in A and the sector in Y.
.macro transfers name, low, high
routine .ident(.concat("Read", name))
        ldx #kRwtsRead
        skip2
entry .ident(.concat("Write", name))
        ldx #kRwtsWrite
        pha
        lda low
        sta DOSIOB + Iob::buffer
        lda high
        sta DOSIOB + Iob::buffer + 1
        pla
        jmp UseDisk
.endmacro

transfers "ListSector", LISTPTR, LISTPTR+1
transfers "DataSector", SECTORPTR, SECTORPTR+1
transfers "CatalogSector", #<CatalogBuffer, #>CatalogBuffer

routine ReadVtoc, $AFF7
        ldx #kRwtsRead
        skip2
entry WriteVtoc
        ldx #kRwtsWrite
        set_word DOSIOB + Iob::buffer, VtocBuffer
        lda #kVtocTrack
        ldy #0
; Gives RWTS the command X for track A, sector Y of the file's disk.
entry UseDisk
        stx DOSIOB + Iob::command
        sta DOSIOB + Iob::track
        sty DOSIOB + Iob::sector
        lda FileSlot16
        sta DOSIOB + Iob::slot16
        lda FileDrive
        sta DOSIOB + Iob::drive
        lda FileVolume
        sta DOSIOB + Iob::volume
        lda #>DOSIOB
        ldy #<DOSIOB
        jsr CALLRWTS
        lda #0
        sta STATUS              ; RWTS has had its pointer in what the monitor's G takes for the flags
        bcs failed
        rts
failed: ldx DOSIOB + Iob::error
        lda #kWriteProtected
        cpx #kRwtsProtected
        beq :+
        lda #kVolumeMismatch
        cpx #kRwtsVolume
        beq :+
        lda #kIoError
:       jmp FailCall

; Programs that count the free sectors or read the names look here.
routine VtocBuffer, $B3BB
        .res 256
entry CatalogBuffer
        .res 256
