package vic

// nextLineIsUsual reports whether the next line has no sprite, no write still on its way and no open side border.
func (v *VIC) nextLineIsUsual() bool {
	return v.settling == 0 && v.line != v.model.Lines-1 && !v.sprites.busy() && v.border.main && !v.Plain &&
		v.spritesOnLine(v.line+1) == 0
}

// runUsualLine does at once what the steps of such a line would.
func (v *VIC) runUsualLine() {
	v.cycle = 1
	v.nextLine()
	v.compareLine()
	m := &v.matrix
	m.idle = m.idle && !v.badLine
	m.startLine(v.badLine)
	if v.badLine {
		v.fetchRow()
	}
	if v.screen.wanted {
		v.drawUsualLine()
	}
	if !m.idle {
		m.vc, m.vmli = (m.vc+columns)&0x3FF, columns
	}
	m.endLine(v.badLine)
	v.refresh -= firstGAccess - firstRefresh
	v.baLowFor = 0
	v.cycle = v.model.CyclesPerLine
	v.clock += Cycle(v.cycle)

	// What these three fetch at the end of a line can show on the next.
	idle := [3]byte{0xFF, v.fetch(idleAddress), 0xFF}
	for n := range 3 {
		v.sprites.each[n].fetched = idle
		v.sprites.load(1 << n)
	}
}

func (v *VIC) fetchRow() {
	m, base := &v.matrix, v.MatrixOffset()
	part := v.Bank[base>>12&3][base&0xC00:][:0x400]
	for i := range columns {
		at := (m.vc + i) & 0x3FF
		m.codes[i], m.colours[i] = part[at], v.ColourRAM[at]&0x0F
	}
}

func (v *VIC) drawUsualLine() {
	const textAt = (leftEdge + 1 - firstShownCycle) * 8
	var spare [Width]byte
	row := &spare
	if v.screen.rowAt >= 0 {
		row = (*[Width]byte)(v.screen.next.Pix[v.screen.rowAt:])
	} else if v.border.vertical {
		return
	}
	ink := v.screen.ink(regBorder)
	if v.border.vertical {
		fill(row[:], ink)
		return
	}
	g := &v.graphics
	g.scroll = v.regs[regControl2] & scrollBits
	g.shown.bits = 0
	held, _ := v.expand(g.shown, g.mode)
	held.store(row[textAt:])
	last := v.drawCells((*[8 * columns]byte)(row[textAt+int(g.scroll):]))
	last.bits = 0
	g.shown, g.queue = last, [2]cell{last, last}
	g.aligned, g.loadedAt = true, g.scroll

	fill(row[:textAt], ink)
	fill(row[textAt+8*columns:], ink)
	if v.regs[regControl2]&bitCSEL == 0 {
		ink.store(row[textAt-1:])
		fill(row[textAt+8*columns-9:][:16], ink)
	}
}

// drawCells draws a line's 40 cells and returns the last.
func (v *VIC) drawCells(row *[8 * columns]byte) (c cell) {
	m, control, mode := &v.matrix, v.regs[regControl1], v.graphics.mode
	switch {
	case m.idle:
		c = cell{bits: v.fetch(v.idleGraphicsAddress())}
		out, _ := v.expand(c, mode)
		fill(row[:], out)
	case mode == 0:
		base := v.graphicsAddress(0, 0, 0)
		glyphs, rc := (*[0x800]byte)(v.Bank[base>>12&3][base&0x800:]), base&7
		background := v.screen.ink(regBackground)
		for i := range columns {
			background.paint(glyphs[int(m.codes[i])<<3|rc], solid(m.colours[i])).store(row[8*i:])
		}
		c = cell{code: m.codes[columns-1], colour: m.colours[columns-1]}
	default:
		for i := range columns {
			c = cell{v.fetch(v.graphicsAddress(control, m.codes[i], (m.vc+i)&0x3FF)), m.codes[i], m.colours[i]}
			out, _ := v.expand(c, mode)
			out.store(row[8*i:])
		}
	}
	return c
}

func fill(row []byte, p pixels) {
	for ; len(row) >= 8; row = row[8:] {
		p.store(row)
	}
}
