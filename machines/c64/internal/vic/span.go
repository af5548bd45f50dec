package vic

// A span is cycles of one line in which no write is still on its way. The parts of the chip then do not affect each
// other, so each can go through the whole span in turn. The result is that of step, cycle after cycle.

// span is the cycles from and to, inclusive.
type span struct{ from, to int }

func (sp span) has(cycle int) bool { return sp.from <= cycle && cycle <= sp.to }

func (sp span) within(from, to int) span { return span{max(sp.from, from), min(sp.to, to)} }

func (sp span) empty() bool { return sp.from > sp.to }

// nextSpan finds the longest span that ends no later than the cycle now. It is empty if the next cycle needs step.
func (v *VIC) nextSpan(now Cycle) (sp span) {
	sp.from = v.cycle + 1
	line := v.line
	if v.cycle == v.model.CyclesPerLine {
		sp.from, line = 1, line+1
	}
	if v.settling > 0 || v.Plain || line == v.model.Lines || v.raster != v.line {
		return sp
	}
	last := v.model.CyclesPerLine
	busy := v.sprites.busy()
	if busy || v.spritesOnLine(line) != 0 {
		// While the sequencers are reloaded, a span is possible only if none of them has pixels to show.
		if sp.from <= v.model.sprite0 {
			last = v.model.sprite0
		}
		if (sp.from < xZero || sp.from > v.model.sprite0) && v.spriteAmongFetches() {
			return sp
		}
	}
	if (busy || v.screen.wanted) && (v.clock == v.screen.staleIn || !v.graphicsSteady()) {
		return sp
	}
	if sp.from > 1 && sp.from <= leftEdge+1 && v.border.vertical != v.border.bottomReached {
		return sp
	}
	sp.to = sp.from + int(min(now-v.clock, Cycle(last-sp.from)))
	return sp
}

// spriteAmongFetches reports whether a sprite may show before xZero or after sprite 0's pointer is fetched.
func (v *VIC) spriteAmongFetches() bool {
	s, firstX := &v.sprites, v.model.plan[v.model.sprite0+1].x
	for rest := s.armed | s.display; rest != 0; rest &= rest - 1 {
		if s.each[lowest(rest)].x >= firstX {
			return true
		}
	}
	return s.shifting != 0
}

// graphicsSteady reports whether the sequencer shows whole cells, and will go on doing so.
func (v *VIC) graphicsSteady() bool {
	g := &v.graphics
	return g.aligned && g.loadedAt == g.scroll && g.mode == v.mode() &&
		(g.scroll == v.regs[regControl2]&scrollBits || g.drained())
}

// drained reports whether the last cell of a line has left the sequencer.
func (g *graphics) drained() bool {
	return g.shown.bits == 0 && g.shown == g.queue[0] && g.shown == g.queue[1]
}

func (v *VIC) runSpan(sp span) {
	if sp.from == 1 {
		v.cycle = 1
		v.nextLine()
		v.compareLine()
		v.matrix.idle = v.matrix.idle && !v.badLine
	}
	v.cycle = sp.to
	v.clock += Cycle(sp.to - sp.from + 1)
	s, drawn := &v.sprites, v.screen.wanted || v.sprites.busy()

	if sp.from == 1 && sp.to == v.model.CyclesPerLine && s.dma == 0 {
		s.loadIdle(v.fetch(idleAddress))
	} else if sp.from < badLineBA {
		v.fetchSprites(sp.within(1, badLineBA-1))
	}
	if s.dma != 0 && sp.has(spriteAdvance) {
		s.advanceBase()
	}
	if refreshes := sp.within(firstRefresh, firstGAccess-1); !refreshes.empty() {
		v.refresh -= byte(refreshes.to - refreshes.from + 1)
	}
	open := v.borderSpan(sp)
	if drawn {
		v.drawSpan(sp, open)
	} else {
		v.matrixSpan(sp, nil)
	}
	if sp.to >= lastGAccess {
		v.endSpan(sp)
	}
	v.leaveBus(sp)
}

// matrixSpan makes the c-accesses and the g-accesses. If cells is not nil, it takes the latter, by their cycles.
func (v *VIC) matrixSpan(sp span, cells []cell) {
	m := &v.matrix
	if sp.has(counterLoad) {
		m.startLine(v.badLine)
	}
	g := sp.within(firstGAccess, lastGAccess)
	if c := sp.within(firstCAccess, lastCAccess); v.badLine && !c.empty() {
		v.fetchRow(min(c.from-firstCAccess, 1), c.to-c.from+1)
	}
	if g.empty() {
		return
	}
	if cells != nil {
		v.fetchCells(cells[g.from : g.to+1])
	}
	m.advance(g.to - g.from)
	v.phi1 = v.fetchGraphics()
}

