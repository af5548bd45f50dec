package cpu6502

import "github.com/ready/ready/cpu6502/internal/isa"

// operate carries out an operation of the Read class.
func (c *CPU) operate(op isa.Op, value byte) {
	switch op {
	case isa.LDA:
		c.A = c.setNZ(value)
	case isa.LDX:
		c.X = c.setNZ(value)
	case isa.LDY:
		c.Y = c.setNZ(value)
	case isa.AND:
		c.A = c.setNZ(c.A & value)
	case isa.ORA:
		c.A = c.setNZ(c.A | value)
	case isa.EOR:
		c.A = c.setNZ(c.A ^ value)
	case isa.ADC:
		c.add(value)
	case isa.SBC:
		c.subtract(value)
	case isa.CMP:
		c.compare(c.A, value)
	case isa.CPX:
		c.compare(c.X, value)
	case isa.CPY:
		c.compare(c.Y, value)
	case isa.BIT:
		c.P = c.P&^(Negative|Overflow) | Flags(value)&(Negative|Overflow)
		c.setFlag(Zero, c.A&value == 0)
	default:
		c.operateUndocumented(op, value)
	}
}

func (c *CPU) operateUndocumented(op isa.Op, value byte) {
	switch op {
	case isa.LAX:
		c.A, c.X = value, c.setNZ(value)
	case isa.LAS:
		c.S &= value
		c.operateUndocumented(isa.LAX, c.S)
	case isa.LXA:
		c.operateUndocumented(isa.LAX, (c.A|leakingBits)&value)
	case isa.ANE:
		c.A = c.setNZ((c.A | c.leakInANE()) & c.X & value)
	case isa.ANC:
		c.A = c.setNZ(c.A & value)
		c.setFlag(Carry, c.A >= 0x80)
	case isa.ALR:
		c.A = c.modify(isa.LSR, c.A&value)
	case isa.ARR:
		c.andRotate(value)
	case isa.SBX:
		c.X = c.compare(c.A&c.X, value)
	default: // NOP
	}
}

// leakingBits are the bits of A that ANE and LXA read as set. They vary from chip to chip.
const leakingBits = 0xEE

// leakInANE follows the commonest 6510, on which bit 0 leaks too unless RDY has stalled the read.
func (c *CPU) leakInANE() byte {
	if c.model == MOS6510 && !c.stalled() {
		return leakingBits | 1
	}
	return leakingBits
}

// modify carries out an operation of the Modify class. The undocumented ones pass their result to a second operation.
func (c *CPU) modify(op isa.Op, value byte) byte {
	switch op {
	case isa.ASL:
		return c.shifted(value<<1, value&0x80)
	case isa.ROL:
		return c.shifted(value<<1|c.carry(), value&0x80)
	case isa.LSR:
		return c.shifted(value>>1, value&1)
	case isa.ROR:
		return c.shifted(value>>1|c.carry()<<7, value&1)
	case isa.INC:
		return c.setNZ(value + 1)
	case isa.DEC:
		return c.setNZ(value - 1)
	default:
		pair := combined[op]
		value = c.modify(pair.first, value)
		c.operate(pair.second, value)
		return value
	}
}

var combined = [...]struct{ first, second isa.Op }{
	isa.SLO: {isa.ASL, isa.ORA},
	isa.RLA: {isa.ROL, isa.AND},
	isa.SRE: {isa.LSR, isa.EOR},
	isa.RRA: {isa.ROR, isa.ADC},
	isa.DCP: {isa.DEC, isa.CMP},
	isa.ISC: {isa.INC, isa.SBC},
}

// stored is the value that an operation of the Write or WriteHigh class stores.
func (c *CPU) stored(op isa.Op) byte {
	switch op {
	case isa.STA:
		return c.A
	case isa.STX, isa.SHX:
		return c.X
	case isa.STY, isa.SHY:
		return c.Y
	case isa.STZ:
		return 0
	default: // SAX, SHA, SHS
		return c.A & c.X
	}
}

// transfer carries out an operation of the Register class.
func (c *CPU) transfer(op isa.Op) {
	switch op {
	case isa.CLC, isa.SEC:
		c.setFlag(Carry, op == isa.SEC)
	case isa.CLD, isa.SED:
		c.setFlag(Decimal, op == isa.SED)
	case isa.CLV:
		c.P &^= Overflow
	case isa.DEX:
		c.X = c.setNZ(c.X - 1)
	case isa.DEY:
		c.Y = c.setNZ(c.Y - 1)
	case isa.INX:
		c.X = c.setNZ(c.X + 1)
	case isa.INY:
		c.Y = c.setNZ(c.Y + 1)
	case isa.TAX:
		c.X = c.setNZ(c.A)
	case isa.TAY:
		c.Y = c.setNZ(c.A)
	case isa.TSX:
		c.X = c.setNZ(c.S)
	case isa.TXA:
		c.A = c.setNZ(c.X)
	case isa.TYA:
		c.A = c.setNZ(c.Y)
	default: // TXS
		c.S = c.X
	}
}

// condition reports whether an operation of the Branch class branches.
func (c *CPU) condition(op isa.Op) bool {
	test := conditions[op]
	return c.P&test.flag == test.want
}

var conditions = [...]struct{ flag, want Flags }{
	isa.BCC: {Carry, 0}, isa.BCS: {Carry, Carry},
	isa.BNE: {Zero, 0}, isa.BEQ: {Zero, Zero},
	isa.BPL: {Negative, 0}, isa.BMI: {Negative, Negative},
	isa.BVC: {Overflow, 0}, isa.BVS: {Overflow, Overflow},
	isa.BRA: {0, 0},
}
