package c64

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// TestBanking holds the PLA against the table in the Programmer's Reference Guide.
func TestBanking(t *testing.T) {
	chip := func(mark byte) []byte { return bytes.Repeat([]byte{mark}, romSize) }
	// What shows at $8000, $A000, $D000 and $E000 for each setting of the port: RAM, the cartridge's Low and High,
	// BASIC, the KERNAL, the characters, or the chips.
	for _, c := range []struct {
		name      string
		cartridge *Cartridge
		want      [8]string
	}{
		{"none", nil, [8]string{"RRRR", "RRCR", "RRCK", "RBCK", "RRRR", "RR-R", "RR-K", "RB-K"}},
		{"8K", &Cartridge{Low: chip('L')}, [8]string{"RRRR", "RRCR", "RRCK", "LBCK", "RRRR", "RR-R", "RR-K", "LB-K"}},
		{"16K", &Cartridge{Low: chip('L'), High: chip('H')}, [8]string{"RRRR", "RRRR", "RHCK", "LHCK", "RRRR", "RR-R", "RH-K", "LH-K"}},
	} {
		m := switchOn(t, Config{Cartridge: c.cartridge})
		copy(m.memory.ram[:], bytes.Repeat([]byte{'R'}, memorySize))
		m.memory.basic[0], m.memory.kernal[0], m.memory.characters[0] = 'B', 'K', 'C'
		b := (*bus)(m)
		b.Write(ioStart, '-')
		b.Write(0, 7)
		for setting, want := range c.want {
			b.Write(1, byte(setting))
			seen := m.Memory()
			assert.Equal(t, want, string([]byte{seen[romLowStart], seen[basicStart], seen[ioStart], seen[kernalStart]}), "%s, %d", c.name, setting)
		}
	}
}

func TestUltimax(t *testing.T) {
	high := make([]byte, blockSize)
	copy(high, assemble(t, 0xF000, "LDA #$2A | STA $0FFF | STA $1000 | STA $F000 | STA $D020 | halt: JMP halt"))
	high[0xFFD] = 0xF0
	m := switchOn(t, Config{Cartridge: &Cartridge{High: high, Ultimax: true}})
	runFor(m, time.Millisecond)
	seen := m.Memory()
	assert.Equal(t, []byte{0x2A, 0xFA, 0xA9}, []byte{seen[0x0FFF], seen[0xD020], seen[0xE000]})
	assert.Equal(t, []byte{0, 0}, []byte{m.memory.ram[0x1000], m.memory.ram[0xF000]})
	assert.Equal(t, high, m.vic.Bank[3][:])
}

func TestCartridgeOfAWrongSize(t *testing.T) {
	_, err := New(Config{Cartridge: &Cartridge{Low: make([]byte, 100)}})
	assert.EqualError(t, err, "the cartridge has a ROM of 100 bytes, where 4,096 or 8,192 fit")
	_, err = New(Config{Cartridge: &Cartridge{}})
	assert.EqualError(t, err, "the cartridge has no ROM")
}

func TestOpenAddressesShowTheVICsFetch(t *testing.T) {
	m := switchOn(t, withCode(t, `LDA #$A5 | STA $3FFF | LDA #$0C | STA $D800
		other: LDA $D012 | CMP #$11 | BNE other
		NOP | NOP | NOP | NOP | NOP | NOP | NOP | NOP | NOP
		LDA $DE00 | LDX $D800 | LDY #$00 | STY $00`))
	runFor(m, frame)
	assert.Equal(t, []byte{0xA5, 0xAC, 0xA5}, []byte{m.cpu.A, m.cpu.X, m.memory.ram[0]})
}

func TestPortBitsFade(t *testing.T) {
	m := switchOn(t, withCode(t, "LDA #$FF | STA $01 | STA $00 | LDA #$00 | STA $00"))
	runFor(m, 100*time.Millisecond)
	assert.EqualValues(t, 0xDF, m.Memory()[1])
	runFor(m, 400*time.Millisecond)
	assert.EqualValues(t, 0x1F, m.Memory()[1])
}
