package cpu6502_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/cpu6502"
)

func TestAnObserverSeesEachInstructionOnce(t *testing.T) {
	var ram [1 << 16]byte
	copy(ram[0x200:], []byte{0xE8, 0xE8, 0xE8, 0xE8, 0x02}) // INX four times, JAM
	ram[0x300], ram[0xFFFB] = 0x40, 0x03                    // NMI leads to RTI
	var memory cpu6502.Map
	memory.SetRead(0, ram[:])
	memory.SetWrite(0, ram[:])
	cpu := cpu6502.New(cpu6502.NMOS6502, &memory, nil)
	cpu.PC, cpu.S = 0x200, 0xFF

	var seen []cpu6502.Address
	cpu.Observe(func() {
		if seen = append(seen, cpu.PC); cpu.PC == 0x201 {
			cpu.StopAt(0)
		}
	})
	cpu.Watch(0x201, true)
	assert.False(t, cpu.Run(100), "the observer comes before the watch")
	assert.EqualValues(t, 1, cpu.X)
	assert.True(t, cpu.Run(100))
	cpu.SetNMI(true, cpu.Cycles)
	assert.False(t, cpu.Run(100))
	assert.Equal(t, []cpu6502.Address{0x200, 0x201, 0x300, 0x202, 0x203, 0x204}, seen)
}
