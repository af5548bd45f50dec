package video

import "image/color"

// Monitor is a kind of screen.
type Monitor uint8

// The monitors. All but the first show each dot, in one colour.
const (
	Colour Monitor = iota
	Green
	Amber
	White
	Monitors // how many there are
)

const (
	black = 0
	white = 15
)

// colours is what NTSC makes of each repeating pattern of four dots, which is also its lo-res number.
var colours = [16]color.RGBA{
	{0, 0, 0, 255},       // black
	{227, 30, 96, 255},   // magenta
	{96, 78, 189, 255},   // dark blue
	{255, 68, 253, 255},  // purple
	{0, 163, 96, 255},    // dark green
	{156, 156, 156, 255}, // grey 1
	{20, 207, 253, 255},  // medium blue
	{208, 195, 255, 255}, // light blue
	{96, 114, 3, 255},    // brown
	{255, 106, 60, 255},  // orange
	{160, 160, 160, 255}, // grey 2
	{255, 160, 208, 255}, // pink
	{20, 245, 60, 255},   // green
	{208, 221, 141, 255}, // yellow
	{114, 255, 208, 255}, // aqua
	{255, 255, 255, 255}, // white
}

var phosphors = [Monitors]color.RGBA{
	Colour: colours[white],
	Green:  {51, 255, 68, 255},
	Amber:  {255, 176, 0, 255},
	White:  {255, 255, 255, 255},
}

func (m Monitor) palette() color.Palette {
	palette := make(color.Palette, len(colours))
	for i, c := range colours {
		palette[i] = c
	}
	palette[white] = phosphors[m]
	return palette
}

// reach is how many dots on either side of a dot bear on its colour.
const reach = 3

// artifacts gives the colour of a dot from its place in the colour carrier's period and the dots around it.
var artifacts = func() (table [4][1 << (2*reach + 1)]uint8) {
	for phase := range table {
		for around := range table[phase] {
			table[phase][around] = artifact(phase, around)
		}
	}
	return table
}()

// artifact decodes one period of the carrier around a dot. A whole period lit or dark carries no colour, and
// keeping all of it white or black keeps edges sharp.
func artifact(phase, around int) uint8 {
	for start := range reach + 1 {
		if period := around >> start & 15; period == black || period == white {
			return uint8(period)
		}
	}
	period := around >> (reach - 1) & 15 // from the dot before
	turned := period << ((phase + 3) & 3)
	return uint8(turned|turned>>4) & 15
}
