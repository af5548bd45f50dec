package cpu6502

import (
	"fmt"

	"github.com/ready/ready/cpu6502/internal/isa"
)

var operandFormats = [...]string{
	isa.Imm: " #$%02X", isa.Zp: " $%02X", isa.Zpx: " $%02X,X", isa.Zpy: " $%02X,Y",
	isa.Izx: " ($%02X,X)", isa.Izy: " ($%02X),Y", isa.Izp: " ($%02X)",
	isa.Abs: " $%04X", isa.Abx: " $%04X,X", isa.Aby: " $%04X,Y", isa.Ind: " ($%04X)", isa.Iax: " ($%04X,X)",
}

// Disassemble returns the instruction at an address, such as "LDA ($FB),Y", and its length in bytes.
// It asks peek for the instruction's bytes and no others.
func (m Model) Disassemble(at Address, peek func(Address) byte) (text string, size int) {
	opcode := peek(at)
	in := m.instructions()[opcode]
	text, size = in.Op.String(), in.Mode.Size()
	if in.Op == isa.RMB || in.Op == isa.SMB || in.Mode == isa.Zpr {
		text += string('0' + opcodeBit(opcode))
	}
	next := at + Address(size)
	switch {
	case in.Mode == isa.Acc:
		text += " A"
	case in.Mode == isa.Rel:
		text += fmt.Sprintf(" $%04X", next+Address(int8(peek(at+1))))
	case in.Mode == isa.Zpr:
		text += fmt.Sprintf(" $%02X,$%04X", peek(at+1), next+Address(int8(peek(at+2))))
	case size == 2:
		text += fmt.Sprintf(operandFormats[in.Mode], peek(at+1))
	case size == 3:
		text += fmt.Sprintf(operandFormats[in.Mode], word(peek(at+1), peek(at+2)))
	}
	return text, size
}
