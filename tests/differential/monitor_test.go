package differential

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/cpu6502"
)

const (
	appleVTAB    address = 0xFC22
	appleGETLN   address = 0xFD6A
	appleMonitor address = 0xFF69

	paceTolerance = 0.15
	paceSlack     = 20 // cycles: no program can tell so few
)

// monitorMemory is what the two monitors must agree on: all but their scratch bytes and the stack.
var monitorMemory = []span{{0x00, 0x25}, {0x28, 0x29}, {0x30, 0x30}, {0x32, 0x33}, {0x36, 0x39}, {0x50, 0xFF}, {0x200, 0xFFF}}

// monitorCall is an entry point, with bounds for A and Y, and the registers that must end as the original's do.
type monitorCall struct {
	name    string
	at      address
	a, y    int
	results string
}

var monitorCalls = []monitorCall{
	{"PLOT", 0xF800, 48, 40, "AXYC"},
	{"HLINE", 0xF819, 48, 40, "XYC"},
	{"VLINE", 0xF828, 48, 40, "AXYC"},
	{"CLRSCR", 0xF832, 256, 256, "XY"},
	{"CLRTOP", 0xF836, 256, 256, "XY"},
	{"GBASCALC", 0xF847, 24, 256, "AXYC"},
	{"NXTCOL", 0xF85F, 256, 256, "AXYC"},
	{"SETCOL", 0xF864, 256, 256, "AXYC"},
	{"SCRN", 0xF871, 48, 40, "AXYC"},
	{"PRNTAX", 0xF941, 256, 256, "AXYC"},
	{"PRBLNK", 0xF948, 256, 256, "AXYC"},
	{"PRBL2", 0xF94A, 256, 256, "AXYC"},
	{"REGDSP", 0xFAD7, 256, 256, "Y"},
	{"PREAD", 0xFB1E, 256, 256, "XYC"},
	{"INIT", 0xFB2F, 256, 256, "AXYC"},
	{"SETTXT", 0xFB39, 256, 256, "AXYC"},
	{"SETGR", 0xFB40, 256, 256, "AXYC"},
	{"TABV", 0xFB5B, 24, 256, "AXYC"},
	{"APPLEII", 0xFB60, 256, 256, "X"},
	{"SETPWRC", 0xFB6F, 256, 256, "AXYC"},
	{"BASCALC", 0xFBC1, 24, 256, "AXYC"},
	{"BELL1", 0xFBDD, 256, 256, "XYC"},
	{"BELL2", 0xFBE4, 256, 256, "XYC"},
	{"ADVANCE", 0xFBF4, 256, 256, "XC"},
	{"VIDOUT", 0xFBFD, 256, 256, "XC"},
	{"BS", 0xFC10, 256, 256, "XYC"},
	{"UP", 0xFC1A, 256, 256, "AXYC"},
	{"VTAB", 0xFC22, 256, 256, "AXYC"},
	{"VTABZ", 0xFC24, 24, 256, "AXYC"},
	{"CLREOP", 0xFC42, 256, 256, "AXYC"},
	{"HOME", 0xFC58, 256, 256, "AXYC"},
	{"CR", 0xFC62, 256, 256, "AXYC"},
	{"LF", 0xFC66, 256, 256, "AXYC"},
	{"SCROLL", 0xFC70, 256, 256, "AXYC"},
	{"CLREOL", 0xFC9C, 256, 256, "AXYC"},
	{"WAIT", 0xFCA8, 256, 256, "AXYC"},
	{"NXTA1", 0xFCBA, 256, 256, "XYC"},
	{"CROUT1", 0xFD8B, 256, 256, "AXYC"},
	{"CROUT", 0xFD8E, 256, 256, "AXYC"},
	{"PRBYTE", 0xFDDA, 256, 256, "AXYC"},
	{"PRHEX", 0xFDE3, 256, 256, "AXYC"},
	{"COUT", 0xFDED, 256, 256, "AXYC"},
	{"MOVE", 0xFE2C, 256, 1, "XYC"},
	{"VERIFY", 0xFE36, 256, 1, "YC"},
	{"SETINV", 0xFE80, 256, 256, "AXYC"},
	{"SETNORM", 0xFE84, 256, 256, "AXYC"},
	{"INPORT", 0xFE8B, 8, 256, "XC"},
	{"OUTPORT", 0xFE95, 8, 256, "XC"},
	{"PRERR", 0xFF2D, 256, 256, "AXYC"},
	{"RESTORE", 0xFF3F, 256, 256, "AXYC"},
}

