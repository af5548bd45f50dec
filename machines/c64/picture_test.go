package c64

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
)

// The text area's corner in a PAL picture.
const textLeft, textTop = 32, 35

func pictureOf(t *testing.T, config Config) *image.Paletted {
	m := switchOn(t, config)
	m.Connect(machines.Outputs{Picture: true})
	runFor(m, 4*time.Second)
	return m.Picture()
}

// colours gives some pixels of a row of the text area, as hexadecimal digits.
func colours(picture *image.Paletted, x, y, count int) (digits string) {
	for i := range count {
		digits += fmt.Sprintf("%X", picture.ColorIndexAt(textLeft+x+i, textTop+y))
	}
	return digits
}

func TestBorderAndBackground(t *testing.T) {
	picture := pictureOf(t, withListing(t, `10 PRINT "{clear}":POKE 53280,2:POKE 53281,5:WAIT 2,0`))
	assert.Equal(t, image.Rect(0, 0, 384, 272), picture.Rect)
	text := image.Rect(textLeft, textTop, textLeft+320, textTop+200)
	for at, colour := range picture.Pix {
		point, want := image.Pt(at%384, at/384), byte(2)
		if point.In(text) {
			want = 5
		}
		if colour != want {
			t.Fatalf("%v has colour %d", point, colour)
		}
	}
}

func TestColourRAM(t *testing.T) {
	picture := pictureOf(t, withListing(t, `10 FOR I=0 TO 15:POKE 1024+I,160:POKE 55296+I,I:NEXT:WAIT 2,0`))
	for colour := range 16 {
		assert.EqualValues(t, colour, picture.ColorIndexAt(textLeft+8*colour+4, textTop+4))
	}
}

func TestReverseVideoAndBothCharacterSets(t *testing.T) {
	const listing = `10 PRINT "{clear}{white}A{rvs on}A";%s:WAIT 2,0`
	upper := pictureOf(t, withListing(t, fmt.Sprintf(listing, "")))
	lower := pictureOf(t, withListing(t, fmt.Sprintf(listing, "CHR$(14)")))
	for _, picture := range []*image.Paletted{upper, lower} {
		for i := range 64 {
			x, y := textLeft+i%8, textTop+i/8
			assert.ElementsMatch(t, []byte{1, 6}, []byte{picture.ColorIndexAt(x, y), picture.ColorIndexAt(x+8, y)})
		}
	}
	assert.NotEqual(t, colours(upper, 0, 0, 8), colours(lower, 0, 0, 8))
}

func TestNTSCPicture(t *testing.T) {
	config := withListing(t, `10 PRINT "{clear}":WAIT 2,0`)
	config.NTSC = true
	picture := pictureOf(t, config)
	assert.Equal(t, image.Rect(0, 0, 384, 247), picture.Rect)
	assert.Equal(t, []byte{14, 14, 6, 6, 14}, []byte{
		picture.ColorIndexAt(31, 23), picture.ColorIndexAt(32, 22), picture.ColorIndexAt(32, 23),
		picture.ColorIndexAt(351, 222), picture.ColorIndexAt(351, 223),
	})
}

func TestDisplayModes(t *testing.T) {
	// The first cell has the code $81 and the colour 13. Its glyph, and the bitmap, begin with 00 01 10 11.
	const setUp = `10 PRINT "{clear}":V=53248:POKE V+24,24:POKE 1024,129:POKE 55296,13:POKE V+34,2:POKE V+35,3
		20 FOR I=0 TO 7:POKE 8192+I,27:POKE 8200+I,27:POKE 9224+I,27:POKE 8448+I,0:NEXT
		30 %s:WAIT 2,0`
	for _, c := range []struct{ name, pokes, want string }{
		{"text", "POKE V+22,8", "666DD6DD"},
		{"multicolour text", "POKE V+22,24", "66223355"},
		{"extended colour", "POKE V+17,91", "333DD3DD"},
		{"bitmap", "POKE V+17,59", "11188188"},
		{"multicolour bitmap", "POKE V+17,59:POKE V+22,24", "668811DD"},
		{"invalid", "POKE V+17,123", "00000000"},
		{"scrolled", "POKE V+22,10", "66666DD6"},
		{"38 columns", "POKE V+22,0", "EEEEEEED"},
		{"24 rows", "POKE V+17,19", "EEEEEEEE"},
		{"blank", "POKE V+17,11", "EEEEEEEE"},
		{"another bank", "POKE 56576,2:POKE 17408,1:POKE 24584,240", "DDDD6666"},
	} {
		picture := pictureOf(t, withListing(t, fmt.Sprintf(setUp, c.pokes)))
		assert.Equal(t, c.want, colours(picture, 0, 0, 8), c.name)
	}
}

func TestSprites(t *testing.T) {
	// Sprites 0 (white) and 1 (red) have rows of 00 01 10 11. The first cell is a yellow block's right half.
	const setUp = `10 PRINT "{clear}":V=53248:POKE 1024,225:POKE 55296,7:FOR I=0 TO 62:POKE 832+I,27:NEXT
		20 POKE 2040,13:POKE 2041,13:POKE V,24:POKE V+1,50:POKE V+2,25:POKE V+3,50:POKE V+37,4:POKE V+38,5
		30 %s:FOR I=1 TO 50:NEXT:POKE 251,PEEK(V+30):POKE 252,PEEK(V+31):WAIT 2,0`
	for _, c := range []struct {
		name, pokes, want string
		collisions        []byte
	}{
		{"plain", "POKE V+21,1", "666117116661", []byte{0, 1}},
		{"behind", "POKE V+27,1:POKE V+21,1", "666177776661", []byte{0, 1}},
		{"multicolour", "POKE V+28,1:POKE V+21,1", "664411556644", []byte{0, 1}},
		{"wide", "POKE V+29,1:POKE V+21,1", "666677111166", []byte{0, 1}},
		{"two", "POKE V+21,3", "666112112661", []byte{3, 3}},
		{"clear of the text", "POKE V,32:POKE V+21,1", "666677776661", []byte{0, 0}},
	} {
		m := switchOn(t, withListing(t, fmt.Sprintf(setUp, c.pokes)))
		m.Connect(machines.Outputs{Picture: true})
		runFor(m, 4*time.Second)
		assert.Equal(t, c.want, colours(m.Picture(), 0, 0, 12), c.name)
		assert.Equal(t, c.collisions, m.Memory()[251:253], c.name)
	}
}

func TestOpenBorder(t *testing.T) {
	picture := pictureOf(t, withCode(t, `LDA #$F0 | STA $3FFF | LDA #$02 | STA $D020 | LDA #$05 | STA $D021
		LDA #$08 | STA $D016
		frame: LDA #$1B | STA $D011 | LDA #$F9
		bottom: CMP $D012 | BNE bottom | LDA #$13 | STA $D011 | LDA #$FF
		below: CMP $D012 | BNE below | JMP frame`))
	assert.Equal(t, "2200005555", colours(picture, -2, 210, 10))
	assert.Equal(t, "2200005555", colours(picture, -2, -20, 10))
}
