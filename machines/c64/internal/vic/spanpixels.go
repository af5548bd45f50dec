package vic

import "encoding/binary"

// slots is the cycles of a line, with room at the end for cells on their way and a sprite that sticks out.
const slots = maxCyclesPerLine + 9

// canvas is scratch space for drawing a span. Its places count from cycle 0, by cycles or by pixels.
type canvas struct {
	cells  [slots]cell // as they are shown
	pixels [8 * slots]byte
}

// interval is the pixels from start up to end.
type interval struct{ start, end int }

func (a interval) within(b interval) interval {
	return interval{max(a.start, b.start), min(a.end, b.end)}
}

func (sp span) pixels() interval { return interval{8 * sp.from, 8 * (sp.to + 1)} }

// borderSpan moves the main border flip-flop, and returns the pixels that the border leaves open.
func (v *VIC) borderSpan(sp span) interval {
	b, open := &v.border, sp.pixels()
	narrow := int(^v.regs[regControl2] & bitCSEL >> 3)
	if left := leftEdge + narrow; b.main && !b.vertical && sp.has(left) {
		b.main, open.start = false, 8*(left+1)-narrow
	}
	if right := rightEdge - narrow; b.main {
		open.end = open.start
	} else if sp.has(right) {
		b.main, open.end = true, 8*(right+1)-narrow
	}
	b.shown = b.main
	return open
}

// drawSpan makes the graphics' fetches, puts out the pixels and finds the collisions among them.
func (v *VIC) drawSpan(sp span, open interval) {
	const left = 8 * firstShownCycle
	var shown interval
	if v.screen.wanted && v.screen.rowAt >= 0 {
		shown = sp.pixels().within(interval{left, left + Width})
	}
	open = open.within(shown)
	withSprites := v.sprites.armed|v.sprites.shifting != 0
	if v.border.vertical && open.start >= open.end && !withSprites && v.graphics.drained() {
		v.matrixSpan(sp, nil)
	} else {
		v.queueCells(sp)
	}
	if open.start < open.end {
		v.drawCells(open)
	}
	if withSprites {
		v.drawSpriteSpan(sp.within(xZero, v.model.sprite0), open.start < open.end)
	}
	if shown.start >= shown.end {
		return
	}
	row, border := v.screen.next.Pix[v.screen.rowAt:], solidRows[v.regs[regBorder]&0x0F][:]
	if open.start >= open.end {
		open = interval{shown.end, shown.end}
	}
	copy(row[shown.start-left:open.start-left], border)
	copy(row[open.start-left:open.end-left], v.canvas.pixels[open.start:])
	copy(row[open.end-left:shown.end-left], border)
}

var solidRows = func() (rows [16][Width]byte) {
	for colour := range rows {
		for x := range rows[colour] {
			rows[colour][x] = byte(colour)
		}
	}
	return rows
}()

// queueCells passes a span's cells through the sequencer's queue, and leaves them on the canvas.
func (v *VIC) queueCells(sp span) {
	g, cells := &v.graphics, &v.canvas.cells
	cells[sp.from-1], cells[sp.from], cells[sp.from+1] = g.shown, g.queue[1], g.queue[0]
	queued := cells[len(g.queue):]
	hold := func(sp span) {
		if !sp.empty() {
			held := cells[sp.from+1]
			held.bits = 0
			for i := range queued[sp.from : sp.to+1] {
				queued[sp.from+i] = held
			}
		}
	}
	if fetches := sp.within(firstGAccess, lastGAccess); v.border.vertical || fetches.empty() {
		v.matrixSpan(sp, nil)
		hold(sp)
	} else {
		hold(span{sp.from, fetches.from - 1})
		v.matrixSpan(sp, queued)
		hold(span{fetches.to + 1, sp.to})
		g.scroll = v.regs[regControl2] & scrollBits
		g.loadedAt = g.scroll
	}
	g.shown, g.queue[1], g.queue[0] = cells[sp.to], cells[sp.to+1], cells[sp.to+2]
}

// drawCells paints at least some pixels of the canvas.
func (v *VIC) drawCells(wanted interval) {
	scroll, mode := int(v.graphics.scroll), v.graphics.mode
	first, last := (wanted.start-scroll)/8, (wanted.end-1-scroll)/8
	out := v.canvas.pixels[8*first+scroll:]
	if mode == 0 {
		background := v.screen.ink(regBackground) & colourBits
		for _, c := range v.canvas.cells[first : last+1] {
			binary.LittleEndian.PutUint64(out, uint64(background.paint(c.bits, solid(c.colour))))
			out = out[8:]
		}
		return
	}
	for i, c := range v.canvas.cells[first : last+1] {
		eight, _ := v.expand(c, mode)
		eight.store(out[8*i:])
	}
}

