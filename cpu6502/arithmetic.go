package cpu6502

func (c *CPU) setFlag(flag Flags, on bool) {
	p := c.P &^ flag
	if on {
		p |= flag
	}
	c.P = p
}

func (c *CPU) carry() byte { return byte(c.P & Carry) }

// setNZ sets N and Z by a value, and returns it.
func (c *CPU) setNZ(value byte) byte {
	c.P = c.P&^Negative | Flags(value)&Negative
	c.setFlag(Zero, value == 0)
	return value
}

func (c *CPU) shifted(result, bitOut byte) byte {
	c.setFlag(Carry, bitOut != 0)
	return c.setNZ(result)
}

func (c *CPU) compare(register, value byte) (difference byte) {
	c.setFlag(Carry, register >= value)
	return c.setNZ(register - value)
}

// overflows reports whether two numbers of one sign gave a sum of the other.
func overflows(a, b, sum byte) bool { return (a^sum)&(b^sum)&0x80 != 0 }

func (c *CPU) addBinary(value byte) {
	sum := uint(c.A) + uint(value) + uint(c.carry())
	c.setFlag(Carry, sum > 0xFF)
	c.setFlag(Overflow, overflows(c.A, value, byte(sum)))
	c.A = c.setNZ(byte(sum))
}

// add is ADC. In decimal mode Z comes from the binary sum, and N and V from the sum with only its low digit corrected.
func (c *CPU) add(value byte) {
	a, carry := c.A, c.carry()
	c.addBinary(value)
	if c.P&Decimal == 0 {
		return
	}
	low := a&0x0F + value&0x0F + carry
	if low > 9 {
		low = (low+6)&0x0F + 0x10
	}
	sum := uint(a&0xF0) + uint(value&0xF0) + uint(low)
	c.setFlag(Negative, sum&0x80 != 0)
	c.setFlag(Overflow, overflows(a, value, byte(sum)))
	if sum >= 0xA0 {
		sum += 0x60
	}
	c.setFlag(Carry, sum > 0xFF)
	c.A = byte(sum)
}

// subtract is SBC. In decimal mode the flags stay those of the binary difference, and each digit is corrected alone.
func (c *CPU) subtract(value byte) {
	halfBorrow := c.A&0x0F+c.carry() <= value&0x0F
	c.addBinary(^value)
	if c.P&Decimal == 0 {
		return
	}
	if halfBorrow {
		c.A = c.A&0xF0 | (c.A-6)&0x0F
	}
	if c.P&Carry == 0 {
		c.A -= 0x60
	}
}

// andRotate is ARR: AND and ROR, with C, V and the decimal correction coming from the adder.
func (c *CPU) andRotate(value byte) {
	and := c.A & value
	c.A = c.setNZ(and>>1 | c.carry()<<7)
	c.setFlag(Overflow, (and^c.A)&0x40 != 0)
	if c.P&Decimal == 0 {
		c.setFlag(Carry, and >= 0x80)
		return
	}
	if and&0x0F >= 0x05 {
		c.A = c.A&0xF0 | (c.A+6)&0x0F
	}
	c.setFlag(Carry, and >= 0x50)
	if and >= 0x50 {
		c.A += 0x60
	}
}
