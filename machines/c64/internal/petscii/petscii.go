// Package petscii gives the C64's characters as Unicode.
package petscii

// glyphs is the first half of the character set with graphics, by screen code. Where Unicode's exact match is among
// its symbols for legacy computing, which few fonts have, a near one stands in.
var glyphs = []rune(`@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !"#$%&'()*+,-./0123456789:;<=>?` +
	`─♠│──▔─││╮╰╯└╲╱┌┐●▁♥▏╭╳○♣▕♦┼▒│π◥ ▌▄▔▁▏▒▕▒◤▕├▗└┐▂┌┴┬┤▎▍▐▔▀▃┘▖▝┘▘▚`)

const (
	reversed   = 0x80
	firstUpper = 0x41 // in the set with lower case
	letters    = 26
)

// Glyph is the character that a screen code shows, reversed or not.
func Glyph(screenCode byte, lowerCase bool) rune {
	code := rune(screenCode &^ reversed)
	switch {
	case lowerCase && code >= 1 && code <= letters:
		return 'a' + code - 1
	case lowerCase && code >= firstUpper && code < firstUpper+letters:
		return code
	}
	return glyphs[code]
}

// IsControl reports whether a PETSCII code has no glyph of its own.
func IsControl(code byte) bool { return code&0x60 == 0 }

// ScreenCode is what the editor stores for a PETSCII code. A control code comes out reversed, as in quotes.
func ScreenCode(code byte) byte {
	const pi, piGlyph = 0xFF, 0x5E
	if code == pi {
		return piGlyph
	}
	return code&0x1F | [...]byte{0x80, 0x20, 0x00, 0x40, 0xC0, 0x60, 0x40, 0x60}[code>>5]
}
