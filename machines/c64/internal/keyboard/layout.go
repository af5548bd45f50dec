package keyboard

import (
	"slices"
	"unicode"

	"github.com/ready/ready/machines"
)

// The keys that type no character.
const (
	keyDelete    Matrix = 1 << 0
	keyReturn    Matrix = 1 << 1
	keyRight     Matrix = 1 << 2
	keyF7        Matrix = 1 << 3
	keyF1        Matrix = 1 << 4
	keyF3        Matrix = 1 << 5
	keyF5        Matrix = 1 << 6
	keyDown      Matrix = 1 << 7
	keyShift     Matrix = 1 << 15
	keyHome      Matrix = 1 << 51
	keyCtrl      Matrix = 1 << 58
	keyCommodore Matrix = 1 << 61
	keyStop      Matrix = 1 << 63

	modifierKeys = keyShift | keyCtrl | keyCommodore
)

// The characters of the keys in the matrix's order, alone and with Shift. A tilde stands for none.
var (
	unshifted = []rune(`~~~~~~~~3WA4ZSE~5RD6CFTX7YG8BHUV9IJ0MKON+PL-.:@,£*;~~=↑/1←~2 ~Q~`)
	shifted   = []rune(`~~~~~~~~#~~$~~~~%~~&~~~~'~~(~~~~)~~~~~~~~~~│>[~<~~]~~~π?!~~"~~~~`)
)

// standIns are the ASCII characters that have the codes of the C64's own, or its looks.
var standIns = map[rune]rune{'\\': '£', '^': '↑', '_': '←', '~': 'π', '|': '│'}

var namedKeys = map[machines.KeyCode]Matrix{
	machines.KeyReturn:    keyReturn,
	machines.KeyBackspace: keyDelete,
	machines.KeyDel:       keyDelete,
	machines.KeyInsert:    keyDelete | keyShift,
	machines.KeyHome:      keyHome,
	machines.KeyClear:     keyHome | keyShift,
	machines.KeyRight:     keyRight,
	machines.KeyLeft:      keyRight | keyShift,
	machines.KeyDown:      keyDown,
	machines.KeyUp:        keyDown | keyShift,
	machines.KeyF1:        keyF1,
	machines.KeyF2:        keyF1 | keyShift,
	machines.KeyF3:        keyF3,
	machines.KeyF4:        keyF3 | keyShift,
	machines.KeyF5:        keyF5,
	machines.KeyF6:        keyF5 | keyShift,
	machines.KeyF7:        keyF7,
	machines.KeyF8:        keyF7 | keyShift,
	machines.KeyStop:      keyStop,
	machines.KeyEsc:       keyStop,
	machines.KeyModifier:  0,
}

// Stroke is keys that go down together, or one of the two that are outside the matrix.
type Stroke struct {
	Keys           Matrix
	Restore, Reset bool
}

// Find returns the stroke that makes a key, if the C64 has one.
func Find(key machines.Key) (stroke Stroke, ok bool) {
	switch {
	case key.Code == machines.KeyRestore:
		return Stroke{Restore: true}, true
	case key.Code == machines.KeyReset:
		return Stroke{Reset: true}, true
	case key.Code < 0:
		stroke.Keys, ok = namedKeys[key.Code]
	default:
		stroke.Keys, ok = findCharacter(rune(key.Code))
	}
	for bit, modifier := range [...]Matrix{keyShift, keyCtrl, keyCommodore} {
		if key.Modifiers>>bit&1 != 0 {
			stroke.Keys |= modifier
		}
	}
	return stroke, ok
}

func findCharacter(r rune) (Matrix, bool) {
	if own, ok := standIns[r]; ok {
		r = own
	} else if r <= unicode.MaxASCII {
		r = unicode.ToUpper(r)
	}
	if at := slices.Index(unshifted, r); at >= 0 {
		return 1 << at, true
	}
	if at := slices.Index(shifted, r); at >= 0 {
		return 1<<at | keyShift, true
	}
	return 0, false
}
