package vic

// mode is ECM, BMM and MCM, each where its control register has it.
type mode = byte

// graphics is the graphics sequencer. A cell reaches its shift register two cycles after the fetch.
type graphics struct {
	fetched cell
	queue   [2]cell
	scroll  uint8 // the pixel of a cycle at which the shift register is loaded

	shown  cell // as it was loaded
	mode   mode // as the colours follow it
	paired bool // MCM, as the shift register follows it

	// While aligned, shown has been shifted evenly since it was loaded at the pixel loadedAt, which implies the rest.
	aligned  bool
	loadedAt uint8
	shifter  byte
	pair     byte
	midPair  bool
}

func (v *VIC) mode() mode { return v.regs[regControl1]&(bitECM|bitBMM) | v.regs[regControl2]&bitMCM }

// multicolour reports whether the cell's bits go in pairs when MCM is set.
func (c cell) multicolour(m mode) bool { return m&bitBMM != 0 || c.colour&8 != 0 }

// foreground is the cell's pixels that cover a sprite behind them, and collide.
func (c cell) foreground(m mode) mask {
	if m&bitMCM == 0 || !c.multicolour(m) {
		return c.bits
	}
	return c.bits&0xAA | c.bits&0xAA>>1
}

// drawGraphics returns this cycle's pixels, and which of them are foreground.
func (v *VIC) drawGraphics() (out pixels, foreground mask) {
	g := &v.graphics
	if g.aligned && g.loadedAt == g.scroll && g.mode == v.mode() && !v.Plain {
		out, foreground = v.expand(g.queue[1], g.mode)
		if g.scroll != 0 {
			tail, tailForeground := v.expand(g.shown, g.mode)
			out = out<<(8*g.scroll&63) | tail>>((64-8*g.scroll)&63)
			foreground = foreground>>g.scroll | tailForeground<<(8-g.scroll)
		}
		g.shown = g.queue[1]
	} else {
		out, foreground = v.shiftGraphics()
	}
	g.queue[1] = g.queue[0]
	if v.cycle >= firstGAccess && v.cycle <= lastGAccess && !v.border.vertical {
		g.queue[0], g.scroll = g.fetched, v.regs[regControl2]&scrollBits
	} else {
		g.queue[0].bits = 0
	}
	return out, foreground
}

// inks gives a cell's colour for each pair of bits. A single bit that is set counts as the pair 2 or 3.
func (v *VIC) inks(c cell, m mode) (ink0, ink1, ink2, ink3 pixels) {
	s := &v.screen
	background, colour := s.ink(regBackground), solid(c.colour)
	switch m {
	case 0:
		return background, background, colour, colour
	case bitMCM:
		return background, s.ink(regBackground + 1), s.ink(regBackground + 2), solid(c.colour & 7)
	case bitBMM:
		return solid(c.code), solid(c.code), solid(c.code >> 4), solid(c.code >> 4)
	case bitBMM | bitMCM:
		return background, solid(c.code >> 4), solid(c.code), colour
	case bitECM:
		background = s.ink(regBackground + int(c.code>>6))
		return background, background, colour, colour
	}
	return 0, 0, 0, 0 // the invalid modes are black
}

// expand gives all eight pixels of a cell.
func (v *VIC) expand(c cell, m mode) (pixels, mask) {
	if m == 0 {
		return v.screen.ink(regBackground).paint(c.bits, solid(c.colour)), c.bits
	}
	ink0, ink1, ink2, ink3 := v.inks(c, m)
	if m&bitMCM == 0 || !c.multicolour(m) {
		return ink0.paint(c.bits, ink3), c.bits
	}
	high, low := c.bits&0xAA, c.bits&0x55
	high, low = high|high>>1, low|low<<1
	return ink0.paint(low, ink1).paint(high, ink2.paint(low, ink3)), high
}

// shiftGraphics goes pixel by pixel, as is needed while the mode or the scrolling changes.
func (v *VIC) shiftGraphics() (out pixels, foreground mask) {
	g := &v.graphics
	g.unalign()
	wanted := v.mode()
	even := g.mode == wanted
	for i := range uint8(8) {
		g.followMode(i, wanted)
		if i == g.scroll {
			g.shown, g.shifter, g.midPair = g.queue[1], g.queue[1].bits, false
		}
		pair := g.shift()
		var inks [4]pixels
		inks[0], inks[1], inks[2], inks[3] = v.inks(g.shown, g.mode)
		out = out.paint(0x80>>i, inks[pair&3])
		foreground |= pair >> 1 << (7 - i)
	}
	g.aligned, g.loadedAt = even, g.scroll
	return out, foreground
}

// unalign works out the state of the shift register, which whole cells do not keep up.
func (g *graphics) unalign() {
	if g.aligned {
		shifted := 8 - g.loadedAt
		g.shifter, g.midPair = g.shown.bits<<shifted, shifted&1 != 0
		g.pair = g.shown.bits << (shifted - 1) >> 6
		if !g.paired || !g.shown.multicolour(g.mode) {
			g.pair = g.pair >> 1 * 3
		}
	}
}

// followMode lets a change of mode in. Each bit takes its own time, and the 6569's rise sooner than they fall.
func (g *graphics) followMode(pixel uint8, wanted mode) {
	switch pixel {
	case 4:
		g.mode = g.mode&^bitMCM | wanted
	case 5:
		if g.mode&^wanted == bitECM|bitBMM { // falling together, BMM is the quicker
			g.mode &^= bitBMM
		}
	case 6:
		g.mode = wanted
	case 7:
		paired := wanted&bitMCM != 0
		g.midPair = g.midPair || paired && !g.paired
		g.paired = paired
	}
}

func (g *graphics) shift() (pair byte) {
	switch multicolour := g.shown.multicolour(g.mode); {
	case multicolour && g.paired:
		if !g.midPair {
			g.pair = g.shifter >> 6
		}
	case multicolour:
		g.pair = g.shifter >> 7 << 1
	default:
		g.pair = g.shifter >> 7 * 3
	}
	g.shifter <<= 1
	g.midPair = !g.midPair
	return g.pair
}
