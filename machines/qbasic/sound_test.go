package qbasic_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
)

// tones describes a recording by the periods of its square wave, with pitches rounded to so many hertz.
func tones(samples []int16, step float64) string {
	const silence, shortest = machines.SampleRate / 40, 0.02
	var heard []string
	var pitch, seconds float64
	flush := func() {
		if seconds > shortest {
			heard = append(heard, fmt.Sprintf("%.0f Hz %.2f s", pitch, seconds))
		}
		seconds = 0
	}
	for i, rose := 1, -silence; i < len(samples); i++ {
		if samples[i-1] > 0 || samples[i] <= 0 {
			continue
		}
		period := float64(i-rose) / machines.SampleRate
		if next := math.Round(1/period/step) * step; i-rose >= silence || next != pitch {
			flush()
			pitch = next
		}
		if i-rose < silence {
			seconds += period
		}
		rose = i
	}
	flush()
	return strings.Join(heard, ", ")
}

func TestSound(t *testing.T) {
	for source, want := range map[string]string{
		`SOUND 440, 18.2: SOUND 32767, 5: SOUND 200, 9.1`: "440 Hz 1.00 s, 200 Hz 0.50 s",
		`BEEP`:                        "800 Hz 0.25 s",
		`PLAY "ML T60 O2 A < A8."`:    "440 Hz 1.00 s, 220 Hz 0.75 s",
		`PLAY "MS T60 N34 P4 MN N34"`: "440 Hz 0.75 s, 440 Hz 0.87 s",
		`a$ = "A": n = 2: PLAY "ML O2 L=" + VARPTR$(n) + "X" + VARPTR$(a$)`:             "440 Hz 1.00 s",
		`SOUND 440, 1000: SLEEP 1: SOUND 440, 0: SLEEP 1`:                               "440 Hz 1.00 s",
		`OUT 67, 182: OUT 66, 167: OUT 66, 11: OUT 97, 3: SLEEP 1: OUT 97, 0: SLEEP 1 `: "400 Hz 1.00 s",
	} {
		m := startSource(t, source)
		m.Connect(machines.Outputs{Sound: true})
		play(t, m, "", 0)
		assert.Equal(t, want, tones(m.Sound(), 20), source)
	}
}
