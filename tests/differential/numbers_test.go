package differential

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/cpu6502"
	"github.com/ready/ready/rom"
)

// The C64's addresses; see dialect.shift.
const (
	facAt     address = 0x61
	facSignAt address = 0x66
	guardAt   address = 0x70
	operandAt address = 0x0340
	returnAt  address = 0x0380
)

// calculator calls a BASIC's arithmetic, in a copy of the memory of a machine at its prompt.
type calculator struct {
	dialect
	cpu    *cpu6502.CPU
	memory []byte
	zero   []byte // the zero page at the prompt
}

func newCalculator(t *testing.T, d dialect, roms rom.Set) *calculator {
	t.Helper()
	c := &calculator{dialect: d, memory: d.atPrompt(t, roms, nil).Memory()}
	c.zero = bytes.Clone(c.memory[:0x100])
	var pages cpu6502.Map
	pages.SetRead(0, c.memory)
	pages.SetWrite(0, c.memory)
	c.cpu = cpu6502.New(cpu6502.NMOS6502, &pages, nil)
	c.cpu.Watch(returnAt, true)
	c.cpu.Watch(either[address](d, 0xA437, 0xD412), true)
	return c
}

// number is a sign, an exponent and 40 bits of mantissa.
type number struct {
	negative bool
	exponent byte
	mantissa uint64
}

func (n number) String() string {
	if n.exponent == 0 {
		return "0"
	}
	value := math.Ldexp(float64(n.mantissa), int(n.exponent)-168)
	if n.negative {
		value = -value
	}
	return fmt.Sprintf("%02X %010X (%.10g)", n.exponent, n.mantissa, value)
}

// randomNumber favours the runs of zeros and ones at which carries and rounding go wrong.
func randomNumber(random *rand.Rand, lowest, highest int) number {
	n := number{negative: random.IntN(2) == 0, exponent: byte(lowest + random.IntN(highest-lowest+1))}
	plain := random.IntN(2) == 0
	for range 5 {
		b := random.Uint64N(256)
		if !plain {
			b = pick(random, b, b, 0, 0, 0, 0xFF, 0x80)
		}
		n.mantissa = n.mantissa<<8 | b
	}
	n.mantissa |= 1 << 39
	if random.IntN(50) == 0 {
		return number{}
	}
	return n
}

func (n number) bytes() (b [6]byte) {
	b[0] = n.exponent
	for i := range 5 {
		b[1+i] = byte(n.mantissa >> (32 - 8*i))
	}
	return b
}

// call runs a routine with right in FAC and A/Y pointing at left, and returns the error code or "".
func (c *calculator) call(routine address, left, right number) (failure string) {
	copy(c.memory, c.zero)
	stored, fac := left.bytes(), right.bytes()
	if !left.negative {
		stored[1] &= 0x7F
	}
	copy(c.memory[operandAt:], stored[:5])
	copy(c.memory[facAt+c.shift:], fac[:5])
	c.memory[guardAt+c.shift], c.memory[facSignAt+c.shift] = fac[5], 0
	if right.negative {
		c.memory[facSignAt+c.shift] = 0xFF
	}
	c.cpu.Registers = cpu6502.Registers{PC: routine, S: 0xF0, A: byte(operandAt & 0xFF), Y: byte(operandAt >> 8)}
	c.memory[0x1F1], c.memory[0x1F2] = byte((returnAt-1)&0xFF), byte(returnAt>>8)
	c.cpu.Run(c.cpu.Cycles + callLimit)
	if c.cpu.PC != returnAt {
		return fmt.Sprintf("error %d at $%04X", c.cpu.X, c.cpu.PC)
	}
	return ""
}

func (c *calculator) fac() number {
	fac := c.memory[facAt+c.shift:]
	n := number{exponent: fac[0], negative: fac[5] >= 0x80}
	for _, b := range append(fac[1:5:5], c.memory[guardAt+c.shift]) {
		n.mantissa = n.mantissa<<8 | uint64(b)
	}
	return n
}

