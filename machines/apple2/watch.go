package apple2

import (
	"fmt"

	"github.com/ready/ready/cpu6502"
	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/apple2/internal/idle"
	"github.com/ready/ready/machines/apple2/internal/transcript"
)

// The documented entry points that the host watches. They are the same in the original ROM and in ours.
const (
	entryError     cpu6502.Address = 0xD412
	entryColdStart cpu6502.Address = 0xE000
	entryKEYIN     cpu6502.Address = 0xFD1B
	entryGETLN     cpu6502.Address = 0xFD6A
	entryCOUT      cpu6502.Address = 0xFDED
	entryCOUT1     cpu6502.Address = 0xFDF0
)

// The documented locations that it reads.
const (
	windowWidth  = 0x21
	windowBottom = 0x23
	cursorColumn = 0x24
	cursorRow    = 0x25
	videoMask    = 0x32
	prompt       = 0x33
	currentLine  = 0x75
	onErrFlag    = 0xD8
)

// Characters as the firmware passes them, with bit 7 set.
const (
	highBit         = 0x80
	charBell        = highBit | 0x07
	charBackspace   = highBit | 0x08
	charLineFeed    = highBit | 0x0A
	charReturn      = highBit | 0x0D
	charBlank       = highBit | ' '
	charRubout      = highBit | 0x7F
	promptApplesoft = highBit | ']'
	promptInteger   = highBit | '>'
)

// reading is what GETLN is reading a line for.
type reading uint8

const (
	nothing     reading = iota
	command             // at BASIC's prompt
	commandEcho         // the command is in, but its RETURN has not been shown
)

// watcher follows the firmware, to tell what the machine is doing and what it prints.
type watcher struct {
	reading reading
	inKeyIn bool // KEYIN has been called, and has not had its key
	polling bool // and has found none
	idle    idle.Detector
	text    transcript.Transcript
	errors  errorWatcher
	notice  string
}

func (w *watcher) reset() {
	w.reading, w.inKeyIn, w.polling = nothing, false, false
	w.idle.Disturb()
	w.errors = errorWatcher{}
}

// setWatches asks the processor to stop at the entry points that matter now.
func (m *Machine) setWatches() {
	m.cpu.Watch(entryError, true)
	m.cpu.Watch(entryKEYIN, true)
	m.cpu.Watch(entryGETLN, true)
	m.cpu.Watch(entryCOUT1, true)
	m.cpu.Watch(entryCOUT, m.watcher.reading == command)
}

// arrive is called before the instruction at a watched address.
func (m *Machine) arrive(address cpu6502.Address) {
	if m.slots.searching && (address == entryBoot || address == entryColdStart) {
		m.endSearch()
	}
	if !m.showsROM(address) {
		return
	}
	switch address {
	case entryError:
		if m.ram[onErrFlag]&highBit == 0 {
			m.watcher.errors.raise(m.cpu.X, m.word(currentLine))
		}
	case entryKEYIN:
		m.watcher.inKeyIn = true
	case entryGETLN:
		m.beginLine()
	case entryCOUT:
		if m.cpu.A == charReturn {
			m.endLine() // a line from an EXEC file has no RETURN key
		}
	case entryCOUT1:
		m.print(m.cpu.A)
	}
}

// showsROM reports whether an address holds the ROM's routine: the language card may have a copy, or other code.
func (m *Machine) showsROM(address cpu6502.Address) bool {
	if address < romStart {
		return false
	}
	for i := address; m.card.Readable() && i < address+3; i++ {
		if m.peek(i) != m.rom[i-romStart] {
			return false
		}
	}
	return true
}

func (m *Machine) beginLine() {
	w := &m.watcher
	w.reading = nothing
	if m.ram[prompt] == promptApplesoft || m.ram[prompt] == promptInteger {
		w.reading = command
		w.text.Prompt()
		w.errors.reachPrompt()
	}
	m.setWatches()
}

func (m *Machine) endLine() {
	if w := &m.watcher; w.reading == command {
		w.reading, w.errors = commandEcho, errorWatcher{}
		m.setWatches()
	}
}

// print notes a character on its way to the screen. The prompt and the commands typed at it are left out.
func (m *Machine) print(character byte) {
	w := &m.watcher
	if w.reading == command || m.start.stage != started {
		return
	}
	echo := w.reading == commandEcho
	w.reading = nothing
	w.idle.Disturb()
	switch {
	case character == charReturn && echo:
	case character == charReturn, character == charLineFeed:
		w.text.Return()
		w.errors.endLine()
	case character == charBackspace:
		w.text.Backspace()
	case character == charBell:
		w.errors.rang = true
	case character < highBit, character >= charBlank:
		ascii := m.asciiOf(character)
		w.text.Print(ascii, m.cursor())
		w.errors.print(ascii)
	}
}

// asciiOf keeps the lower case that a program meant, which the screen cannot show.
func (m *Machine) asciiOf(character byte) byte {
	if character >= charBlank && character != charRubout && m.ram[videoMask]&highBit != 0 {
		return character &^ highBit
	}
	return glyph(character)
}

func (m *Machine) cursor() transcript.Cursor {
	return transcript.Cursor{
		Row: int(m.ram[cursorRow]), Column: int(m.ram[cursorColumn]),
		Width: int(m.ram[windowWidth]), LastRow: int(m.ram[windowBottom]) - 1,
	}
}

// Status says what the machine is doing.
func (m *Machine) Status() machines.Status {
	status := machines.Status{
		Activity:  m.activity(),
		Keys:      len(m.start.early),
		Fault:     m.watcher.errors.fault,
		Notice:    m.watcher.notice,
		DriveBusy: m.driveBusy(),
	}
	if m.start.stage == started {
		status.Keys += m.keyboard.Untaken()
	}
	if m.cpu.Jammed() {
		status.Notice = fmt.Sprintf("the processor jammed at $%04X", m.cpu.PC)
	}
	return status
}

func (m *Machine) activity() machines.Activity {
	switch w := &m.watcher; {
	case m.cpu.Jammed():
		return machines.Ended
	case m.start.stage != started:
		return machines.Starting
	case !w.polling && !w.idle.Idle(m.now()):
		return machines.Running
	case w.reading == command:
		return machines.AtPrompt
	}
	return machines.WaitingForKey
}
