// Package text turns a text file, as editors and web pages leave it, into lines of Unicode.
package text

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Encoding is how a file's characters were stored.
type Encoding uint8

// The encodings that are told apart.
const (
	UTF8     Encoding = iota
	UTF16             // with or without a byte-order mark
	EightBit          // read as Windows-1252
	AppleDOS          // ASCII with the top bit set, as in a DOS 3.3 text file
)

// windows1252 holds the characters of the codes from $80 to $9F; the unassigned ones stand for themselves.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

// Byte returns the Windows-1252 code of r.
func Byte(r rune) (byte, bool) {
	for i, c := range windows1252 {
		if c == r {
			return byte(0x80 + i), true
		}
	}
	return byte(r), r < 0x100
}

var terminalColour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Decode returns a file's text, with LF for every line end and without the padding that old systems add or a
// terminal's colour codes.
func Decode(data []byte) (string, Encoding) {
	s, encoding := characters(data)
	s = strings.TrimRight(strings.TrimPrefix(s, "\ufeff"), "\x00")
	if i := strings.IndexByte(s, 0x1A); i >= 0 && strings.Trim(s[i:], "\x1a\x00\r\n ") == "" {
		s = s[:i]
	}
	if strings.Contains(s, "\x1b[") {
		s = terminalColour.ReplaceAllString(s, "")
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(s), encoding
}

func characters(data []byte) (string, Encoding) {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return string(utf16.Decode(units)), UTF16
	}
	if utf8.Valid(data) {
		return string(data), UTF8
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	high := highASCII(data)
	var s strings.Builder
	for _, b := range data {
		switch {
		case high:
			s.WriteByte(b & 0x7F)
		case b >= 0x80 && b < 0xA0:
			s.WriteRune(windows1252[b-0x80])
		default:
			s.WriteRune(rune(b))
		}
	}
	if high {
		return s.String(), AppleDOS
	}
	return s.String(), EightBit
}

func highASCII(data []byte) bool {
	for _, b := range bytes.TrimRight(data, "\x00") {
		if b < 0x80 {
			return false
		}
	}
	return bytes.IndexByte(data, 0x8D) >= 0
}

// utf16Order returns nil unless data is UTF-16. Without a mark, nine in ten of its characters must be ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	if len(data) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii := 0
		for i := 0; i+1 < len(data); i += 2 {
			if unit := order.Uint16(data[i:]); unit >= '\t' && unit < 0x7F {
				ascii++
			}
		}
		if order.Uint16(data) == 0xFEFF || ascii >= 4 && ascii*20 >= len(data)*9 {
			return order
		}
	}
	return nil
}

// Binary reports whether decoded text is in fact something else.
func Binary(s string) bool {
	controls := 0
	for _, r := range s {
		switch {
		case r == 0:
			return true
		case r < ' ' && !strings.ContainsRune("\t\n\f\a\x04", r):
			controls++
		}
	}
	return controls > 2 && controls*8 > len(s)
}
