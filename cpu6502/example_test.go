package cpu6502_test

import (
	"fmt"

	"github.com/ready/ready/cpu6502"
)

func Example() {
	var ram [1 << 16]byte
	copy(ram[0x0200:], []byte{
		0xA2, 0x07, // LDX #7
		0x69, 0x06, // ADC #6
		0xCA,       // DEX
		0xD0, 0xFB, // BNE to the ADC
	})
	var memory cpu6502.Map
	memory.SetRead(0, ram[:])
	memory.SetWrite(0, ram[:])

	cpu := cpu6502.New(cpu6502.NMOS6502, &memory, nil)
	cpu.PC = 0x0200
	cpu.Watch(0x0207, true)
	cpu.Run(1000)
	fmt.Println(cpu.A, "after", cpu.Cycles, "cycles")
	// Output: 42 after 50 cycles
}
