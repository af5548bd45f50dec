package cpu6502

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDisassemble(t *testing.T) {
	for model, listing := range map[Model]map[string]string{
		NMOS6502: {
			"\x00": "BRK", "\x0A": "ASL A", "\xA9\x07": "LDA #$07", "\xA7\xFB": "LAX $FB", "\xB5\x10": "LDA $10,X",
			"\x96\x10": "STX $10,Y", "\x20\xD2\xFF": "JSR $FFD2", "\x9C\x00\x04": "SHY $0400,X",
			"\x99\x10\x00": "STA $0010,Y", "\x01\x20": "ORA ($20,X)", "\xB1\xFB": "LDA ($FB),Y",
			"\x6C\x14\x03": "JMP ($0314)", "\xD0\xFE": "BNE $FFFE", "\x10\x05": "BPL $0005", "\x12": "JAM",
		},
		WDC65C02: {
			"\x12\x20": "ORA ($20)", "\x7C\x00\x10": "JMP ($1000,X)", "\x1A": "INC A", "\x03": "NOP",
			"\xD7\x20": "SMB5 $20", "\x3F\x20\x02": "BBR3 $20,$0003", "\xCB": "WAI",
		},
	} {
		for code, want := range listing {
			const at = 0xFFFE
			text, size := model.Disassemble(at, func(addr Address) byte { return code[addr-at] })
			assert.Equal(t, want, text)
			assert.Equal(t, len(code), size, want)
		}
	}
}
