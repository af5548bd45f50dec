package c64

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/c64/internal/vic"
)

var seeds = flag.Int("seeds", 24, "how many random programs to run")

// randomProgram goes round a loop of accesses to the chips and to what they fetch. All that it reads, and the time
// of each interrupt, is added up in memory.
func randomProgram(t *testing.T, seed int) Config {
	r := rand.New(rand.NewPCG(uint64(seed), 64))
	pick := func(choices ...int) int { return choices[r.IntN(len(choices))] }
	write := func(at, value int) string { return fmt.Sprintf("LDA #$%02X | STA $%04X", value&0xFF, at) }
	note := func(at int) string { return fmt.Sprintf("LDA $%04X | ADC $C000,Y | STA $C000,Y | INY", at) }
	anyByte := func() int { return r.IntN(256) }
	actions := []func() string{
		func() string { return write(0xD011, anyByte()&pick(0xFF, 0x1F, 0x3F)|pick(0, 0x10, 0x10)) },
		func() string { return write(pick(0xD012, 0xD016, 0xD016, 0xD018, 0xD019, 0xD01A), anyByte()) },
		func() string { return write(0xD020+r.IntN(15), anyByte()) },
		func() string { return write(0xD000+r.IntN(17), anyByte()) },
		func() string { return write(pick(0xD015, 0xD017, 0xD01B, 0xD01C, 0xD01D), anyByte()) },
		func() string { return fmt.Sprintf("INC $%04X", 0xD000+r.IntN(0x2F)) },
		func() string { return note(pick(0xD011, 0xD012, 0xD013, 0xD014, 0xD019, 0xD01E, 0xD01F)) },
		func() string { return note(pick(0xDE00, 0xD800+anyByte(), 0xD41B, 0xD41C)) },
		func() string { return fmt.Sprintf("INC $%04X,X", pick(0x400+r.IntN(0x7A00), 0xD800+r.IntN(0x300))) },
		func() string { return fmt.Sprintf("INC $%04X", pick(0x3FFF, 0x39FF, 0x38FF, 0x7FFF, 0x07F8)) },
		func() string { return write(0xDD00, pick(2, 3)) },
		func() string { return write(0xDC01, pick(0, 0xFF)) },
		func() string { return write(0xDC04+r.IntN(12), anyByte()&pick(0xFF, 0x91, 0x03)|pick(0, 1)) },
		func() string { return note(0xDC04 + r.IntN(12)) },
		func() string { return write(0xD400+r.IntN(25), anyByte()) },
	}
	// A program with few kinds of action leaves the short cuts room to be taken.
	r.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	lines := []string{`
		LDA #$2F | LDX #$37 | STX $01 | STA $00 | LDA #$03 | STA $DD00 | STA $DD02 | STA $FC | LDA #$FF | STA $DC03
		LDY #$00 | STY $FB
		fill: ROL A | ADC $FC | EOR $E000,Y | STA ($FB),Y | STA $D800,Y | STA $D9F0,Y | INY | BNE fill
		INC $FC | BPL fill
		LDA #<irq | STA $0314 | LDA #>irq | STA $0315 | LDA #$1B | STA $D011 | JMP begin
		irq: LDA $DD04 | ADC $02 | STA $02 | LDA $DC0D | LDA #$0F | STA $D019 | DEC $03 | BNE out
		LDA #$00 | STA $D01A | LDA #$7F | STA $DC0D
		out: JMP $EA81
		wait: DEX | BNE wait | RTS
		begin: LDA #$01 | STA $DD0E | CLI`}
	for range 3 * len(actions) {
		lines = append(lines, actions[r.IntN(len(actions))]())
	}
	lines = append(lines, write(0xD015, anyByte()*pick(0, 1, 1)), "loop:")
	kinds, longest := 1+r.IntN(len(actions)), pick(2, 20, 255)
	for range 5 + r.IntN(150) {
		lines = append(lines, actions[r.IntN(kinds)]())
		if r.IntN(3) == 0 {
			lines = append(lines, fmt.Sprintf("LDX #$%02X | JSR wait", 1+r.IntN(longest)))
		}
	}
	config := withCode(t, strings.Join(append(lines, "JMP loop"), "\n"))
	config.NTSC = seed%4 == 3
	return config
}

// eachRasterProgram runs a test on programs that keep the chips busy, from a little before they are set up.
func eachRasterProgram(t *testing.T, test func(t *testing.T, config Config, setUp time.Duration)) {
	t.Run("multiplexer", func(t *testing.T) { test(t, withCodeFile(t, "multiplexer.s"), 3*time.Second) })
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { test(t, randomProgram(t, seed), 850*time.Millisecond) })
	}
}

func requireSameRun(t *testing.T, want, got *Machine) {
	t.Helper()
	require.Equal(t, want.cpu.Cycles, got.cpu.Cycles)
	require.Equal(t, want.cpu.Registers, got.cpu.Registers)
	if at := firstDifference(want.Memory(), got.Memory()); at >= 0 {
		t.Fatalf("memory differs at $%04X in cycle %d", at, got.cpu.Cycles)
	}
}

func requireSameOutput(t *testing.T, want, got *Machine) {
	t.Helper()
	requireSameRun(t, want, got)
	if at := firstDifference(want.Picture().Pix, got.Picture().Pix); at >= 0 {
		t.Fatalf("the pictures differ at %d,%d in cycle %d", at%vic.Width, at/vic.Width, got.cpu.Cycles)
	}
	require.Equal(t, want.Sound(), got.Sound())
}

func firstDifference(a, b []byte) int {
	if bytes.Equal(a, b) {
		return -1
	}
	at := 0
	for a[at] == b[at] {
		at++
	}
	return at
}

func restored(t *testing.T, m *Machine, outputs machines.Outputs) *Machine {
	t.Helper()
	saved, err := m.MarshalBinary()
	require.NoError(t, err)
	twin := switchOn(t, Config{NTSC: m.standard == &ntsc})
	twin.Connect(outputs)
	require.NoError(t, twin.UnmarshalBinary(saved))
	return twin
}

func TestShortCutsGiveTheRunOfEveryCycle(t *testing.T) {
	eachRasterProgram(t, func(t *testing.T, config Config, setUp time.Duration) {
		fast := switchOn(t, config)
		fast.Connect(everything)
		runFor(fast, setUp)
		fast.Sound()
		plain, unseen := restored(t, fast, everything), restored(t, fast, machines.Outputs{})
		plain.vic.Plain, plain.sid.Plain, plain.cia1.Plain, plain.cia2.Plain = true, true, true, true
		plain.guardStores()
		for range 15 {
			for _, m := range []*Machine{plain, fast, unseen} {
				runFor(m, frame)
			}
			requireSameOutput(t, plain, fast)
			requireSameRun(t, plain, unseen)
		}
	})
}

func TestRestoredRunIsTheUnbrokenOne(t *testing.T) {
	eachRasterProgram(t, func(t *testing.T, config Config, setUp time.Duration) {
		unbroken, broken := switchOn(t, config), switchOn(t, config)
		for _, m := range []*Machine{unbroken, broken} {
			runFor(m, setUp)
			m.Connect(everything)
		}
		for range 12 {
			runFor(unbroken, frame-time.Millisecond)
			runFor(broken, frame-time.Millisecond)
			requireSameOutput(t, unbroken, broken)
			broken = restored(t, broken, everything)
		}
	})
}
