package cpu6502

import "github.com/ready/ready/cpu6502/internal/isa"

// longNOP is the one undefined opcode of the 65C02 that takes eight cycles.
const longNOP = 0x5C

// opcodeBit is the bit that RMB, SMB, BBR or BBS works on.
func opcodeBit(opcode byte) byte { return opcode >> 4 & 7 }

func (c *CPU) executeReadCMOS(opcode byte, in isa.Instruction) {
	if in.Mode == isa.One {
		return
	}
	addr := c.address(in.Mode, false)
	value := c.read(addr)
	switch {
	case opcode == longNOP:
		for range 4 {
			c.read(0xFFFF)
		}
	case in.Op == isa.BIT && in.Mode == isa.Imm:
		c.setFlag(Zero, c.A&value == 0)
	case c.P&Decimal != 0 && (in.Op == isa.ADC || in.Op == isa.SBC):
		c.decimalCMOS(in.Op, value)
		c.read(addr)
	default:
		c.operate(in.Op, value)
	}
}

// decimalCMOS differs from the NMOS part in setting N and Z by the result, and in how it corrects a difference.
func (c *CPU) decimalCMOS(op isa.Op, value byte) {
	if op == isa.ADC {
		c.add(value)
	} else {
		halfBorrow := c.A&0x0F+c.carry() <= value&0x0F
		c.addBinary(^value)
		if c.P&Carry == 0 {
			c.A -= 0x60
		}
		if halfBorrow {
			c.A -= 0x06
		}
	}
	c.setNZ(c.A)
}

// executeModifyCMOS reads twice where the NMOS part writes twice. Only INC and DEC wait for a carry that does not come.
func (c *CPU) executeModifyCMOS(opcode byte, in isa.Instruction) {
	addr := c.address(in.Mode, in.Op == isa.INC || in.Op == isa.DEC)
	value := c.read(addr)
	c.read(addr)
	switch in.Op {
	case isa.RMB:
		value &^= 1 << opcodeBit(opcode)
	case isa.SMB:
		value |= 1 << opcodeBit(opcode)
	case isa.TRB:
		c.setFlag(Zero, c.A&value == 0)
		value &^= c.A
	case isa.TSB:
		c.setFlag(Zero, c.A&value == 0)
		value |= c.A
	default:
		value = c.modify(in.Op, value)
	}
	c.write(addr, value)
}

func (c *CPU) executeControlCMOS(opcode byte, op isa.Op) {
	switch op {
	case isa.BBR, isa.BBS:
		addr := Address(c.fetch())
		set := c.read(addr)>>opcodeBit(opcode)&1 != 0
		c.read(addr)
		c.branch(set == (op == isa.BBS))
	case isa.PHX:
		c.pushRegister(c.X)
	case isa.PHY:
		c.pushRegister(c.Y)
	case isa.PLX:
		c.X = c.setNZ(c.pullRegister())
	case isa.PLY:
		c.Y = c.setNZ(c.pullRegister())
	case isa.WAI:
		c.read(c.PC)
		c.halt = waiting
		c.idle()
	default: // STP
		c.read(c.PC)
		c.read(c.PC)
		c.PC--
		c.halt = jammed
	}
}

// readJumpPointerCMOS spends a cycle on the carry that the NMOS part forgets.
func (c *CPU) readJumpPointerCMOS(at Address, mode isa.Mode) Address {
	if mode == isa.Iax {
		at += Address(c.X)
	}
	c.read(c.PC - 1)
	low := c.read(at)
	return word(low, c.read(at+1))
}
