package vic

import "math/bits"

// sprite is one sprite's counters and sequencer.
type sprite struct {
	pointer    byte
	mc, mcBase byte
	fetched    [3]byte

	x       uint16 // the register, a cycle late
	shifter uint32 // 24 bits, in the top three bytes
	pair    byte   // the pixel being shown
	midPair bool
	stretch bool // the pixel is shown a second time
}

// sprites has a bit for each sprite in each of its bytes.
type sprites struct {
	each [8]sprite

	dma      byte
	advance  byte // the Y expansion flip-flops
	display  byte
	armed    byte // display, as the X comparison sees it
	shifting byte

	// The registers, as the sequencers see them.
	behind, multi, wide byte

	withSprites, withData collisions

	byY [256]byte // the sprites that have each Y coordinate
}

func (s *sprites) busy() bool { return s.dma|s.display|s.armed|s.shifting != 0 }

// lowest is the number of the first sprite in a set.
func lowest(set byte) int { return bits.TrailingZeros8(set) & 7 }

// spritesOnLine is the enabled sprites whose Y coordinate matches a line.
func (v *VIC) spritesOnLine(line int) byte {
	return v.sprites.byY[byte(line)] & v.regs[regSpriteEnable]
}

// indexY brings byY up to date with the registers.
func (s *sprites) indexY(regs *[registerCount]byte) {
	clear(s.byY[:])
	for n := range s.each {
		s.byY[regs[2*n+1]] |= 1 << n
	}
}

func (v *VIC) fetchPointer(n uint8) byte { return v.fetch(v.MatrixOffset() | 0x3F8 | int(n)) }

func (s *sprites) startDMA(matching byte) {
	starting := matching &^ s.dma
	s.dma |= starting
	s.advance |= starting
	for ; starting != 0; starting &= starting - 1 {
		s.each[lowest(starting)].mcBase = 0
	}
}

func (s *sprites) startDisplay(matching byte) {
	s.display = (s.display | matching) & s.dma
	for n := range s.each {
		s.each[n].mc = s.each[n].mcBase
	}
}

func (s *sprites) advanceBase() {
	for rest := s.advance & s.dma; rest != 0; rest &= rest - 1 {
		n := lowest(rest)
		s.each[n].mcBase = s.each[n].mc
		if s.each[n].mcBase == 63 {
			s.dma &^= 1 << n
		}
	}
}

// setExpandY sets the flip-flop of each sprite that is not expanded. Done just as MCBASE is about to be loaded,
// that mixes the two counters: the "sprite crunch".
func (s *sprites) setExpandY(expanded byte, cycle int) {
	if cycle == spriteAdvance-1 {
		for rest := ^expanded &^ s.advance; rest != 0; rest &= rest - 1 {
			p := &s.each[lowest(rest)]
			p.mc = p.mc&p.mcBase | (p.mc|p.mcBase)&0b010101
		}
	}
	s.advance |= ^expanded
}

// fetchSprite is the s-access for one of a line's three bytes. The sequencer takes what is on the bus even without
// DMA: the idle byte in the first half of a cycle, and in the second all ones, unless the processor is at the chip.
func (v *VIC) fetchSprite(n uint8, index int, hasBus bool) byte {
	s := &v.sprites.each[n&7]
	value := byte(0xFF)
	switch {
	case v.sprites.dma>>n&1 != 0:
		if hasBus {
			value = v.fetch(int(s.pointer)<<6 | int(s.mc))
		}
		s.mc = (s.mc + 1) & 63
	case index == 1:
		value = v.fetch(idleAddress)
	}
	s.fetched[index] = value
	return value
}

// seeOnBus lets a sprite pick up the byte that the processor reads from or writes to the chip.
func (v *VIC) seeOnBus(value byte) {
	switch duty := &v.model.plan[v.cycle]; duty.access {
	case pointerAccess:
		v.sprites.each[duty.sprite].fetched[0] = value
	case spriteAccess:
		v.sprites.each[duty.sprite].fetched[2] = value
	}
}

func (s *sprites) load(set byte) {
	p := &s.each[lowest(set)]
	p.shifter = uint32(p.fetched[0])<<24 | uint32(p.fetched[1])<<16 | uint32(p.fetched[2])<<8
}

func (s *sprites) latchX(regs *[registerCount]byte) {
	for n := range s.each {
		s.each[n].x = uint16(regs[2*n]) | uint16(regs[regSpriteXHigh]>>n&1)<<8
	}
}
