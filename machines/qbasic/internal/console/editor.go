package console

import (
	"slices"

	"github.com/ready/ready/machines/internal/state"
	"github.com/ready/ready/machines/qbasic/internal/keyboard"
)

const longestAnswer = 255

// Editor is the line that INPUT is reading. It overwrites until Insert is pressed.
type Editor struct {
	Text      []byte
	Inserting bool

	start int // the cell of the first character, counted through the screen from 0
	caret int
}

// Begin starts an empty line at the cursor.
func (e *Editor) Begin(c *Console) {
	if c.Column > c.Width() {
		c.lineFeed()
	}
	*e = Editor{Text: e.Text[:0], start: (c.Row-1)*c.Width() + c.Column - 1}
}

// Take obeys a keystroke, and reports whether it ends the line.
func (e *Editor) Take(c *Console, key keyboard.Stroke) (done bool) {
	const backspace, escape, ctrlU, ctrlBackspace = 8, 27, 21, 127
	shown, from := len(e.Text), e.caret
	switch character := key.Character(); {
	case character == carriageReturn:
		e.moveTo(c, len(e.Text))
		for _, character := range e.Text {
			c.Transcript.Show(character)
		}
		return true
	case character == backspace || character == ctrlBackspace:
		if e.caret > 0 {
			e.caret--
			e.Text = slices.Delete(e.Text, e.caret, e.caret+1)
		}
	case character == escape || character == ctrlU:
		e.Text, e.caret = e.Text[:0], 0
	case character == tab:
		for e.add(' '); e.caret%8 != 0 && e.caret < longestAnswer && len(e.Text) < longestAnswer; {
			e.add(' ')
		}
	case character >= ' ':
		e.add(character)
	case character == 0:
		e.obey(key.Scan())
	}
	e.redraw(c, min(from, e.caret), shown)
	return false
}

func (e *Editor) add(character byte) {
	switch {
	case !e.Inserting && e.caret < len(e.Text):
		e.Text[e.caret] = character
	case len(e.Text) < longestAnswer:
		e.Text = slices.Insert(e.Text, e.caret, character)
	default:
		return
	}
	e.caret++
}

func (e *Editor) obey(scan byte) {
	switch scan {
	case keyboard.ScanLeft:
		e.caret, e.Inserting = max(e.caret-1, 0), false
	case keyboard.ScanRight:
		e.caret, e.Inserting = min(e.caret+1, len(e.Text)), false
	case keyboard.ScanHome:
		e.caret, e.Inserting = 0, false
	case keyboard.ScanEnd:
		e.caret, e.Inserting = len(e.Text), false
	case keyboard.ScanInsert:
		e.Inserting = !e.Inserting
	case keyboard.ScanDelete:
		e.Text = slices.Delete(e.Text, e.caret, min(e.caret+1, len(e.Text)))
	}
}

// moveTo puts the cursor after so many characters; the start of a long line may have scrolled away.
func (e *Editor) moveTo(c *Console, n int) {
	cell := min(max(e.start+n, (c.top-1)*c.Width()), c.Width()*c.Display.Mode.Rows)
	c.Row, c.Column = cell/c.Width()+1, cell%c.Width()+1
	if c.Column == 1 && n > 0 && c.Row > c.top {
		c.Row, c.Column = c.Row-1, c.Width()+1
	}
}

func (e *Editor) redraw(c *Console, from, shown int) {
	e.moveTo(c, from)
	for i := from; i < max(shown, len(e.Text)); i++ {
		character, row := byte(' '), c.Row
		if i < len(e.Text) {
			character = e.Text[i]
		}
		if c.Put(character) {
			e.start -= (row + 1 - c.Row) * c.Width()
		}
	}
	e.moveTo(c, e.caret)
}

// Sync saves or restores the line.
func (e *Editor) Sync(s *state.Codec) {
	s.Blob(&e.Text)
	s.Bool(&e.Inserting)
	state.Int(s, &e.start)
	state.Range(s, &e.caret, 0, len(e.Text))
}