// fetchRow makes some c-accesses, after skipping some places.
func (v *VIC) fetchRow(skip, count int) {
	m, base := &v.matrix, v.MatrixOffset()
	part := v.Bank[base>>12&3][base&0xC00:][:0x400]
	vc, vmli := m.vc+skip, m.vmli+skip
	for i := range count {
		at := (vc + i) & 0x3FF
		m.codes[(vmli+i)&63], m.colours[(vmli+i)&63] = part[at], v.ColourRAM[at]&0x0F
	}
}

// fetchCells gives what the next g-accesses will, and moves no counter.
func (v *VIC) fetchCells(cells []cell) {
	m, control := &v.matrix, v.regs[regControl1]
	switch vmli := m.vmli; {
	case m.idle:
		idle := cell{bits: v.fetch(v.idleGraphicsAddress())}
		for i := range cells {
			cells[i] = idle
		}
	case control&(bitECM|bitBMM) == 0:
		base := v.graphicsAddress(0, 0, 0, m.rc)
		glyphs, rc := (*[0x800]byte)(v.Bank[base>>12&3][base&0x800:]), base&7
		for i := range cells {
			code := m.codes[(vmli+i)&63]
			cells[i] = cell{glyphs[int(code)<<3|rc], code, m.colours[(vmli+i)&63]}
		}
	default:
		for i := range cells {
			code := m.codes[(vmli+i)&63]
			cells[i] = cell{v.fetch(v.graphicsAddress(control, code, (m.vc+i)&0x3FF, m.rc)), code, m.colours[(vmli+i)&63]}
		}
	}
}

// endSpan does what belongs to the last cycles of the line.
func (v *VIC) endSpan(sp span) {
	s, sprite0 := &v.sprites, v.model.sprite0
	if sp.has(rowCheck) {
		v.matrix.endLine(v.badLine)
	}
	matching := v.spritesOnLine(v.raster)
	if matching != 0 || s.busy() {
		for cycle := max(sp.from, lastGAccess); cycle <= min(sp.to, sprite0); cycle++ {
			v.checkSprites(cycle)
		}
		if sp.has(sprite0 + 1) {
			s.armed = s.display
		}
	} else if sp.from == 1 && sp.to == v.model.CyclesPerLine {
		return // loadIdle has done the fetches
	}
	v.fetchSprites(sp.within(sprite0, maxCyclesPerLine))
}

// fetchSprites makes the p-accesses and s-accesses, and loads the sequencers.
func (v *VIC) fetchSprites(sp span) {
	for cycle := sp.from; cycle <= sp.to; cycle++ {
		duty := &v.model.plan[cycle]
		s := &v.sprites.each[duty.sprite&7]
		switch duty.access {
		case pointerAccess:
			s.pointer = v.fetchPointer(duty.sprite)
			v.fetchSprite(duty.sprite, 0, true)
		case spriteAccess:
			v.fetchSprite(duty.sprite, 1, true)
			v.fetchSprite(duty.sprite, 2, true)
		}
		if duty.loading != 0 {
			v.sprites.load(duty.loading)
		}
	}
}

// loadIdle is a whole line's fetches with no DMA.
func (s *sprites) loadIdle(idle byte) {
	shifter := 0xFF00FF00 | uint32(idle)<<16
	for n := range s.each {
		s.each[n].fetched, s.each[n].shifter = [3]byte{0xFF, idle, 0xFF}, shifter
	}
}

// leaveBus works out what the last cycle of a span left on the bus, and on BA.
func (v *VIC) leaveBus(sp span) {
	switch duty := &v.model.plan[sp.to]; duty.access {
	case refreshAccess:
		v.phi1 = v.fetch(0x3F00 | int(v.refresh+1))
	case pointerAccess:
		v.phi1 = v.fetchPointer(duty.sprite)
	case spriteAccess:
		v.phi1 = v.sprites.each[duty.sprite&7].fetched[1]
	case idleAccess:
		v.phi1 = v.fetch(idleAddress)
	}
	lowFor := 0
	for cycle := sp.to; lowFor <= busHandover; cycle-- {
		if cycle < sp.from {
			lowFor = min(lowFor+v.baLowFor, busHandover+1)
			break
		}
		if !v.wantsBus(cycle) {
			break
		}
		lowFor++
	}
	v.baLowFor = lowFor
}
