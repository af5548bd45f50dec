package apple2

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"github.com/ready/ready/machines/apple2/internal/keyboard"
	"github.com/ready/ready/machines/apple2/internal/video"
)

const programStart = 0x0801

// programEndPointers are Applesoft's pointers to the variables, the arrays, their end, and the program's end.
var programEndPointers = [...]int{0x69, 0x6B, 0x6D, 0xAF}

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
	command string
	early   []keyboard.Code // the user's keys, kept back until the program has started
}

func (s *start) plan(config Config) error {
	if len(config.Program) == 0 {
		return nil
	}
	*s = start{program: slices.Clone(config.Program), origin: programStart, command: "RUN\r"}
	if config.Origin != 0 {
		s.origin, s.isCode = int(config.Origin), true
		s.command = "CALL " + strconv.Itoa(s.origin) + "\r"
	}
	if config.NoRun {
		s.command = ""
	}
	if room := max(video.RAMSize-s.origin, 0); len(s.program) > room {
		return fmt.Errorf("the program has %d bytes, and the Apple II has room for %d at $%04X", len(s.program), room, s.origin)
	}
	return nil
}

// advanceStart is called between instructions.
func (m *Machine) advanceStart() {
	s := &m.start
	if s.stage == awaitingPrompt && m.watcher.polling {
		m.loadProgram()
		for _, character := range []byte(s.command) {
			m.keyboard.Type(keyboard.Code(character))
		}
		s.stage = typingCommand
	}
	if s.stage == typingCommand && m.keyboard.Untaken() == 0 {
		early := s.early
		*s = start{stage: started}
		for _, code := range early {
			m.typeCode(code)
		}
	}
}

func (m *Machine) loadProgram() {
	s := &m.start
	m.video.CatchUp(m.now() - 1)
	copy(m.ram[s.origin:], s.program)
	if len(s.program) == 0 || s.isCode {
		return
	}
	for _, pointer := range programEndPointers {
		binary.LittleEndian.PutUint16(m.ram[pointer:], uint16(s.origin+len(s.program)))
	}
}
