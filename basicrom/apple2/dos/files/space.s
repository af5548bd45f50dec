;;; Free space. A growing file holds all that is free on one track, and gives the rest back when it is closed.
;;; So the disk never shows a sector as free that a file has, whenever the power fails.

.include "manager.inc"

; Returns a sector for the file: its track in A, its number in Y.
routine TakeSector
        lda HeldSectors
        ora HeldSectors+1
        bne :+
        jsr HoldTrack
:       ldy #kSectors
next:   dey
        jsr SectorBit
        and HeldSectors,x
        beq next
        eor HeldSectors,x
        sta HeldSectors,x
        sty LastTaken
        inc FileSize
        bne :+
        inc FileSize+1
:       sec
        ror SizeChanged
        lda HeldTrack
        rts

; Returns sector Y's bit in A, and in X which of its track's bytes has it. Keeps Y.
routine SectorBit
        tya
        and #7
        tax
        lda bits,x
        ldx #0
        cpy #8
        bcs :+
        inx
:       rts
bits:   .byte 1, 2, 4, 8, 16, 32, 64, 128

; Goes on from the track last taken, away from the catalog, and at the disk's edge starts again on its other side.
routine HoldTrack
        jsr ReadVtoc
        lda #2 * kMostTracks
        sta tries
        ldy VtocBuffer + Vtoc::lastTrack
next:   bit VtocBuffer + Vtoc::direction
        bmi down
        iny
        cpy #kMostTracks
        bcs turnDown
        cpy VtocBuffer + Vtoc::tracks
        bcc look
turnDown:
        lda #<-1
        ldy #kVtocTrack - 1
        bne turn
down:   dey
        beq turnUp
        cpy #kMostTracks
        bcc look
turnUp: lda #1
        ldy #kVtocTrack + 1
turn:   sta VtocBuffer + Vtoc::direction

look:   tya
        asl
        asl
        tax
        lda VtocBuffer + Vtoc::free,x
        ora VtocBuffer + Vtoc::free + 1,x
        bne take
        dec tries
        bne next
        lda #kDiskFull
        jmp FailCall

take:   sty HeldTrack
        sty VtocBuffer + Vtoc::lastTrack
        ldy #2
byte:   lda VtocBuffer + Vtoc::free,x
        pha
        lda #0
        sta VtocBuffer + Vtoc::free,x
        inx
        dey
        bne byte
        jsr WriteVtoc
        pla
        sta HeldSectors+1
        pla
        sta HeldSectors
        rts
tries:  .res 1

routine ReleaseTrack
        lda HeldSectors
        ora HeldSectors+1
        beq done
        jsr ReadVtoc
        lda HeldTrack
        asl
        asl
        tax
        ldy #0
byte:   lda HeldSectors,y
        ora VtocBuffer + Vtoc::free,x
        sta VtocBuffer + Vtoc::free,x
        lda #0
        sta HeldSectors,y
        inx
        iny
        cpy #2
        bne byte
        jmp WriteVtoc
done:   rts

; Frees the file's lists and all that they name. VtocBuffer has been read.
routine FreeFile
        lda FirstList
        ldy FirstList+1
list:   sta ListPlace
        sty ListPlace+1
        jsr ReadListSector
        lda ListPlace
        ldy ListPlace+1
        jsr FreeSector
        lda #kFirstPair
        sta pair
data:   ldy pair
        jsr GetPair
        jsr FreeSector
        inc pair
        inc pair
        bne data
        ldy #kLink
        jsr GetPair
        bne list
        sta ListPlace
        jmp WriteVtoc
pair:   .res 1

; Frees track A's sector Y in VtocBuffer, if there is such a sector outside track 0.
routine FreeSector
        cpy #kSectors
        bcs done
        cmp #kMostTracks
        bcs done
        asl
        asl
        beq done
        sta row
        jsr SectorBit
        pha
        txa
        ora row
        tax
        pla
        ora VtocBuffer + Vtoc::free,x
        sta VtocBuffer + Vtoc::free,x
done:   rts
row:    .res 1
