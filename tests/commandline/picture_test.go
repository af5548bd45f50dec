package commandline

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/tests/internal/product"
)

func screenshot(t *testing.T, machine, program string) image.Image {
	t.Helper()
	user := product.NewUser(t)
	user.Write("a.bas", program+"\n999 GOTO 999\n")
	user.Succeed(machine, "a.bas", "--headless", "--seconds", "2", "--screenshot", "a.png")
	return product.ReadPNG(t, user.Path("a.png"))
}

// colours counts those of an area.
func colours(picture image.Image, area image.Rectangle) map[color.Color]int {
	count := map[color.Color]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			count[picture.At(x, y)]++
		}
	}
	return count
}

// tint names a colour by the channels that stand out in it: "rg" is a yellow, "" a grey.
func tint(c color.Color) (name string) {
	r, g, b, _ := c.RGBA()
	least, most := min(r, g, b), max(r, g, b)
	for i, channel := range []uint32{r, g, b} {
		if most-least > 0x2000 && channel-least > (most-least)*3/4 {
			name += "rgb"[i : i+1]
		}
	}
	return name
}

var black, white color.Color = color.RGBA{0, 0, 0, 255}, color.RGBA{255, 255, 255, 255}

func TestAppleLoResColoursAndMixedMode(t *testing.T) {
	picture := screenshot(t, "apple2", "10 HOME:GR:FOR C=0 TO 15:COLOR=C:VLIN 0,39 AT 2*C:VLIN 0,39 AT 2*C+1:NEXT\n20 VTAB 21:PRINT \"HELLO\"")
	require.Equal(t, image.Pt(560, 384), picture.Bounds().Size())
	var bars []color.Color
	for c := range 16 {
		bars = append(bars, picture.At(28*c+14, 0))
		assert.Len(t, colours(picture, image.Rect(28*c+4, 0, 28*c+24, 320)), 1, "colour %d", c)
	}
	assert.Equal(t, []color.Color{black, white}, []color.Color{bars[0], bars[15]})
	for c, want := range map[int]string{1: "r", 2: "b", 3: "rb", 4: "g", 5: "", 6: "gb", 9: "r", 10: "", 12: "g", 13: "rg"} {
		assert.Equal(t, want, tint(bars[c]), "colour %d is %v", c, bars[c])
	}
	assert.GreaterOrEqual(t, len(colours(picture, image.Rect(0, 0, 560, 1))), 15, "only the two greys may be alike")
	assert.Greater(t, len(colours(picture, image.Rect(0, 320, 70, 336))), 1, "text under the graphics")
	assert.Equal(t, map[color.Color]int{black: 560 * 48}, colours(picture, image.Rect(0, 336, 560, 384)))
}

func TestApplePage2(t *testing.T) {
	// $0BD0 is the last row of page 2, well clear of the program.
	const program = "10 GR:POKE -16302,0:POKE 3024,204:POKE 2000,17"
	assert.Equal(t, "r", tint(screenshot(t, "apple2", program).At(7, 376)))
	assert.Equal(t, "g", tint(screenshot(t, "apple2", program+":POKE -16299,0").At(7, 376)))
}

func TestC64BorderColourRAMAndReverse(t *testing.T) {
	picture := screenshot(t, "c64", "10 POKE 53280,2:POKE 53281,0:PRINT \"{clear}{white}A{reverse on}A \":POKE 55298,5")
	require.Equal(t, image.Pt(384, 272), picture.Bounds().Size())
	border := picture.At(0, 0)
	assert.Equal(t, "r", tint(border))
	assert.Equal(t, 384*272-320*200, colours(picture, picture.Bounds())[border])

	cell := func(column int) map[color.Color]int {
		return colours(picture, image.Rect(32, 35, 40, 43).Add(image.Pt(8*column, 0)))
	}
	plain := cell(0)
	require.Positive(t, plain[white])
	assert.Equal(t, map[color.Color]int{white: plain[black], black: plain[white]}, cell(1))
	assert.Len(t, cell(2), 1)
	assert.Equal(t, "g", tint(picture.At(48, 35)))
}
