package differential

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/cpu6502"
)

const (
	hiresFill   address = 0xF3F4
	hiresPlace  address = 0xF411
	hiresPlot   address = 0xF457
	hiresLine   address = 0xF53A
	hiresFind   address = 0xF5CB
	hiresDraw   address = 0xF601
	hiresXdraw  address = 0xF65D
	hiresColour address = 0xF6EC

	hiresPage  address = 0xE6
	hiresScale address = 0xE7
	shapeStart address = 0x0CFC
)

// hiresMemory is the documented state, and both pages.
var hiresMemory = []span{{0x06, 0x1C}, {0x1E, 0xCF}, {0xD6, 0xFF}, {0x2000, 0x5FFF}}

func randomPoint(random *rand.Rand) (x, y int) {
	// The edges are where the faults are.
	near := func(size int) int { return min(max(random.IntN(size+40)-20, 0), size-1) }
	return near(280), near(192)
}

func atRandomPoint(random *rand.Rand) cpu6502.Registers {
	x, y := randomPoint(random)
	return cpu6502.Registers{X: byte(x), Y: byte(x >> 8), A: byte(y)}
}

func toRandomPoint(random *rand.Rand) cpu6502.Registers {
	x, y := randomPoint(random)
	return cpu6502.Registers{A: byte(x), X: byte(x >> 8), Y: byte(y)}
}

func anyByte(random *rand.Rand) cpu6502.Registers { return cpu6502.Registers{A: byte(random.Uint32())} }

func rotatedShape(random *rand.Rand) cpu6502.Registers {
	return cpu6502.Registers{X: byte(shapeStart & 0xFF), Y: byte(shapeStart >> 8), A: byte(random.Uint32())}
}

func TestHiresEntryPoints(t *testing.T) {
	for _, c := range []struct {
		name      string
		at        address
		arguments func(*rand.Rand) cpu6502.Registers
	}{
		{"HGR", 0xF3E2, anyByte},
		{"HGR2", 0xF3D8, anyByte},
		{"BKGND", hiresFill, anyByte},
		{"HPOSN", hiresPlace, atRandomPoint},
		{"HPLOT", hiresPlot, atRandomPoint},
		{"HLIN", hiresLine, toRandomPoint},
		{"HLINRL", 0xF530, toRandomPoint},
		{"DRAW", hiresDraw, rotatedShape},
		{"XDRAW", hiresXdraw, rotatedShape},
	} {
		t.Run(c.name, func(t *testing.T) {
			var ourCycles, originalCycles cpu6502.Cycle
			calls := 0
			ours, original := newAppleRigs(t)
			for seed := range seeds(t, 100) {
				random := rand.New(rand.NewPCG(seed, 0))
				scrambleHires(random, ours, original)
				for range 2 { // the second starts where the first has left the cursor
					in := c.arguments(random)
					ourCycles += ours.call(c.at, in)
					originalCycles += original.call(c.at, in)
					calls++
					require.Empty(t, ours.differences(original, hiresMemory), "seed %d: %+v", seed, in)
				}
				ours.call(hiresFind, cpu6502.Registers{})
				original.call(hiresFind, cpu6502.Registers{})
				require.Empty(t, ours.differences(original, hiresMemory), "seed %d: HFIND", seed)
			}
			assertPace(t, ourCycles, originalCycles, calls)
		})
	}
}

func TestHiresCursorSteps(t *testing.T) {
	const byteColumn = 0xE5
	ours, original := newAppleRigs(t)
	for seed := range seeds(t, 20) {
		random := rand.New(rand.NewPCG(seed, 0))
		scrambleHires(random, ours, original)
		for range 100 {
			at := pick[address](random, 0xF465, 0xF467, 0xF48A, 0xF4D3, 0xF4D5, 0xF504)
			in := cpu6502.Registers{Y: original.memory[byteColumn], P: pick(random, 0, cpu6502.Negative)}
			ours.call(at, in)
			original.call(at, in)
			require.Empty(t, ours.differences(original, hiresMemory), "seed %d: $%04X", seed, at)
			require.Equal(t, original.registers("Y"), ours.registers("Y"))
		}
	}
}

// scrambleHires gives both rigs the same random picture, shape, scale, colour and cursor.
func scrambleHires(random *rand.Rand, ours, original *appleRig) {
	m := &original.memory
	for at := 0x2000; at < 0x6000; at++ {
		m[at] = byte(random.Uint32())
	}
	length := random.IntN(12)
	copy(m[shapeStart:], m[0x2000:0x2000+length])
	m[int(shapeStart)+length] = 0
	m[hiresPage], m[hiresScale] = byte(0x20<<random.IntN(2)), byte(random.IntN(1<<random.IntN(7)+1))
	ours.memory = *m
	colour, point := cpu6502.Registers{X: byte(random.IntN(8))}, atRandomPoint(random)
	for _, r := range []*appleRig{ours, original} {
		r.call(hiresColour, colour)
		r.call(hiresPlace, point)
	}
}