// foregroundAt is the graphics' foreground in a cycle of the span on the canvas.
func (v *VIC) foregroundAt(cycle int) mask {
	g, cells := &v.graphics, &v.canvas.cells
	return mask((uint(cells[cycle-1].foreground(g.mode))<<8 | uint(cells[cycle].foreground(g.mode))) >> (g.scroll & 7))
}

// drawSpriteSpan runs the sprites' sequencers through cycles in which none of them is halted.
func (v *VIC) drawSpriteSpan(sp span, paint bool) {
	all, area := &v.sprites, sp.pixels()
	if sp.empty() {
		return
	}
	var covered, overlap [slots]mask
	var opaque [8]struct {
		cycle int
		bits  uint64
	}
	var showing, onData, onSprite, anyOverlap byte
	for rest := all.armed | all.shifting; rest != 0; rest &= rest - 1 {
		n := lowest(rest)
		start, high, low := v.runSprite(n, area)
		if high|low == 0 {
			continue
		}
		showing |= 1 << n
		opaque[n].cycle, opaque[n].bits = start, high|low
		behind := -(all.behind >> n & 1)
		for cycle := start; high|low != 0; cycle, high, low = cycle+1, high<<8, low<<8 {
			own, foreground := mask((high|low)>>56), v.foregroundAt(cycle)
			if own&foreground != 0 {
				onData |= 1 << n
			}
			if paint {
				out := v.canvas.pixels[8*cycle:][:8]
				before := pixels(binary.LittleEndian.Uint64(out))
				before.paint(own&^covered[cycle]&^(foreground&behind), v.spriteInk(n, mask(high>>56), mask(low>>56))).store(out)
			}
			overlap[cycle] |= covered[cycle] & own
			anyOverlap |= overlap[cycle]
			covered[cycle] |= own
		}
	}
	for ; anyOverlap != 0 && showing != 0; showing &= showing - 1 {
		if n := lowest(showing); binary.BigEndian.Uint64(overlap[opaque[n].cycle:])&opaque[n].bits != 0 {
			onSprite |= 1 << n
		}
	}
	v.collide(onSprite, onData)
}

// runSprite runs one sequencer through some pixels. It returns the two bits of each pixel from the start of a cycle.
func (v *VIC) runSprite(n int, area interval) (cycle int, high, low uint64) {
	all, s, bit := &v.sprites, &v.sprites.each[n], byte(1)<<n
	start := area.start
	if all.shifting&bit == 0 {
		if start = 8*xZero + int(s.x); start < area.start || start >= area.end {
			return 0, 0, 0
		}
		s.midPair, s.stretch = false, false
	}
	high, low = s.run(area.end-start, all.multi&bit != 0, all.wide&bit != 0)
	all.shifting &^= bit
	if s.shifter != 0 || s.pair != 0 {
		all.shifting |= bit
	}
	return start / 8, high >> (start & 7), low >> (start & 7)
}

// run is shift for some pixels at once. The first is in the top bits of the result.
func (s *sprite) run(count int, multi, wide bool) (high, low uint64) {
	const longest = 52 // a wide sprite, and the rest of a pair before it
	count = min(count, longest)
	done := 0
	for ; done < count && (s.stretch || multi && s.midPair); done++ {
		s.shift(multi, wide)
		high, low = high|uint64(s.pair>>1)<<(63-done), low|uint64(s.pair&1)<<(63-done)
	}
	restHigh, restLow := s.shifter, uint32(0)
	bitsInPair, pixelsInPair := 1, 1
	if multi {
		restHigh, restLow = s.shifter&0xAAAAAAAA, s.shifter&0x55555555
		restHigh, restLow, bitsInPair, pixelsInPair = restHigh|restHigh>>1, restLow|restLow<<1, 2, 2
	}
	if wide {
		high, low, pixelsInPair = high|doubled(restHigh)>>done, low|doubled(restLow)>>done, 2*pixelsInPair
	} else {
		high, low = high|uint64(restHigh)<<32>>done, low|uint64(restLow)<<32>>done
	}
	// All pairs but the last are skipped, and that one leaves the sequencer as it has to be.
	pairs := max((count-done-1)/pixelsInPair, 0)
	s.shifter <<= pairs * bitsInPair
	for done += pairs * pixelsInPair; done < count; done++ {
		s.shift(multi, wide)
	}
	wanted := ^(^uint64(0) >> count)
	return high & wanted, low & wanted
}

// doubled gives each bit twice.
func doubled(bits uint32) uint64 {
	x := uint64(bits)
	x = (x | x<<16) & 0x0000FFFF0000FFFF
	x = (x | x<<8) & 0x00FF00FF00FF00FF
	x = (x | x<<4) & 0x0F0F0F0F0F0F0F0F
	x = (x | x<<2) & 0x3333333333333333
	x = (x | x<<1) & 0x5555555555555555
	return x | x<<1
}
