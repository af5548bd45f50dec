package apple2

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/apple2/internal/clock"
	"github.com/ready/ready/machines/internal/soundtest"
	"github.com/ready/ready/rom"
)

// tone records a loop that moves the speaker every 8 + 5 × passes cycles, and says what pitch that should have.
func tone(t *testing.T, passes int) (sound []int16, hz float64) {
	t.Helper()
	m := withCode(t, fmt.Sprintf("AD 30 C0  A2 %02X  CA  D0 FD  4C 00 03", passes))
	m.Connect(everything)
	soundtest.Record(m, 150*time.Millisecond)
	return soundtest.Record(m, 200*time.Millisecond), float64(clock.Second) / float64(2*(8+5*passes))
}

func TestTheSpeakerPlaysThePitchOfItsLoop(t *testing.T) {
	for _, passes := range []int{255, 100, 60} {
		sound, hz := tone(t, passes)
		assert.InEpsilon(t, hz, soundtest.Pitch(sound), 0.001)
		assert.InDelta(t, -9.5, soundtest.Level(sound, 3*hz)-soundtest.Level(sound, hz), 0.3, "a square wave")
	}
}

func TestTheSpeakerDoesNotAlias(t *testing.T) {
	sound, hz := tone(t, 21)
	assert.Less(t, soundtest.WorstAlias(sound, hz), -66.0)

	ultrasound, _ := tone(t, 1) // 39 kHz
	assert.Less(t, soundtest.Swing(ultrasound), soundtest.Swing(sound)/500)
}

func TestAClickDiesAway(t *testing.T) {
	m := withCode(t, "AD 30 C0  4C 03 03")
	m.Connect(everything)
	sound := soundtest.Record(m, time.Second)
	require.InDelta(t, machines.SampleRate, len(sound), 1)
	assert.Greater(t, soundtest.Swing(sound), 10_000)
	assert.Equal(t, make([]int16, 1000), sound[machines.SampleRate/5:][:1000])
}

func TestTheBellIsAboutAKilohertz(t *testing.T) {
	onBothROMs(t, func(t *testing.T, roms rom.Set) {
		config := withListing(t, "10 PRINT CHR$(7);:GOTO 10")
		config.ROMs = roms
		m := newMachine(t, config)
		runFor(m, 2*time.Second)
		m.Connect(everything)
		soundtest.Record(m, 200*time.Millisecond)
		sound := soundtest.Record(m, time.Second)
		pitch := 0.0 // of a stretch without a gap between two bells
		for start := 0; start < 6000; start += 1000 {
			pitch = max(pitch, soundtest.Pitch(sound[start:][:2000]))
		}
		assert.InDelta(t, 970, pitch, 50)
	})
}

func TestNoSoundIsMadeUnlessWanted(t *testing.T) {
	m := withCode(t, "AD 30 C0  4C 00 03")
	assert.Empty(t, soundtest.Record(m, 100*time.Millisecond))
}
