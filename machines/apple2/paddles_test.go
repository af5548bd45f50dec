package apple2

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/rom"
)

func TestPDLReadsEveryPosition(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		m := newMachine(t, Config{ROMs: roms})
		for position := range 256 {
			port := position % 2
			m.SetJoystick(port, machines.Joystick{X: int8(position - 128), Y: int8(127 - position)})
			got := play(t, m, fmt.Sprintf("?PDL(%d)\n?PDL(%d)\n", 2*port, 2*port+1))
			require.Equal(t, fmt.Sprintf("%d\n%d\n", position, 255-position), got)
		}
	})
}

func TestAPaddleThatIsReadTooSoonReadsShort(t *testing.T) {
	// PREAD of paddle 0, then at once of paddle 1, whose timer is still running.
	m := withCode(t, "A2 00  20 1E FB  84 00  E8  20 1E FB  84 01  02")
	m.SetJoystick(0, machines.Joystick{X: 100 - 128, Y: 150 - 128})
	m.cpu.Run(m.cpu.Cycles + 10_000)
	assert.Equal(t, byte(100), m.ram[0])
	assert.InDelta(t, 47, m.ram[1], 3)
}

func TestButtons(t *testing.T) {
	const look = "FOR B=0 TO 2:PRINT PEEK(49249+B)>127;:NEXT\n"
	m := newMachine(t, Config{})
	assert.Equal(t, "000\n", play(t, m, look))
	m.SetJoystick(0, machines.Joystick{Buttons: [2]bool{false, true}})
	assert.Equal(t, "010\n", play(t, m, look))
	m.SetJoystick(0, machines.Joystick{Buttons: [2]bool{true, false}})
	m.SetJoystick(1, machines.Joystick{Buttons: [2]bool{true, false}})
	assert.Equal(t, "101\n", play(t, m, look))
}
