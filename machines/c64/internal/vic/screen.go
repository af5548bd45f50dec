package vic

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Palette is Philip Timmermann's "Colodore" model of the chip's sixteen colours.
var Palette = func() (palette color.Palette) {
	for _, rgb := range [16]uint32{
		0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D, 0x2E2C9B, 0xEDF171,
		0x8E5029, 0x553800, 0xC46C71, 0x4A4A4A, 0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2,
	} {
		palette = append(palette, color.RGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb), A: 0xFF})
	}
	return palette
}()

// mask has a bit for each of eight pixels, the leftmost in bit 7.
type mask = byte

const allPixels mask = 0xFF

// pixels has a byte for each of eight pixels, the leftmost lowest. The low half of a byte is the colour. The high
// half names the register that it came from, if any, because the chip looks that up a cycle after it has chosen.
type pixels uint64

const (
	everyPixel pixels = 0x0101010101010101
	colourBits        = 0x0F * everyPixel
)

// spread turns a mask into whole bytes.
var spread = func() (table [256]pixels) {
	for m := range table {
		for i := range 8 {
			if m&(0x80>>i) != 0 {
				table[m] |= 0xFF << (8 * i)
			}
		}
	}
	return table
}()

func solid(colour byte) pixels { return pixels(colour&0x0F) * everyPixel }

func (p pixels) paint(where mask, ink pixels) pixels { return p ^ (p^ink)&spread[where] }

func (p pixels) store(row []byte) { binary.LittleEndian.PutUint64(row, uint64(p&colourBits)) }

// screen is the colour registers and the picture.
type screen struct {
	wanted bool
	inks   [16]pixels

	whole, next *image.Paletted
	rowAt       int // where this line lies in next.Pix; negative if it is not shown
	last        pixels
	lastAt      int // where last was put; negative if it was not
}

func (s *screen) init(model *Model) {
	bounds := image.Rect(0, 0, Width, model.Height)
	s.whole, s.next = image.NewPaletted(bounds, Palette), image.NewPaletted(bounds, Palette)
	s.rowAt, s.lastAt = -1, -1
	for reg := uint16(regBorder); reg <= regLastSpriteColour; reg++ {
		s.setColour(reg, 0)
	}
}

func (s *screen) ink(reg int) pixels { return s.inks[reg&15] }

// setColour also repaints the pixels that have been chosen but not yet looked up.
func (s *screen) setColour(reg uint16, value byte) {
	source := byte(reg-regBorder+1) << 4
	ink := pixels(source|value&0x0F) * everyPixel
	s.inks[reg&15] = ink
	if s.lastAt < 0 || !s.wanted {
		return
	}
	for i := 1; i < 8; i++ {
		if byte(s.last>>(8*i))&0xF0 == source {
			s.next.Pix[s.lastAt+i] = value & 0x0F
		}
	}
}

func (s *screen) startLine(model *Model, line int) {
	row := model.row(line)
	if row == model.Height && s.wanted {
		s.whole, s.next = s.next, s.whole
	}
	s.rowAt, s.lastAt = model.rowAt(row), -1
}

func (m *Model) row(line int) int {
	if line < m.firstShown {
		line += m.Lines
	}
	return line - m.firstShown
}

func (m *Model) rowAt(row int) int {
	if row >= m.Height {
		return -1
	}
	return row * Width
}

func (s *screen) put(cycle int, p pixels) {
	s.lastAt = -1
	if x := uint(cycle-firstShownCycle) * 8; x < Width && s.rowAt >= 0 {
		s.last, s.lastAt = p, s.rowAt+int(x)
		p.store(s.next.Pix[s.lastAt:])
	}
}
