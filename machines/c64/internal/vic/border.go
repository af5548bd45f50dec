package vic

// border is the two border flip-flops.
type border struct {
	main          bool
	shown         bool // main, a cycle late
	vertical      bool
	bottomReached bool // sets vertical at the next start of a line or left edge
}

func (v *VIC) checkVerticalBorder() {
	top, bottom := 55, 247
	if v.regs[regControl1]&bitRSEL != 0 {
		top, bottom = 51, 251
	}
	b := &v.border
	switch {
	case v.raster == top && v.regs[regControl1]&bitDEN != 0:
		b.vertical, b.bottomReached = false, false
	case v.raster == bottom:
		b.bottomReached = true
	}
	if v.cycle == 1 {
		b.vertical = b.bottomReached
	}
}

func (v *VIC) checkSideBorder() {
	narrow := int(^v.regs[regControl2] & bitCSEL >> 3)
	switch b := &v.border; v.cycle {
	case leftEdge + narrow:
		if v.settling > 0 && v.raster == 247+int(v.regs[regControl1]&bitRSEL>>1) {
			b.bottomReached = true
		}
		b.vertical = b.bottomReached
		b.main = b.main && b.vertical
	case rightEdge - narrow:
		b.main = true
	}
}

// borderPixels says which of this cycle's pixels the border covers. With 38 columns its edges come a pixel early.
func (v *VIC) borderPixels() mask {
	var covered mask
	if v.border.shown {
		covered = allPixels
	}
	if v.border.shown != v.border.main && v.regs[regControl2]&bitCSEL == 0 {
		covered ^= 1
	}
	return covered
}