func resultInFac(c *calculator) string { return c.fac().String() }

func resultInA(c *calculator) string { return fmt.Sprint(c.cpu.A) }

func resultAsText(c *calculator) string {
	text, _, _ := bytes.Cut(c.memory[0x100:], []byte{0})
	return string(text)
}

// arithmetic lists the routines, with the exponents that their operands get.
var arithmetic = []struct {
	name            string
	onC64, onApple  address
	lowest, highest int
	result          func(*calculator) string
}{
	{"add", 0xB867, 0xE7BE, 0x70, 0xA0, resultInFac},
	{"add near", 0xB867, 0xE7BE, 0x80, 0x81, resultInFac},
	{"add tiny", 0xB867, 0xE7BE, 0x01, 0x04, resultInFac},
	{"add huge", 0xB867, 0xE7BE, 0xFD, 0xFF, resultInFac},
	{"subtract", 0xB850, 0xE7A7, 0x7C, 0x88, resultInFac},
	{"multiply", 0xBA28, 0xE97F, 0x01, 0xFF, resultInFac},
	{"divide", 0xBB0F, 0xEA66, 0x01, 0xFF, resultInFac},
	{"compare", 0xBC5B, 0xEBB2, 0x80, 0x81, resultInA},
	{"times ten", 0xBAE2, 0xEA39, 0x01, 0xFF, resultInFac},
	{"INT", 0xBCCC, 0xEC23, 0x70, 0xA4, resultInFac},
	{"text", 0xBDDD, 0xED34, 0x01, 0xFF, resultAsText},
	{"short text", 0xBDDD, 0xED34, 0x76, 0xA2, resultAsText},
	{"RND", 0xE097, 0xEFAE, 0x01, 0xFF, resultInFac},
	{"LOG", 0xB9EA, 0xE941, 0x01, 0xFF, resultInFac},
	{"EXP", 0xBFED, 0xEF09, 0x70, 0x88, resultInFac},
	{"SQR", 0xBF71, 0xEE8D, 0x01, 0xFF, resultInFac},
	{"SIN", 0xE26B, 0xEFF1, 0x60, 0xA4, resultInFac},
	{"COS", 0xE264, 0xEFEA, 0x70, 0x90, resultInFac},
	{"TAN", 0xE2B4, 0xF03A, 0x70, 0x90, resultInFac},
	{"ATN", 0xE30E, 0xF09E, 0x70, 0x90, resultInFac},
}

// TestArithmeticMatchesTheOriginal compares all 40 bits, which is more than a program can see.
func TestArithmeticMatchesTheOriginal(t *testing.T) {
	forEachDialect(t, func(t *testing.T, d dialect, roms rom.Set) {
		ours, original := newCalculator(t, d, builtInROMs), newCalculator(t, d, roms)
		for _, routine := range arithmetic {
			t.Run(routine.name, func(t *testing.T) {
				entry := either(d, routine.onC64, routine.onApple)
				outcome := func(c *calculator, left, right number) string {
					if failure := c.call(entry, left, right); failure != "" {
						return failure
					}
					return routine.result(c)
				}
				oursBefore, originalBefore := ours.cpu.Cycles, original.cpu.Cycles
				calls, wrong := 0, 0
				for seed := range seeds(t, 500) {
					random := rand.New(rand.NewPCG(seed, 0))
					left := randomNumber(random, routine.lowest, routine.highest)
					right := randomNumber(random, routine.lowest, routine.highest)
					if routine.name == "RND" && right.exponent == 0 {
						continue // the C64 reads its timers
					}
					calls++
					if want, got := outcome(original, left, right), outcome(ours, left, right); got != want {
						if wrong++; wrong <= 3 {
							t.Errorf("%v and %v give %s, original %s", left, right, got, want)
						}
					}
				}
				assert.Zero(t, wrong, "of %d calls", calls)
				t.Logf("%d cycles a call, original %d", int(ours.cpu.Cycles-oursBefore)/calls, int(original.cpu.Cycles-originalBefore)/calls)
			})
		}
	})
}
