package font

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// SCREEN() tells characters apart by their pixels, so no two may look alike.
func TestEveryGlyphIsItsOwn(t *testing.T) {
	for _, height := range []int{8, 14, 16} {
		codes := map[string][]int{}
		for code := range 256 {
			glyph := string(OfHeight(height).Glyph(byte(code)))
			codes[glyph] = append(codes[glyph], code)
		}
		assert.Equal(t, []int{0, 32, 255}, codes[string(make([]byte, height))])
		delete(codes, string(make([]byte, height)))
		for _, alike := range codes {
			assert.Len(t, alike, 1, "at height %d", height)
		}
	}
}

func TestADoubleCrossIsOpen(t *testing.T) {
	assert.Equal(t, []byte{0x66, 0x66, 0xe7, 0, 0xe7, 0x66, 0x66, 0x66}, OfHeight(8).Glyph(0xce))
}
