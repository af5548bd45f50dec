package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFontBandsHoldGlyphsSideBySide(t *testing.T) {
	font, err := parseFont("; two glyphs\n#.. ..#\n\n"+strings.Repeat(".#. ...\n", 7), 3)
	require.NoError(t, err)
	assert.Equal(t, []byte{4, 2, 2, 2, 2, 2, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0}, font)
}

func TestFontFaultsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"#.. ..#\n#..\n": "line 2: 1 glyphs in a band of 2",
		"#.x\n":          `line 1: "#.x" is not 3 of . and #`,
		"#..\n":          "the last band has 1 rows, not 8",
	} {
		_, err := parseFont(text, 3)
		assert.EqualError(t, err, want)
	}
}
