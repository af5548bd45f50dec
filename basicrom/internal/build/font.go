package main

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"strings"
)

const glyphHeight = 8

func (b builder) buildFonts() error {
	var c64 []byte
	for _, name := range []string{"c64-upper.txt", "c64-lower.txt"} {
		set, err := b.readFont(name, 8, 128)
		if err != nil {
			return err
		}
		c64 = append(c64, set...)
		for _, row := range set {
			c64 = append(c64, ^row)
		}
	}
	apple, err := b.readFont("apple2.txt", 7, 64)
	if err != nil {
		return err
	}
	for i, row := range apple {
		apple[i] = bits.Reverse8(row) >> 1 // the Apple shifts bit 0 out first
	}
	return errors.Join(writeFile(b.out, "c64-characters.bin", c64), writeFile(b.out, "apple2-characters.bin", apple))
}

func (b builder) readFont(name string, width, glyphs int) ([]byte, error) {
	path := filepath.Join(b.source, "fonts", name)
	text, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		return make([]byte, glyphs*glyphHeight), nil
	}
	if err != nil {
		return nil, err
	}
	rows, err := parseFont(string(text), width)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) != glyphs*glyphHeight {
		return nil, fmt.Errorf("%s: %d glyphs, not %d", path, len(rows)/glyphHeight, glyphs)
	}
	return rows, nil
}

// parseFont reads bands of glyphs that stand side by side. A row's rightmost dot is its bit 0.
func parseFont(text string, width int) ([]byte, error) {
	var font, band []byte
	row := 0
	for number, line := range strings.Split(text, "\n") {
		cells := strings.Fields(line)
		if len(cells) == 0 || strings.HasPrefix(line, ";") {
			continue
		}
		if row == 0 {
			band = make([]byte, len(cells)*glyphHeight)
		}
		if len(cells)*glyphHeight != len(band) {
			return nil, fmt.Errorf("line %d: %d glyphs in a band of %d", number+1, len(cells), len(band)/glyphHeight)
		}
		for i, cell := range cells {
			if len(cell) != width || strings.Trim(cell, ".#") != "" {
				return nil, fmt.Errorf("line %d: %q is not %d of . and #", number+1, cell, width)
			}
			band[i*glyphHeight+row] = packDots(cell)
		}
		if row = (row + 1) % glyphHeight; row == 0 {
			font = append(font, band...)
		}
	}
	if row != 0 {
		return nil, fmt.Errorf("the last band has %d rows, not %d", row, glyphHeight)
	}
	return font, nil
}

func packDots(cell string) (row byte) {
	for _, dot := range cell {
		row <<= 1
		if dot == '#' {
			row |= 1
		}
	}
	return row
}
