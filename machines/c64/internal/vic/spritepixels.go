package vic

// The pixels of a cycle at which things happen to a sprite's sequencer.
const (
	pixelHalt    = 3 // in its halting cycle, it stops shifting and repeats its last pixel
	pixelStop    = 2 // in its loading cycle, it ends
	pixelLoad    = 4 // takes the new data
	pixelResume  = 7 // and then can shift again
	pixelArm     = 4 // in sprite 0's halting cycle, all follow their display flags
	pixelWide    = 6 // a write to the X expansion or the priority takes effect
	pixelMulti   = 7 // a write to the multicolour register takes effect
	afterOldRegs = allPixels >> pixelWide
)

// collisions is one of the two collision registers.
type collisions struct {
	bits byte
	lost uint16 // the pixels to come whose collisions a read has lost, the next cycle's in the high byte
}

// lostByRead is a cycle and a half.
const lostByRead = 0xFFF0

// counted is the pixels of this cycle in which a collision is noted.
func (c *collisions) counted() mask { return ^mask(c.lost >> 8) }

// add ends a cycle, and reports whether this is the first collision since the register was read.
func (c *collisions) add(set byte) (first bool) {
	if c.lost == lostByRead {
		c.bits = 0
	}
	c.lost <<= 8
	first = c.bits == 0 && set != 0
	c.bits |= set
	return first
}

// drawSprites lays the sprites over a cycle's graphics.
func (v *VIC) drawSprites(duty *duty, out pixels, foreground mask) pixels {
	s := &v.sprites
	var opaque [8]mask
	var covered, overlap mask
	var showing, onData, onSprite byte
	atWork := v.spritesAtWork(duty)
	if duty.loading&^atWork != 0 {
		s.load(duty.loading)
	}
	for rest := atWork; rest != 0; rest &= rest - 1 {
		n := lowest(rest)
		high, low := v.shiftSprite(n, duty)
		own := high | low
		if own == 0 {
			continue
		}
		opaque[n] = own
		showing |= 1 << n
		if own&foreground&s.withData.counted() != 0 {
			onData |= 1 << n
		}
		if v.screen.wanted {
			out = out.paint(own&^covered&^(foreground&v.behindPixels(n)), v.spriteInk(n, high, low))
		}
		overlap |= covered & own
		covered |= own
	}
	overlap &= s.withSprites.counted()
	for ; overlap != 0 && showing != 0; showing &= showing - 1 {
		if n := lowest(showing); opaque[n]&overlap != 0 {
			onSprite |= 1 << n
		}
	}
	v.collide(onSprite, onData)
	if duty.halting == 1 {
		s.armed = s.display
	}
	s.behind, s.multi, s.wide = v.regs[regSpriteBehind], v.regs[regSpriteMulti], v.regs[regSpriteExpandX]
	return out
}

func (v *VIC) spriteInk(n int, high, low mask) pixels {
	s := &v.screen
	return s.ink(regSpriteColour+n).paint(low, s.ink(regSpriteMulti0).paint(high, s.ink(regSpriteMulti1)))
}

func (v *VIC) collide(onSprite, onData byte) {
	if v.sprites.withSprites.add(onSprite) {
		v.interrupts |= irqSpriteSprite
	}
	if v.sprites.withData.add(onData) {
		v.interrupts |= irqSpriteData
	}
}

// spritesAtWork is the sprites that have anything to do in a cycle.
func (v *VIC) spritesAtWork(duty *duty) byte {
	s := &v.sprites
	if v.Plain {
		return 0xFF
	}
	set := s.shifting
	for rest := (s.armed | s.display) &^ set; rest != 0; rest &= rest - 1 {
		if n := lowest(rest); s.each[n].x&^7 == duty.x {
			set |= 1 << n
		}
	}
	return set
}

func (v *VIC) behindPixels(n int) mask {
	before, after := -(v.sprites.behind >> n & 1), -(v.regs[regSpriteBehind] >> n & 1)
	return before&^afterOldRegs | after&afterOldRegs
}

// shiftSprite runs a sprite's sequencer for a cycle, and returns the two bits of each pixel.
func (v *VIC) shiftSprite(n int, duty *duty) (high, low mask) {
	all, s, bit := &v.sprites, &v.sprites.each[n], byte(1)<<n
	halting, loading := duty.halting == bit, duty.loading == bit
	armed, shifting := all.armed&bit != 0, all.shifting&bit != 0
	multi, wide := all.multi&bit != 0, all.wide&bit != 0
	for i := range uint16(8) {
		if loading && i == pixelStop {
			shifting = false
		}
		if loading && i == pixelLoad {
			all.load(bit)
		}
		if duty.halting == 1 && i == pixelArm {
			armed = all.display&bit != 0
		}
		if i == pixelWide {
			wide = v.regs[regSpriteExpandX]&bit != 0
		}
		if i == pixelMulti && multi != (v.regs[regSpriteMulti]&bit != 0) {
			multi, s.midPair = !multi, true
		}
		halted := halting && i >= pixelHalt || loading && i < pixelResume
		if armed && !shifting && !halted && s.x == duty.x+i {
			shifting, s.midPair, s.stretch = true, false, false
		}
		if shifting = shifting && (s.shifter != 0 || s.pair != 0); !shifting {
			continue
		}
		if !halted {
			s.shift(multi, wide)
		}
		high |= s.pair >> 1 << (7 - i)
		low |= s.pair & 1 << (7 - i)
	}
	all.shifting &^= bit
	if shifting {
		all.shifting |= bit
	}
	return high, low
}

func (s *sprite) shift(multi, wide bool) {
	if s.stretch {
		s.stretch = false
		return
	}
	switch {
	case !multi:
		s.pair = byte(s.shifter>>31) << 1
	case s.midPair:
		s.midPair = false
	default:
		s.pair, s.midPair = byte(s.shifter>>30), true
	}
	s.shifter <<= 1
	s.stretch = wide
}
