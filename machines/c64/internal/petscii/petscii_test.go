package petscii

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
)

func TestEveryCodeIsPrintable(t *testing.T) {
	assert.Len(t, glyphs, 128)
	for code := range 256 {
		assert.True(t, unicode.IsPrint(Glyph(ScreenCode(byte(code)), code%2 == 0)), "code %d", code)
	}
}

func TestKnownCodes(t *testing.T) {
	for code, want := range map[byte]rune{'A': 'A', '9': '9', 92: '£', 126: 'π', 160: ' ', 191: '▚', 193: '♠', 218: '♦'} {
		assert.Equal(t, string(want), string(Glyph(ScreenCode(code), false)))
	}
}
