package c64

import (
	"fmt"
	"slices"
	"strconv"
)

const programStart = 0x0801

// stage is how far the machine has come with its first program.
type stage uint8

const (
	awaitingPrompt stage = iota
	typingCommand
	started
)

// start is what the host does for the user after power-on: it loads the program and types RUN.
type start struct {
	stage   stage
	program []byte
	origin  int
	isCode  bool
	noRun   bool
	command string // in PETSCII; each character goes into the buffer when the editor waits for one
}

func (s *start) plan(config Config) error {
	if len(config.Program) == 0 {
		if config.Cartridge != nil {
			s.stage = started
		}
		return nil
	}
	*s = start{program: slices.Clone(config.Program), origin: programStart, noRun: config.NoRun, command: "RUN\r"}
	if config.Origin != 0 {
		s.origin, s.isCode, s.command = int(config.Origin), true, ""
		if config.Entry != 0 {
			s.command = "SYS " + strconv.Itoa(int(config.Entry)) + "\r"
		}
	}
	if config.NoRun {
		s.command = ""
	}
	if room := memorySize - s.origin; len(s.program) > room {
		return fmt.Errorf("the program has %d bytes, and the C64 has room for %d at $%04X", len(s.program), room, s.origin)
	}
	return nil
}

// advanceStart is called when the editor waits for a key.
func (m *Machine) advanceStart() {
	s, ram := &m.start, &m.memory.ram
	if s.stage == awaitingPrompt {
		m.loadProgram()
		s.stage = typingCommand
	}
	if s.command == "" {
		m.finishStart()
		return
	}
	ram[keyBuffer], ram[keyCount], s.command = s.command[0], 1, s.command[1:]
}

func (m *Machine) finishStart() {
	m.start = start{stage: started}
	m.interruptRun()
}

// loadProgram leaves memory as LOAD from drive 8 would.
func (m *Machine) loadProgram() {
	s, mem := &m.start, &m.memory
	if len(s.program) == 0 {
		return
	}
	m.catchUp()
	end := s.origin + copy(mem.ram[s.origin:], s.program)
	mem.setWord(loadEnd, end)
	mem.ram[lastDevice] = 8
	if !s.isCode {
		for _, pointer := range [...]int{variablesStart, arraysStart, arraysEnd} {
			mem.setWord(pointer, end)
		}
		return
	}
	// A file that loads over the vectors starts itself, when BASIC next goes through them.
	if s.command == "" && !s.noRun && s.origin < vectorsEnd && end > vectorsStart {
		m.cpu.PC = entryReady
	}
	// One that fills the stack starts itself when LOAD returns.
	const loadReturn = 0x01F8
	if s.command == "" && !s.noRun && s.origin <= loadReturn && end > loadReturn+1 {
		m.cpu.PC = address(mem.ram[loadReturn]) + address(mem.ram[loadReturn+1])<<8 + 1
	}
}
