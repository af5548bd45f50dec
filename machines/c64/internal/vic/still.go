package vic

import "image"

// Still is the frame that a copy of the chip draws if memory and the registers stay as they are.
func (v *VIC) Still() *image.Paletted {
	twin := *v
	bounds := v.screen.whole.Rect
	twin.screen.whole, twin.screen.next = image.NewPaletted(bounds, Palette), image.NewPaletted(bounds, Palette)
	twin.screen.wanted = true
	const frames = 3 // the first is under way, and the second may begin with what was fetched in it
	twin.RunThrough(v.clock + Cycle(frames*v.model.Lines*v.model.CyclesPerLine))
	return twin.screen.whole
}
