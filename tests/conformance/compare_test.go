package conformance

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const anyCharacter = '▒'

// maskScreen returns both screens without trailing blanks and, with wildcards, got with want's wildcards laid over it.
func maskScreen(want, got string, wildcards bool) (string, string) {
	wantRows, gotRows := strings.Split(want, "\n"), strings.Split(got, "\n")
	for y := range min(len(wantRows), len(gotRows)) {
		pattern := []rune(wantRows[y])
		row := []rune(gotRows[y] + strings.Repeat(" ", len(pattern)))
		for x, r := range pattern {
			if wildcards && r == anyCharacter {
				row[x] = r
			}
		}
		wantRows[y], gotRows[y] = strings.TrimRight(wantRows[y], " "), strings.TrimRight(string(row), " ")
	}
	return strings.TrimRight(strings.Join(wantRows, "\n"), " \n"), strings.TrimRight(strings.Join(gotRows, "\n"), " \n")
}

func compareMemory(want, memory string, colourRAM bool) error {
	if len(memory) != 1<<16 {
		return fmt.Errorf("the dump has %d bytes", len(memory))
	}
	for line := range strings.Lines(strings.TrimSpace(want)) {
		digits, values, _ := strings.Cut(line, ":")
		start, badStart := strconv.ParseUint(digits, 16, 16)
		bytes, badBytes := hex.DecodeString(strings.Join(strings.Fields(values), ""))
		if badStart != nil || badBytes != nil {
			return fmt.Errorf("the case has the line %q", line)
		}
		for i, value := range bytes {
			address, mask := int(start)+i, byte(0xFF)
			if colourRAM && address >= 0xD800 && address < 0xDC00 {
				mask = 0x0F
			}
			if (memory[address]^value)&mask != 0 {
				return fmt.Errorf("$%04X holds $%02X, recorded $%02X", address, memory[address], value)
			}
		}
	}
	return nil
}

// comparePictures looks at the six bits of each channel that a VGA has.
func comparePictures(want, got image.Image) error {
	if want.Bounds() != got.Bounds() {
		return fmt.Errorf("the picture is %v, recorded %v", got.Bounds().Size(), want.Bounds().Size())
	}
	dac := func(c color.Color) [3]uint32 {
		r, g, b, _ := c.RGBA()
		return [3]uint32{r >> 10, g >> 10, b >> 10}
	}
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			if w, g := dac(want.At(x, y)), dac(got.At(x, y)); w != g {
				return fmt.Errorf("the pixel %d,%d is %v, recorded %v", x, y, g, w)
			}
		}
	}
	return nil
}

func TestComparisonsSeeDifferences(t *testing.T) {
	want, got := maskScreen("A▒▒\n", "AB\n\n", true)
	assert.Equal(t, want, got)
	for _, other := range []string{"XBC\n", "ABCD\n", "ABC\n\nMORE\n", ""} {
		want, got = maskScreen("A▒▒\n", other, true)
		assert.NotEqual(t, want, got)
	}
	memory := strings.Repeat("\xF1", 1<<16)
	assert.NoError(t, compareMemory("D7FF: F1 01\n", memory, true))
	assert.Error(t, compareMemory("D7FF: F1 01\n", memory, false))

	black, grey := image.NewGray(image.Rect(0, 0, 1, 1)), image.NewGray(image.Rect(0, 0, 1, 1))
	grey.Pix[0] = 3
	assert.NoError(t, comparePictures(black, grey))
	grey.Pix[0] = 4
	assert.Error(t, comparePictures(black, grey))
}
