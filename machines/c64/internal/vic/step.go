package vic

// step runs one cycle: the fetch in its first half, eight pixels, and then the decisions of its second half.
// The processor's access comes after all that.
func (v *VIC) step() {
	v.clock++
	v.cycle++
	if v.cycle > v.model.CyclesPerLine {
		v.cycle = 1
	}
	duty := &v.model.plan[v.cycle]
	v.fetchPhi1(duty)
	v.checkSideBorder()
	if v.screen.wanted || v.sprites.busy() || v.settling > 0 {
		v.draw(duty)
	} else if duty.loading != 0 {
		v.sprites.load(duty.loading)
	}
	v.border.shown = v.border.main

	if v.cycle <= 2 {
		v.advanceRaster()
	}
	if v.cycle <= 2 || v.settling > 0 || v.Plain {
		v.compareLine()
	}
	if v.settling > 0 {
		v.settle()
	}
	if v.badLine {
		v.matrix.idle = false
	}
	v.count()
	v.fetchPhi2(duty)
}

// settle moves what was written into the latches that follow the registers a cycle late.
func (v *VIC) settle() {
	v.settling--
	v.matrix.control = v.regs[regControl1]
	v.sprites.latchX(&v.regs)
	if v.pen.pending {
		v.latchPen()
	}
}

func (v *VIC) advanceRaster() {
	if v.cycle == 1 {
		v.nextLine()
	} else if v.line == 0 {
		v.startFrame()
	}
}

func (v *VIC) nextLine() {
	v.line++
	if v.line == v.model.Lines {
		v.line = 0
	} else {
		v.raster = v.line
	}
	if v.line > lastDMALine {
		v.badLinesAllowed = false
	}
	v.screen.startLine(v.model, v.line)
}

func (v *VIC) startFrame() {
	v.raster = 0
	v.refresh = 0xFF
	v.matrix.vcBase, v.matrix.vc = 0, 0
	v.rearmPen()
}

// compareLine makes the comparisons between the raster counter and the registers.
func (v *VIC) compareLine() {
	matched := v.raster == v.rasterCompare()
	if matched && !v.rasterMatched {
		v.interrupts |= irqRaster
	}
	v.rasterMatched = matched

	control := v.regs[regControl1]
	// A write in the last cycle of the first DMA line is still in time.
	if control&bitDEN != 0 && (v.raster == firstDMALine || v.raster == firstDMALine+1 && v.cycle == 1) {
		v.badLinesAllowed = true
	}
	v.badLine = v.badLinesAllowed && v.raster&scrollBits == int(control&scrollBits)
	v.checkVerticalBorder()
}

// count does the work that belongs to single cycles of the line.
func (v *VIC) count() {
	switch v.cycle {
	case counterLoad:
		v.matrix.startLine(v.badLine)
	case spriteAdvance:
		v.sprites.advanceBase()
	case rowCheck:
		v.matrix.endLine(v.badLine)
	}
	if v.cycle >= lastGAccess {
		v.checkSprites(v.cycle)
	}
}

// checkSprites starts the DMA and the display of the sprites whose line has come.
func (v *VIC) checkSprites(cycle int) {
	switch v.model.sprite0 - cycle {
	case busHandover, busHandover - 1:
		v.sprites.startDMA(v.spritesOnLine(v.raster))
	case 0:
		v.sprites.startDisplay(v.spritesOnLine(v.raster))
	}
	if cycle == spriteExpand {
		v.sprites.advance ^= v.sprites.dma & v.regs[regSpriteExpandY]
	}
}

func (v *VIC) fetchPhi1(duty *duty) {
	switch duty.access {
	case graphicsAccess:
		v.phi1 = v.fetchGraphics()
	case refreshAccess:
		v.phi1 = v.fetch(0x3F00 | int(v.refresh))
		v.refresh--
	case pointerAccess:
		v.phi1 = v.fetchPointer(duty.sprite)
		v.sprites.each[duty.sprite&7].pointer = v.phi1
	case spriteAccess:
		v.phi1 = v.fetchSprite(duty.sprite, 1, true)
	default:
		v.phi1 = v.fetch(idleAddress)
	}
}

func (v *VIC) fetchPhi2(duty *duty) {
	if v.wantsBus(v.cycle) {
		v.baLowFor = min(v.baLowFor+1, busHandover+1)
	} else {
		v.baLowFor = 0
	}
	switch {
	case duty.access == pointerAccess:
		v.fetchSprite(duty.sprite, 0, v.hasBus())
	case duty.access == spriteAccess:
		v.fetchSprite(duty.sprite, 2, v.hasBus())
	case v.badLine && v.cycle >= firstCAccess && v.cycle <= lastCAccess:
		v.fetchMatrix()
	}
}

// wantsBus reports whether BA is low in a cycle of this line, as things stand.
func (v *VIC) wantsBus(cycle int) bool {
	return v.model.plan[cycle].spriteBA&v.sprites.dma != 0 || v.badLine && cycle >= badLineBA && cycle <= lastCAccess
}

func (v *VIC) hasBus() bool { return v.baLowFor > busHandover }

// draw puts out a cycle's eight pixels and finds the collisions among them.
func (v *VIC) draw(duty *duty) {
	pixels, foreground := v.drawGraphics()
	if v.sprites.display|v.sprites.armed|v.sprites.shifting != 0 || v.settling > 0 {
		pixels = v.drawSprites(duty, pixels, foreground)
	} else if duty.loading != 0 {
		v.sprites.load(duty.loading)
	}
	if v.screen.wanted {
		pixels = pixels.paint(v.borderPixels(), v.screen.ink(regBorder))
		v.screen.put(v.clock-1, v.cycle, pixels)
	}
}
