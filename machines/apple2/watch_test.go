package apple2

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/rom"
)

// printSum is 10 PRINT 2+2.
var printSum = []byte{0x0A, 0x08, 10, 0, 0xBA, '2', 0xC8, '2', 0, 0, 0}

func TestAProgramIsLoadedAndRun(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		assert.Equal(t, "4\n", play(t, newMachine(t, Config{ROMs: roms, Program: printSum}), ""))

		m := newMachine(t, Config{ROMs: roms, Program: printSum, NoRun: true})
		assert.Empty(t, play(t, m, ""))
		assert.Equal(t, "4\n5\n", play(t, m, "20 A=5:PRINT A\nRUN\n"))

		printA := []byte{0xA9, 0xC1, 0x4C, 0xED, 0xFD}
		assert.Equal(t, "A\n", play(t, newMachine(t, Config{ROMs: roms, Program: printA, Origin: 0x300}), ""))
	})
}

func TestAProgramMustFit(t *testing.T) {
	_, err := New(Config{Program: make([]byte, 48000)})
	assert.EqualError(t, err, "the program has 48000 bytes, and the Apple II has room for 47103 at $0801")
}

func TestPrintedText(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		for _, c := range []struct{ name, keys, text string }{
			{"zones", "PRINT 1,2\n", "1               2\n"},
			{"empty lines", "PRINT:PRINT 1:PRINT\n", "\n1\n\n"},
			{"an open line", "PRINT 1;\n", "1\n"},
			{"a row that wraps", "FOR I=1 TO 1000:PRINT \"X\";:NEXT\n", strings.Repeat("X", 1000) + "\n"},
			{"cursor moves", "HOME:PRINT \"A\";:VTAB 9:HTAB 3:PRINT \"B\"\n", "A\n  B\n"},
			{"flashing and inverse", "FLASH:PRINT \"A 1\";:INVERSE:PRINT \"B 2\":NORMAL\n", "A 1B 2\n"},
			{"lower case", "PRINT CHR$(97)\n", "a\n"},
			{"control codes", "PRINT CHR$(27);CHR$(7);\"[2J\";CHR$(127)\n", "[2J?\n"},
			{"replies", "10 INPUT \"N? \";N:PRINT N*2\nRUN\n21\n", "N? 21\n42\n"},
		} {
			assert.Equal(t, c.text, play(t, newMachine(t, Config{ROMs: roms}), c.keys), c.name)
		}
	})
}

func TestActivityOnceTheKeysAreUsedUp(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		for _, c := range []struct {
			keys     string
			activity machines.Activity
		}{
			{"", machines.AtPrompt},
			{"PRINT{ctrl-x}", machines.AtPrompt},
			{"10 INPUT A\nRUN\n", machines.WaitingForKey},
			{"10 GET A$\nRUN\n", machines.WaitingForKey},
			{"10 IF PEEK(-16384)<128 THEN 10\nRUN\n", machines.WaitingForKey},
			{"10 IF PEEK(-16384)<>193 THEN 10\nRUN\nB", machines.WaitingForKey},
			{"10 IF PEEK(-16384)<>193 THEN 10\nRUN\nBA", machines.AtPrompt},
			{"WAIT -16384,128\n", machines.WaitingForKey},
			{"10 FOR I=1 TO 2000:IF PEEK(-16384)<128 THEN NEXT\nRUN\n", machines.AtPrompt},
			{"10 GOTO 10\nRUN\n{wait 1}{reset}", machines.AtPrompt},
			{"CALL -151\n", machines.WaitingForKey},
			{"POKE 768,2:CALL 768\n", machines.Ended},
		} {
			m := newMachine(t, Config{ROMs: roms})
			play(t, m, c.keys)
			assert.Equal(t, c.activity, m.Status().Activity, c.keys)
		}
	})
}

func TestALoopThatPrintsOrClicksIsNoWait(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		for _, line := range []string{"10 PRINT 1:GOTO 10", "10 X=PEEK(-16336):GOTO 10"} {
			m := newMachine(t, Config{ROMs: roms})
			play(t, m, line+"\nRUN")
			m.Type(machines.Key{Code: machines.KeyReturn})
			runFor(m, 20*time.Second)
			assert.Equal(t, machines.Running, m.Status().Activity, line)
		}
	})
}

func TestFaults(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		for _, c := range []struct {
			keys  string
			fault *machines.Fault
		}{
			{"300 PRINT 1/0\nRUN\n", &machines.Fault{Message: "DIVISION BY ZERO ERROR", Line: 300}},
			{"HELLO\n", &machines.Fault{Message: "SYNTAX ERROR", Direct: true}},
			{"HELLO\nPRINT\n", nil},
			{"10 ONERR GOTO 30\n20 NEXT\n30 END\nRUN\n", nil},
			{"10 STOP\nRUN\n", nil},
			{"PRINT \"?SYNTAX ERROR IN 10\":PRINT \"DISK FULL\"\n", nil},
		} {
			m := newMachine(t, Config{ROMs: roms})
			play(t, m, c.keys)
			assert.Equal(t, c.fault, m.Status().Fault, c.keys)
		}
	})
}

func TestPressedKeysAreNotLost(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		m := newMachine(t, Config{ROMs: roms})
		play(t, m, "HOME\n")
		for _, character := range "print 6*7" {
			m.Press(machines.Key{Code: machines.KeyCode(character)})
		}
		m.Press(machines.Key{Code: machines.KeyReturn})
		runFor(m, time.Second)
		assert.Equal(t, "]PRINT 6*7\n42\n\n]", screenOf(m))
	})
}

func TestCtrlCGetsPastAKeyThatNobodyTakes(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		m := newMachine(t, Config{ROMs: roms})
		play(t, m, "10 GOTO 10\nRUN\n")
		m.Press(machines.Key{Code: 'a'})
		m.Press(machines.Key{Code: 'c', Modifiers: machines.Ctrl})
		runFor(m, time.Second)
		assert.Contains(t, screenOf(m), "BREAK IN 10")
	})
}