// scramble gives both rigs the same random screen, window, cursor and operands.
func scramble(random *rand.Rand, ours, original *appleRig) {
	m := &original.memory
	for at := 0x300; at < 0x1000; at++ {
		m[at] = byte(random.Uint32())
	}
	left, top := random.IntN(10), random.IntN(10)
	width, bottom := 40-left-random.IntN(10), 24-random.IntN(10)
	copy(m[0x20:], []byte{
		byte(left), byte(width), byte(top), byte(bottom), byte(random.IntN(width)), byte(min(top+random.IntN(20), bottom-1)),
	})
	m[0x2C], m[0x2D], m[0x30] = byte(random.IntN(40)), byte(random.IntN(48)), byte(17*random.IntN(16))
	m[0x32] = []byte{0xFF, 0x7F, 0x3F}[random.IntN(3)]
	for _, pointer := range []address{0x3A, 0x3C, 0x3E, 0x40, 0x42} {
		original.setWord(pointer, 0x900+address(random.IntN(0x200)))
	}
	copy(m[0x45:0x4A], m[0x800:])
	m[0x48] &^= byte(cpu6502.Decimal)
	original.call(appleVTAB, cpu6502.Registers{})
	ours.memory = *m
}

func assertPace(t *testing.T, ours, original cpu6502.Cycle, calls int) {
	t.Helper()
	t.Logf("%.2f times the original's cycles", float64(ours)/float64(original))
	assert.InDelta(t, float64(original), float64(ours), max(paceTolerance*float64(original), float64(paceSlack*calls)), "cycles")
}

func TestMonitorEntryPoints(t *testing.T) {
	for _, c := range monitorCalls {
		t.Run(c.name, func(t *testing.T) {
			var ourCycles, originalCycles cpu6502.Cycle
			calls := 0
			ours, original := newAppleRigs(t)
			for seed := range seeds(t, 100) {
				random := rand.New(rand.NewPCG(seed, 0))
				scramble(random, ours, original)
				in := cpu6502.Registers{
					A: byte(random.IntN(c.a)), X: byte(random.Uint32()), Y: byte(random.IntN(c.y)), P: cpu6502.Flags(random.IntN(2)),
				}
				ourCycles += ours.call(c.at, in)
				originalCycles += original.call(c.at, in)
				calls++
				require.Equal(t, original.registers(c.results), ours.registers(c.results), "seed %d: %+v", seed, in)
				require.Empty(t, ours.differences(original, monitorMemory), "seed %d: %+v", seed, in)
			}
			assertPace(t, ourCycles, originalCycles, calls)
		})
	}
}

func TestMonitorDelayIsExact(t *testing.T) {
	r := newAppleRig(builtInROMs)
	const callCycles = 6
	for a := 1; a < 256; a++ {
		require.EqualValues(t, (26+27*a+5*a*a)/2, callCycles+r.call(0xFCA8, cpu6502.Registers{A: byte(a)}))
	}
}

// converse types the same keys at both ROMs, and compares memory when they are used up.
func converse(t *testing.T, routine address, keys func(*rand.Rand) string) {
	t.Helper()
	for seed := range seeds(t, 200) {
		random := rand.New(rand.NewPCG(seed, 0))
		ours, original := newAppleRigs(t)
		scramble(random, ours, original)
		typed := keys(random)
		for _, r := range []*appleRig{ours, original} {
			r.keys = []byte(typed)
			r.call(routine, cpu6502.Registers{})
		}
		require.Equal(t, original.registers("X"), ours.registers("X"), "seed %d: %q", seed, typed)
		require.Empty(t, ours.differences(original, monitorMemory), "seed %d: %q", seed, typed)
	}
}

func TestMonitorLineEditor(t *testing.T) {
	const keys = "\x1b\x1b\x1b\x08\x08\x15\x15\x0a\x01@ABCDEFGHIJKLMN 1az{"
	converse(t, appleGETLN, func(random *rand.Rand) string {
		line := make([]byte, random.IntN(600))
		for i := range line {
			line[i] = keys[random.IntN(len(keys))]
		}
		return string(line) + []string{"\r", "\x18A\r"}[random.IntN(2)]
	})
}

func TestMonitorCommands(t *testing.T) {
	forms := []string{
		"", "%[1]X", "%[1]X.%[2]X", "%[1]X %[2]X", "%[1]X .%[2]X", "%[1]X:1 22 333\r:4", "%[3]X<%[1]X.%[2]XM", "%[3]X<%[1]X.%[2]XV",
		"%[1]X+%[3]X", "%[1]X-%[3]X", "%[1]XL", "%[1]XLL", "I", "N", "%[1]X:5 N %[1]X", "45:1 2 3 4 5\r\x05\r:6\r\x05", "Q",
	}
	converse(t, appleMonitor, func(random *rand.Rand) string {
		var keys strings.Builder
		keys.WriteString("900\r")
		for range 3 {
			first := 0x900 + random.IntN(0x200)
			form := forms[random.IntN(len(forms))]
			if strings.Contains(form, "%") {
				form = fmt.Sprintf(form, first, first+random.IntN(30), 0xC00+random.IntN(0x100))
			}
			keys.WriteString(form + "\r")
		}
		return keys.String()
	})
}
