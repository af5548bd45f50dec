package session

import (
	"encoding/binary"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/media/basic"
)

// basics has each dialect, and where its TXTTAB points at the program.
var basics = map[Model]struct {
	dialect basic.Dialect
	txttab  int
}{Apple2: {basic.Applesoft, 0x67}, C64: {basic.C64, 0x2B}}

// programInMemory is nil if the machine holds no BASIC lines.
func (s *Session) programInMemory() *basic.Program {
	processor, ok := s.Machine.(machines.Processor)
	if !ok {
		return nil
	}
	memory, kind := processor.Memory(), basics[s.Model]
	program := basic.Decode(kind.dialect, memory[binary.LittleEndian.Uint16(memory[kind.txttab:]):])
	if len(program.Lines) == 0 {
		return nil
	}
	program.Tail = nil // the variables, and the rest of memory
	return program
}

// Listing is the program as text that runs as a file; it is empty if there is none.
func (s *Session) Listing() string {
	if program := s.programInMemory(); program != nil {
		return program.Listing()
	}
	return ""
}
