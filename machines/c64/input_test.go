package c64

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
)

func atPrompt(t *testing.T) *Machine {
	m := switchOn(t, Config{})
	play(t, m, "{clear}")
	return m
}

func TestEveryCharacterIsTyped(t *testing.T) {
	m := atPrompt(t)
	play(t, m, `ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 az!#$%&'()*+,-./:;<=>?@[]£↑←π\^_"`)
	assert.Equal(t, []string{"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 AZ", `!#$%&'()*+,-./:;<=>?@[]£↑←π£↑←"`}, m.Screen()[:2])
	assert.False(t, m.Type(machines.Key{Code: 'é'}))
	assert.False(t, m.Type(machines.Key{Code: machines.KeyF9}))
}

func TestNoKeystrokeIsLost(t *testing.T) {
	const text = `HELLO, "WORLD" 1+1`
	t.Run("released at once", func(t *testing.T) {
		m := atPrompt(t)
		for _, r := range text {
			m.Press(machines.Key{Code: machines.KeyCode(r)})
			m.Release(machines.Key{Code: machines.KeyCode(r)})
		}
		runFor(m, time.Second)
		assert.Equal(t, text, m.Screen()[0])
	})
	t.Run("overlapping", func(t *testing.T) {
		m := atPrompt(t)
		var held machines.Key
		for _, r := range text {
			key := machines.Key{Code: machines.KeyCode(r)}
			if key == held {
				m.Release(held)
			}
			m.Press(key)
			if runFor(m, 2*frame); key != held {
				m.Release(held)
			}
			runFor(m, frame)
			held = key
		}
		m.Release(held)
		runFor(m, time.Second)
		assert.Equal(t, text, m.Screen()[0])
	})
}

func TestHeldKeyRepeats(t *testing.T) {
	m := atPrompt(t)
	m.Press(machines.Key{Code: ' '})
	runFor(m, time.Second)
	assert.InDelta(t, 11, m.Memory()[cursorColumn], 2)
}

func TestKeysReachProgramsThatIgnoreTheBuffer(t *testing.T) {
	// Each counts three presses of a key in $02.
	m := switchOn(t, withCode(t, `LDA #$FF | STA $DC02 | LDA #$FD | STA $DC00 | LDA #$00 | STA $02
		down: LDA $DC01 | AND #$04 | BNE down | INC $02
		up: LDA $DC01 | AND #$04 | BEQ up | JMP down`))
	play(t, m, "AQAA")
	assert.EqualValues(t, 3, m.Memory()[2], "through the matrix")

	m = switchOn(t, withListing(t, "10 POKE 2,0:FOR I=1 TO 3:WAIT 197,64,64:POKE 2,I:PRINT I:WAIT 197,64:NEXT"))
	play(t, m, "{wait 1}   ")
	assert.EqualValues(t, 3, m.Memory()[2], "through location 197")
}

func TestStopAndRestoreRescueAProgram(t *testing.T) {
	m := switchOn(t, withListing(t, "10 POKE 53280,0:WAIT 2,0"))
	runFor(m, 4*time.Second)
	m.Press(machines.Key{Code: machines.KeyStop})
	runFor(m, 3*frame)
	m.Press(machines.Key{Code: machines.KeyRestore})
	runFor(m, 3*frame)
	m.Release(machines.Key{Code: machines.KeyStop})
	runFor(m, time.Second)
	assert.Equal(t, machines.AtPrompt, m.Status().Activity)
	assert.EqualValues(t, 0xFE, m.Memory()[0xD020])
}

func TestResetKey(t *testing.T) {
	text, _ := play(t, switchOn(t, withListing(t, "10 POKE 49152,7:GOTO 10")), "{wait 1}{reset}{wait 4}?PEEK(49152){return}")
	assert.Contains(t, text, "BYTES FREE\n 7\n")
}

func TestControlPorts(t *testing.T) {
	m := atPrompt(t)
	m.SetJoystick(1, machines.Joystick{X: -127, Y: 127, Buttons: [2]bool{true}})
	m.SetJoystick(0, machines.Joystick{X: 127, Y: 127, Buttons: [2]bool{false, true}, Paddles: true})
	assert.Equal(t, []byte{0x7F &^ (joyLeft | joyDown | joyFire), 0xFF &^ joyRight}, m.Memory()[0xDC00:0xDC02])
}
