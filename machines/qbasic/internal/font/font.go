// Package font has code page 437 in cells 8 pixels wide and 8, 14 or 16 high. The letters are drawn in the two text
// files, in blocks of eight; the lines and shades, which have to meet their neighbours, are made by rule.
package font

import (
	_ "embed" // for the drawings
	"encoding/binary"
	"strconv"
	"strings"
	"sync"
)

var (
	//go:embed 8x8.txt
	smallDrawing string
	//go:embed 8x14.txt
	tallDrawing string
)

// Font is 256 glyphs.
type Font struct {
	height int
	rows   []byte
}

var fonts = [...]func() *Font{
	8:  sync.OnceValue(func() *Font { return build(smallDrawing, 8, 0) }),
	14: sync.OnceValue(func() *Font { return build(tallDrawing, 14, 0) }),
	16: sync.OnceValue(func() *Font { return build(tallDrawing, 16, 1) }),
}

// OfHeight gives the font of 8, 14 or 16 rows.
func OfHeight(height int) *Font { return fonts[height]() }

// Glyph has a byte for each row, with the leftmost pixel in the top bit.
func (f *Font) Glyph(code byte) []byte { return f.rows[int(code)*f.height:][:f.height] }

// build reads a drawing. A line that starts with $ gives the code of the first glyph of the block below it.
func build(drawing string, height, margin int) *Font {
	f := &Font{height, make([]byte, 256*height)}
	var first uint64
	var y int
	for line := range strings.Lines(drawing) {
		if line[0] == '$' {
			first, _ = strconv.ParseUint(line[1:3], 16, 8) // a test reads every glyph
			y = margin
		}
		if line[0] != '.' && line[0] != '#' {
			continue
		}
		for x := range len(line) {
			if line[x] == '#' {
				f.Glyph(byte(first) + byte(x/9))[y] |= 0x80 >> (x % 9)
			}
		}
		y++
	}
	f.addBoxes()
	return f
}

// Spread gives a byte of 1 or 0 for each of eight pixels, the leftmost lowest.
func Spread(bits byte) uint64 { return spread[bits] }

var spread = func() (table [256]uint64) {
	for bits := range table {
		for x := range 8 {
			table[bits] |= uint64(bits>>(7-x)&1) << (8 * x)
		}
	}
	return table
}()

// Draw paints a glyph on pixels of a byte each.
func Draw(corner []byte, stride int, glyph []byte, foreground, background byte) {
	for y, bits := range glyph {
		binary.LittleEndian.PutUint64(corner[y*stride:], spread[bits]*uint64(foreground)|spread[^bits]*uint64(background))
	}
}
