package c64

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/internal/soundtest"
)

// playingA is a machine that has been given the Programmer's Reference Guide's number for the A at 440 Hz.
func playingA(t *testing.T, isNTSC bool) *Machine {
	t.Helper()
	config := withListing(t, "10 S=54272:POKE S+24,15:POKE S,49:POKE S+1,28:POKE S+6,240:POKE S+4,17")
	config.NTSC = isNTSC
	m := switchOn(t, config)
	play(t, m, "")
	m.Connect(everything)
	soundtest.Record(m, 200*time.Millisecond)
	return m
}

func TestPitchFollowsTheClock(t *testing.T) {
	for isNTSC, hz := range map[bool]float64{true: 440, false: 423.8} {
		sound := soundtest.Record(playingA(t, isNTSC), time.Second)
		assert.InDelta(t, machines.SampleRate, len(sound), 1)
		assert.InDelta(t, hz, soundtest.Pitch(sound), 0.2)
	}
}

func TestResetSilencesTheSID(t *testing.T) {
	m := playingA(t, false)
	m.Reset()
	soundtest.Record(m, 200*time.Millisecond)
	assert.Zero(t, soundtest.Swing(soundtest.Record(m, 100*time.Millisecond)))
}

func TestPortAChoosesThePaddles(t *testing.T) {
	m := switchOn(t, withCode(t, `LDA #$C0 | STA $DC02 | LDX #$00
		next: STX $DC00 | LDA $D419 | STA $C000,X | LDA $D41A | STA $C001,X | TXA | CLC | ADC #$40 | TAX | BNE next`))
	m.SetJoystick(0, machines.Joystick{X: 127, Y: 27, Paddles: true})
	m.SetJoystick(1, machines.Joystick{X: -128, Y: 27, Paddles: true})
	runFor(m, frame)
	for selected, want := range [][]byte{{255, 255}, {0, 100}, {255, 100}, {0, 50}} {
		assert.Equal(t, want, m.Memory()[0xC000+selected<<6:][:2], "bits 7 and 6 are %02b", selected)
	}
	m = atPrompt(t)
	m.SetJoystick(0, machines.Joystick{X: 127})
	assert.Equal(t, byte(255), m.Memory()[0xD419], "a joystick has no paddle")
}
