// Package cp437 converts between Unicode and the character set of the IBM PC.
package cp437

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// glyphs has what each code shows, with 0 and 255 as blanks.
var glyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" +
	" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂" +
	"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
	"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ")

// lookalikes are characters that editors put in the place of the code page's own.
var lookalikes = map[rune]byte{
	'\u00a0': 255, 'β': 225, 'μ': 230, '\u2126': 234, '∈': 238, 'ϕ': 237, '∑': 228,
	'‘': '\'', '’': '\'', '“': '"', '”': '"', '–': '-', '—': '-', '−': '-',
}

// Rune is the character that a code shows.
func Rune(c byte) rune { return glyphs[c] }

// Code is the code that shows r, if there is one.
func Code(r rune) (byte, bool) {
	if r >= 0 && r < utf8.RuneSelf {
		return byte(r), true
	}
	if i := slices.Index(glyphs, r); i >= 0 {
		return byte(i), true
	}
	c, ok := lookalikes[r]
	return c, ok
}

// String gives text as it would show; it holds no control character.
func String(text []byte) string {
	out := make([]byte, 0, len(text))
	for _, c := range text {
		out = utf8.AppendRune(out, glyphs[c])
	}
	return string(out)
}

// FromFile gives the text of a file that may be in either encoding. A character that the code page lacks becomes "?".
func FromFile(data []byte) []byte {
	data, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return data
	}
	out := make([]byte, 0, len(data))
	known, unknown := 0, 0
	for _, r := range string(data) {
		c, ok := Code(r)
		switch {
		case !ok:
			c = '?'
			if isBoxPair(r) {
				unknown++
			}
		case r >= utf8.RuneSelf:
			known++
		}
		out = append(out, c)
	}
	if unknown > known && !marked {
		return data
	}
	return out
}

// isBoxPair reports whether r is what two box characters of the code page happen to spell in UTF-8.
func isBoxPair(r rune) bool {
	const firstBox = 0xb0
	return r >= 0x100 && r < 0x800 && 0x80|r&0x3f >= firstBox
}
