;;; What the parts of the file manager share, and the layout of a DOS 3.3 disk.

.include "rom.inc"
.include "monitor.inc"
.include "dos/iob.inc"
.include "dos/files.inc"

LISTPTR   = $40                 ; the file's track/sector list
SECTORPTR = $42                 ; its data sector
USERPTR   = $44                 ; the caller's data, or a name

; The catalog and the lists are chains of sectors.
kLink = 1

kVtocTrack = 17
.struct Vtoc
        .res 3
        release   .byte
        .res 2
        volume    .byte
        .res $20
        pairs     .byte
        .res 8
        lastTrack .byte         ; that was given to a file
        direction .byte
        .res 2
        tracks    .byte
        sectors   .byte
        size      .word
        free      .dword        ; for each track: a bit for sectors 15 to 8, and for 7 to 0
.endstruct
kMostTracks = (256 - Vtoc::free) / 4

kFirstEntry = 11
.struct Entry
        track     .byte         ; of the first list; 0 if never used
        sector    .byte
        type      .byte
        name      .res ::kNameSize
        sectors   .word
.endstruct
kDeleted = $FF                  ; for a track

kListStart = 5                  ; 2 bytes: how many data sectors the lists before this one cover
kFirstPair = 12
kPairs     = 122
