// Package isa is the instruction set as a table. The exact path and the disassembler read it as they run, and the
// fast loop is generated from it.
package isa

// Instruction is what an opcode does, and to what.
type Instruction struct {
	Op   Op
	Mode Mode
}

// Mode is an addressing mode.
type Mode uint8

// The addressing modes, short enough for the tables.
const (
	Imp Mode = iota // implied
	Acc             // A
	Imm             // #$12
	Zp              // $12
	Zpx             // $12,X
	Zpy             // $12,Y
	Abs             // $1234
	Abx             // $1234,X
	Aby             // $1234,Y
	Izx             // ($12,X)
	Izy             // ($12),Y
	Ind             // ($1234)
	Rel             // a branch's offset
	Izp             // ($12), 65C02
	Iax             // ($1234,X), 65C02
	Zpr             // $12 and a branch's offset, 65C02
	One             // a single byte and a single cycle, 65C02
)

// Size is the length of an instruction in bytes.
func (m Mode) Size() int {
	switch m {
	case Imp, Acc, One:
		return 1
	case Abs, Abx, Aby, Ind, Iax, Zpr:
		return 3
	default:
		return 2
	}
}

// Class groups the operations that use the bus alike.
type Class uint8

// The classes.
const (
	Read      Class = iota // takes an operand
	Write                  // stores a register
	WriteHigh              // stores a register mixed with the address's high byte
	Modify                 // reads, changes and writes back
	Register               // takes two cycles and touches no memory
	Branch                 // tests a flag
	Control                // has a sequence of its own
)

// Op is an operation, whatever its addressing mode.
type Op uint8

// The operations, a class to a paragraph. The undocumented ones bear the names of "No More Secrets".
const (
	ADC Op = iota
	ALR
	ANC
	AND
	ANE
	ARR
	BIT
	CMP
	CPX
	CPY
	EOR
	LAS
	LAX
	LDA
	LDX
	LDY
	LXA
	NOP
	ORA
	SBC
	SBX

	SAX
	STA
	STX
	STY
	STZ

	SHA
	SHS
	SHX
	SHY

	ASL
	DCP
	DEC
	INC
	ISC
	LSR
	RLA
	RMB
	ROL
	ROR
	RRA
	SLO
	SMB
	SRE
	TRB
	TSB

	CLC
	CLD
	CLV
	DEX
	DEY
	INX
	INY
	SEC
	SED
	TAX
	TAY
	TSX
	TXA
	TXS
	TYA

	BCC
	BCS
	BEQ
	BMI
	BNE
	BPL
	BRA
	BVC
	BVS

	BBR
	BBS
	BRK
	CLI
	JAM
	JMP
	JSR
	PHA
	PHP
	PHX
	PHY
	PLA
	PLP
	PLX
	PLY
	RTI
	RTS
	SEI
	STP
	WAI
)

// mnemonics is in the order of the constants.
const mnemonics = "ADC ALR ANC AND ANE ARR BIT CMP CPX CPY EOR LAS LAX LDA LDX LDY LXA NOP ORA SBC SBX " +
	"SAX STA STX STY STZ " +
	"SHA SHS SHX SHY " +
	"ASL DCP DEC INC ISC LSR RLA RMB ROL ROR RRA SLO SMB SRE TRB TSB " +
	"CLC CLD CLV DEX DEY INX INY SEC SED TAX TAY TSX TXA TXS TYA " +
	"BCC BCS BEQ BMI BNE BPL BRA BVC BVS " +
	"BBR BBS BRK CLI JAM JMP JSR PHA PHP PHX PHY PLA PLP PLX PLY RTI RTS SEI STP WAI "

// String is the mnemonic.
func (op Op) String() string { return mnemonics[4*int(op):][:3] }

// Class tells how the operation uses the bus.
func (op Op) Class() Class {
	switch {
	case op <= SBX:
		return Read
	case op <= STZ:
		return Write
	case op <= SHY:
		return WriteHigh
	case op <= TSB:
		return Modify
	case op <= TYA:
		return Register
	case op <= BVS:
		return Branch
	default:
		return Control
	}
}
