; Eight sprites shown seven times a frame, a raster split for each showing, and three voices.
        JSR $FDA3 | JSR $FD50 | JSR $FD15 | JSR $FF5B
        LDX #$00
fill:   TXA | STA $0400,X | STA $0500,X | STA $0600,X | STA $06E8,X
        STA $D800,X | STA $D900,X | STA $DA00,X | STA $DB00,X
        EOR #$B6 | STA $2000,X | ROL A | STA $2100,X
        INX | BNE fill
        LDX #$07
point:  TXA | STA $D027,X | ORA #$80 | STA $07F8,X | DEX | BPL point
        LDA #$FF | STA $D015
        LDA #$55 | STA $D01C | LDA #$81 | STA $D01D | LDA #$0C | STA $D01B | LDA #$C0 | STA $D010

        LDA #$1F | STA $D418 | LDA #$F3 | STA $D417 | LDA #$08 | STA $D403
        LDA #$F0 | STA $D406 | STA $D40D | STA $D414
        LDA #$41 | STA $D404 | LDA #$21 | STA $D40B | LDA #$11 | STA $D412

        LDA #$7F | STA $DC0D | LDA $DC0D
        LDA #<irq | STA $0314 | LDA #>irq | STA $0315
        LDA #$1B | STA $D011 | LDA #$30 | STA $D012 | STA $FB
        LDA #$01 | STA $D01A | STA $D019 | CLI
work:   INC $02 | LDX $02 | INC $3000,X | JMP work

irq:    LDA $FB | STA $D020 | STA $D021 | AND #$17 | ORA #$08 | STA $D016
        LDA $FB | CLC | ADC #$05
        STA $D001 | STA $D003 | STA $D005 | STA $D007 | STA $D009 | STA $D00B | STA $D00D | STA $D00F
        LDX #$0E | ADC $FC | AND #$3F
place:  STA $D000,X | ADC #$1A | DEX | DEX | BPL place
        LDA $D01E | EOR $D01F | ADC $FD | STA $FD
        LDA $FB | CLC | ADC #$1C | CMP #$F0 | BCC next
        INC $FC | LDA $FC | STA $D416 | AND #$1F | ORA #$10 | STA $D401 | ASL A | STA $D408 | ADC #$05 | STA $D40F
        LDA #$30
next:   STA $FB | STA $D012 | ASL $D019
        JMP $EA81
