package font

import "strings"

const (
	firstShade = 0xb0
	firstBox   = 0xb3
	firstBlock = 0xdb
)

// arms gives, for each box character in turn, the number of lines that leave it up, right, down and left.
const arms = `1010 1011 1012 2021 0021 0012 2022 2020 0022 2002 2001 1002 0011 1100 1101 0111 1110 0101 1111 1210
	2120 2200 0220 2202 0222 2220 0202 2222 1202 2101 0212 0121 2100 1200 0210 0120 2121 1212 1001 0110`

func (f *Font) addBoxes() {
	for i, a := range strings.Fields(arms) {
		f.addBox(f.Glyph(firstBox+byte(i)), int(a[0]-'0'), int(a[1]-'0'), int(a[2]-'0'), int(a[3]-'0'))
	}
	for y := range f.height {
		shades := [...]byte{0x88 >> (y % 2 * 2), 0xaa >> (y % 2), ^byte(0x88 >> (y % 2 * 2))}
		for i, bits := range shades {
			f.Glyph(firstShade + byte(i))[y] = bits
		}
		var lower byte
		if y >= f.height/2 {
			lower = 0xff
		}
		for i, bits := range [...]byte{0xff, lower, 0xf0, 0x0f, ^lower} {
			f.Glyph(firstBlock + byte(i))[y] = bits
		}
	}
}

// addBox draws a double line as a wide one with its middle taken out, which leaves every junction open.
func (f *Font) addBox(glyph []byte, up, right, down, left int) {
	const middleLeft, middleRight = 3, 4
	middle := f.height/2 - 1
	fill := func(x1, y1, x2, y2 int, on bool) {
		mask := byte(0xff) >> x1 & (0xff << (7 - x2))
		for y := y1; y <= y2; y++ {
			if glyph[y] &^= mask; on {
				glyph[y] |= mask
			}
		}
	}
	// strokes draws the arms that have some number of lines, widened by so much and reaching so far past the middle.
	strokes := func(lines, wideX, wideY, pastX, pastY int, on bool) {
		for i, arm := range [...][4]int{
			{middleLeft - wideX, 0, middleRight + wideX, middle + pastY},
			{middleLeft - pastX, middle - wideY, 7, middle + wideY},
			{middleLeft - wideX, middle - pastY, middleRight + wideX, f.height - 1},
			{0, middle - wideY, middleRight + pastX, middle + wideY},
		} {
			if [...]int{up, right, down, left}[i] == lines {
				fill(arm[0], arm[1], arm[2], arm[3], on)
			}
		}
	}
	pastX, pastY := 2*(max(up, down)/2), max(left, right)/2
	strokes(2, 2, 1, pastX, pastY, true)
	strokes(2, 0, 0, 0, 0, false)
	if up == 2 && down == 2 && left != right {
		pastX = -2
	}
	if left == 2 && right == 2 && up != down {
		pastY = -1
	}
	strokes(1, 0, 0, pastX, pastY, true)
}
