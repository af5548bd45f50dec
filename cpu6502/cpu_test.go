package cpu6502

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const origin Address = 0x0200

func (r *rig) withProgram(program ...byte) *rig {
	copy(r.ram[origin:], program)
	r.PC = origin
	return r
}

func (r *rig) addresses() (all []Address) {
	for _, a := range r.log {
		all = append(all, a.addr)
	}
	return all
}

func TestJam(t *testing.T) {
	for _, opcode := range []byte{0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xB2, 0xD2, 0xF2} {
		r := newRig(NMOS6502).withProgram(opcode)
		r.SetIRQ(true, 1)
		r.SetNMI(true, 1)
		r.Run(8)
		assert.Equal(t, []Address{origin, origin + 1, 0xFFFF, 0xFFFE, 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF}, r.addresses())
		assert.Equal(t, origin, r.PC)
		assert.True(t, r.Jammed())
		r.Reset()
		assert.False(t, r.Jammed())
	}
}

func TestWatchIsReportedOnceForEachExecution(t *testing.T) {
	r := newRig(NMOS6502).mapAll().withProgram(0xE8, 0x4C, 0x00, 0x02) // INX; JMP back
	r.Watch(origin+1, true)
	require.False(t, r.Run(2), "the deadline comes first")
	for i := range 3 {
		require.True(t, r.Run(100))
		assert.Equal(t, Registers{PC: origin + 1, X: byte(i + 1)}, r.Registers)
	}
	r.Watch(origin+1, false)
	assert.False(t, r.Run(100))
	assert.EqualValues(t, 100, r.Cycles)
}

func TestPortBypassesTheMap(t *testing.T) {
	program := []byte{0xE6, 0x01, 0xE6, 0x02, 0xAD, 0x00, 0x00} // INC $01; INC $02; LDA $0000
	for model, want := range map[Model][]Address{MOS6510: {1, 1, 1, 0}, NMOS6502: nil} {
		r := newRig(model).mapAll().withProgram(program...)
		r.Run(14)
		assert.Equal(t, want, r.addresses())
	}
}

func TestStalledReads(t *testing.T) {
	for model, want := range map[Model]int{MOS6510: 1, NMOS6502: 41} {
		r := newRig(model).mapAll().withProgram(0xAD, 0x0D, 0xDC) // LDA $DC0D
		r.pages.Read[0xDC] = nil
		r.SetRDY(3, 43)
		r.Step()
		assert.Len(t, r.log, want)
		assert.EqualValues(t, 44, r.Cycles)
	}
}

func TestANEOnThe6510(t *testing.T) {
	for stallAt, want := range map[Cycle]byte{Never: 0xEF, 0: 0xEF, 1: 0xEE} {
		r := newRig(MOS6510).withProgram(0x8B, 0xFF)
		r.X = 0xFF
		r.SetRDY(stallAt, stallAt+1)
		r.Step()
		assert.Equal(t, want, r.A)
	}
}

func TestWAIAndSTP(t *testing.T) {
	r := newRig(WDC65C02).mapAll().withProgram(0x78, 0xCB, 0xE8, 0xDB) // SEI; WAI; INX; STP
	r.SetIRQ(true, 50)
	r.Run(50)
	assert.Zero(t, r.X)
	r.Run(100)
	assert.Equal(t, Registers{PC: origin + 3, X: 1, P: InterruptDisable}, r.Registers)
	assert.True(t, r.Jammed())
}

func TestNMIWaitsForBRKOnThe65C02(t *testing.T) {
	r := newRig(WDC65C02).mapAll().withProgram(0x00)
	r.ram[irqVector+1], r.ram[nmiVector+1], r.ram[0x3000] = 0x30, 0x40, 0xEA
	r.SetNMI(true, 1)
	for _, want := range []Address{0x3000, 0x3001, 0x4000} {
		r.Step()
		assert.Equal(t, want, r.PC)
	}
}

// savedVersion1 is a 6510 at cycle 258, with IRQ low and the alarm set for cycle 259.
const savedVersion1 = "\x01\x01" + "\x34\x12\x01\x02\x03\x04\x81" + "\x02\x01\x00\x00\x00\x00\x00\x00" + "\x00\x00" +
	"\x01\x00\x02\x01\x00\x00\x00\x00\x00\x00\x01" + never + "\x00\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x00" + never +
	"\x00" + "\x00\x00\x00\x00\x00\x00\x00\x00" + never + never + "\x03\x01\x00\x00\x00\x00\x00\x00" + "\x00\x00" + never

const never = "\x00\x00\x00\x00\x00\x00\x00\x40"

func TestSavedState(t *testing.T) {
	want := New(MOS6510, nil, nil)
	want.Registers, want.Cycles = Registers{PC: 0x1234, A: 1, X: 2, Y: 3, S: 4, P: Negative | Carry}, 258
	want.SetIRQ(true, 0)
	want.SetAlarm(259)
	got := New(MOS6510, nil, nil)
	require.NoError(t, got.UnmarshalBinary([]byte(savedVersion1)))
	assert.Equal(t, want, got)

	for data, message := range map[string]string{
		"":                             "damaged",
		savedVersion1[:20]:             "damaged",
		savedVersion1 + "x":            "damaged",
		"\x02" + savedVersion1[1:]:     "version 2",
		"\x01\x00" + savedVersion1[2:]: "another model",
	} {
		require.ErrorContains(t, got.UnmarshalBinary([]byte(data)), message)
		assert.Equal(t, want, got)
	}
}
