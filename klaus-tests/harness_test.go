package klaus

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/cpu6502"
	"github.com/ready/ready/tests/sources"
)

type suite struct {
	name, path, sha256   string
	model                cpu6502.Model
	load, start, success cpu6502.Address
	cycles               cpu6502.Cycle
	errorFlag            cpu6502.Address // if not 0, a byte that must be 0 at the end
	feedback             bool            // it drives IRQ and NMI through feedbackPort
}

func (s *suite) image(t testing.TB) []byte {
	t.Helper()
	image, err := os.ReadFile(sources.Path(t, s.path))
	require.NoError(t, err)
	require.Equal(t, s.sha256, fmt.Sprintf("%x", sha256.Sum256(image)), "SHA-256 of %s", s.path)
	return image
}

const (
	feedbackPort cpu6502.Address = 0xBFFC
	// feedbackDelay is the one delay with which an NMOS part passes: the last subtest races an NMI against a BRK.
	feedbackDelay = 5
)

// board is 64K of RAM and the feedback port.
type board struct {
	cpu *cpu6502.CPU
	ram [1 << 16]byte
}

func (s *suite) boot(image []byte) *board {
	b := &board{}
	copy(b.ram[s.load:], image)
	var memory cpu6502.Map
	memory.SetRead(0, b.ram[:])
	memory.SetWrite(0, b.ram[:])
	if s.feedback {
		b.ram[feedbackPort] = 0
		memory.Write[feedbackPort>>8] = nil
	}
	b.cpu = cpu6502.New(s.model, &memory, b)
	b.cpu.PC = s.start
	return b
}

func (b *board) Read(addr cpu6502.Address) byte { return b.ram[addr] }

func (b *board) Write(addr cpu6502.Address, value byte) {
	b.ram[addr] = value
	if addr == feedbackPort {
		b.cpu.SetIRQ(value&1 != 0, b.cpu.Cycles+feedbackDelay)
		b.cpu.SetNMI(value&2 != 0, b.cpu.Cycles+feedbackDelay)
	}
}

func (b *board) Alarm() {}

// allowance is how long a suite may run, so that one that is merely slow shows by how much.
func (s *suite) allowance() cpu6502.Cycle { return s.cycles + s.cycles/10 }

// run goes to the success address as fast as the core can.
func (s *suite) run(b *board) {
	b.cpu.Watch(s.success, true)
	b.cpu.Run(s.allowance())
}

// step goes there on the exact path.
func (s *suite) step(b *board) {
	for b.cpu.PC != s.success && b.cpu.Cycles < s.allowance() {
		b.cpu.Step()
	}
}

// verdict is nil if the suite has passed.
func (s *suite) verdict(b *board, image []byte) error {
	switch {
	case b.cpu.PC != s.success:
		return fmt.Errorf("trapped at $%04X after:\n%s", b.cpu.PC, s.lastInstructions(image))
	case s.errorFlag != 0 && b.ram[s.errorFlag] != 0:
		return fmt.Errorf("reached $%04X with its error flag set after:\n%s", b.cpu.PC, s.lastInstructions(image))
	case b.cpu.Cycles != s.cycles:
		return fmt.Errorf("took %d cycles, not %d", b.cpu.Cycles, s.cycles)
	}
	return nil
}

// lastInstructions runs the suite again, up to the first jump to itself, and lists how it got there.
func (s *suite) lastInstructions(image []byte) string {
	const shown = 24
	b := s.boot(image)
	var recent [shown]cpu6502.Registers
	count := 0
	for trapped := false; !trapped && b.cpu.PC != s.success && b.cpu.Cycles < s.allowance(); count++ {
		recent[count%shown] = b.cpu.Registers
		b.cpu.Step()
		trapped = b.cpu.Registers == recent[count%shown]
	}
	var text strings.Builder
	for i := max(0, count-shown); i < count; i++ {
		r := recent[i%shown]
		instruction, _ := s.model.Disassemble(r.PC, b.Read)
		fmt.Fprintf(&text, "%04X  %-16s A=%02X X=%02X Y=%02X S=%02X P=%02X\n", r.PC, instruction, r.A, r.X, r.Y, r.S, r.P)
	}
	return text.String()
}
