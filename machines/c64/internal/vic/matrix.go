package vic

// Addresses that the chip fetches from when it has nothing to fetch.
const (
	idleAddress       = 0x3FFF
	ecmAddressMask    = 0x39FF // ECM holds two address lines low
	wakingIdleAddress = 0x38FF // the 6569 fetches this as a late bad line ends the idle state
)

// cell is what is known about eight pixels of graphics.
type cell struct {
	bits, code, colour byte
}

// counters is the video counters.
type counters struct {
	vc, vcBase int
	rc         int
	vmli       int
	idle       bool
}

// matrix is the counters and the buffer that holds a row of the video matrix.
type matrix struct {
	counters
	control byte // the first control register, a cycle late
	codes   [64]byte
	colours [64]byte
}

func (c *counters) startLine(badLine bool) {
	c.vc, c.vmli = c.vcBase, 0
	if badLine {
		c.rc = 0
	}
}

// advance counts some g-accesses.
func (c *counters) advance(accesses int) {
	if !c.idle {
		c.vc, c.vmli = (c.vc+accesses)&0x3FF, c.vmli+accesses
	}
}

func (c *counters) endLine(badLine bool) {
	if c.rc == 7 {
		c.vcBase = c.vc
		c.idle = !badLine
	}
	if !c.idle {
		c.rc = (c.rc + 1) & 7
	}
}

// fetchMatrix is a c-access.
func (v *VIC) fetchMatrix() {
	m := &v.matrix
	code, colour := byte(0xFF), v.HaltedOn
	if v.hasBus() {
		code, colour = v.fetch(v.MatrixOffset()|m.vc), v.ColourRAM[m.vc&0x3FF]
	}
	m.codes[m.vmli&63], m.colours[m.vmli&63] = code, colour&0x0F
}

// fetchGraphics is a g-access.
func (v *VIC) fetchGraphics() byte {
	m, fetched := &v.matrix, &v.graphics.fetched
	if m.idle {
		*fetched = cell{bits: v.fetch(v.idleGraphicsAddress())}
		return fetched.bits
	}
	fetched.code, fetched.colour = m.codes[m.vmli&63], m.colours[m.vmli&63]
	control := v.regs[regControl1]
	address := v.graphicsAddress(control, fetched.code, m.vc, m.rc)
	if (control^m.control)&bitBMM != 0 {
		address = v.switchingAddress(fetched.code)
	}
	fetched.bits = v.fetch(address)
	m.advance(1)
	return fetched.bits
}

func (v *VIC) idleGraphicsAddress() int {
	control := v.regs[regControl1]
	switch {
	case v.badLinesAllowed && v.raster&scrollBits == int(control&scrollBits):
		return wakingIdleAddress
	case control&bitECM != 0:
		return ecmAddressMask
	}
	return idleAddress
}

func (v *VIC) graphicsAddress(control, code byte, vc, rc int) int {
	address := int(v.regs[regMemory]&0x0E)<<10 | int(code)<<3 | rc
	if control&bitBMM != 0 {
		address = int(v.regs[regMemory]&0x08)<<10 | vc<<3 | rc
	}
	if control&bitECM != 0 {
		address &= ecmAddressMask
	}
	return address
}

// switchingAddress is that of a g-access in the cycle after BMM changed. The bit rises at once and falls late.
// When the change leads from RAM into the character ROM, the low half has been latched already.
func (v *VIC) switchingAddress(code byte) int {
	m, control := &v.matrix, v.regs[regControl1]
	before, after := v.graphicsAddress(m.control, code, m.vc, m.rc), v.graphicsAddress(control, code, m.vc, m.rc)
	if v.CharacterROM && before>>12 != 1 && after>>12 == 1 {
		return after&0x3F00 | before&0xFF
	}
	return v.graphicsAddress(control|bitBMM, code, m.vc, m.rc)
}
