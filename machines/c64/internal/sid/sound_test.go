package sid

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/internal/soundtest"
)

func hertz(frequency int) float64 { return float64(frequency) * float64(second) / (1 << 24) }

// tone is voice 1 at full strength.
func tone(control, frequency int) *rig {
	return newRig().set(ModeVol, 15, FreqLo, frequency, FreqHi, frequency>>8, PWHi, 8,
		SustainRelease, 0xF0, Control, control|Gate)
}

// steadily is a fifth of a second, once the thump at the start is over.
func steadily(r *rig) []int16 {
	r.listen(150 * millisecond)
	return r.listen(200 * millisecond)
}

func TestPitch(t *testing.T) {
	for _, waveform := range []int{Triangle, Sawtooth, Pulse} {
		for frequency, want := range map[int]float64{1845: 110, 7382: 440, 59056: 3520} {
			assert.InEpsilon(t, want, soundtest.Pitch(steadily(tone(waveform, frequency))), 0.001, "waveform %#x", waveform)
		}
	}
}

func TestHarmonics(t *testing.T) {
	const frequency = 7382
	harmonic := func(r *rig, n float64) float64 {
		sound := steadily(r)
		return soundtest.Level(sound, n*hertz(frequency)) - soundtest.Level(sound, hertz(frequency))
	}
	assert.InDelta(t, -6, harmonic(tone(Sawtooth, frequency), 2), 0.2)
	assert.InDelta(t, -19.1, harmonic(tone(Triangle, frequency), 3), 0.2)
	assert.InDelta(t, -9.5, harmonic(tone(Pulse, frequency), 3), 0.2)
	assert.Less(t, harmonic(tone(Pulse, frequency), 2), -50.0)
	assert.InDelta(t, -3, harmonic(tone(Pulse, frequency).set(PWHi, 4), 2), 0.2)
}

func TestNothingAliases(t *testing.T) {
	// A period of 256 cycles leaves the chip's own clock no room to make aliases.
	r := tone(Sawtooth, 0)
	r.voices[0].frequency = 1 << 16
	assert.Less(t, soundtest.WorstAlias(steadily(r), hertz(1<<16)), -66.0)
	assert.Less(t, soundtest.WorstAlias(steadily(tone(Sawtooth, 60001)), hertz(60001)), -45.0)
}

func TestSyncTakesThePitchOfTheVoiceBefore(t *testing.T) {
	sound := steadily(tone(Sawtooth|Sync, 11000).set(voice3+FreqHi, 0x10))
	assert.Greater(t, soundtest.Level(sound, 3*hertz(0x1000)), soundtest.Level(sound, hertz(11000))+50)
}

func TestRingModulationGivesTheSumAndTheDifference(t *testing.T) {
	const own, other = 30000, 0x1000
	sound := steadily(tone(Triangle|RingMod, own).set(voice3+FreqHi, other>>8))
	sum := soundtest.Level(sound, hertz(own+other))
	assert.InDelta(t, sum, soundtest.Level(sound, hertz(own-other)), 0.5)
	assert.Greater(t, sum, soundtest.Level(sound, hertz(own))+40)
}

// swings is the strength of a high pulse in each half millisecond.
func swings(sound []int16) (swings []int) {
	for part := range slices.Chunk(sound, machines.SampleRate/2000) {
		swings = append(swings, soundtest.Swing(part))
	}
	return swings
}

func TestEnvelopeTimesAreTheDataSheets(t *testing.T) {
	const frequency = 0xFFFF
	full := soundtest.Swing(steadily(tone(Triangle, frequency)))
	for rate, attack := range []float64{2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000} {
		length := Cycle(attack) * millisecond
		tolerance := 1 + attack*0.04
		r := tone(Triangle, frequency).set(AttackDecay, rate<<4|rate, SustainRelease, 0xF0|rate)
		rise := swings(r.listen(2 * length))
		reaches := func(part float64) float64 {
			return float64(slices.IndexFunc(rise, func(swing int) bool { return float64(swing) >= part*float64(full) })) / 2
		}
		assert.InDelta(t, attack/2, reaches(0.5), tolerance, "half of attack %d", rate)
		assert.InDelta(t, attack, reaches(0.98), tolerance, "attack %d", rate)

		// The last step of a fall is from 1/255 of the swing to nothing, which the thump would hide at first.
		if rate < 4 {
			continue
		}
		for name, register := range map[string]int{"decay": SustainRelease, "release": Control} {
			chip := *r.SID
			falling := &rig{SID: &chip, at: r.at}
			falling.set(register, map[string]int{"decay": rate, "release": Triangle}[name])
			fall := swings(falling.listen(4 * length))
			end := slices.IndexFunc(fall, func(swing int) bool { return swing < full/400 })
			assert.InDelta(t, 3*attack, float64(end)/2, 3*tolerance, "%s %d", name, rate)
			assert.InEpsilon(t, full*0x5D/0xFF, fall[int(2*attack*(0xFF-0x5D)/0xFF)], 0.08, "%s %d is steepest first", name, rate)
		}
	}
}

// response is the filter's gain in decibels at a frequency, with the cutoff at 1 kHz.
func response(mode, resonance int, hz float64) float64 {
	const cutoff = (1000 - lowestHz) * (cutoffs - 1) / (highestHz - lowestHz)
	return responseAt(cutoff+1, mode, resonance, hz)
}

func responseAt(cutoff, mode, resonance int, hz float64) float64 {
	// What lies above the highest note is reached by a harmonic.
	harmonic := math.Ceil(hz / hertz(0xFFFF))
	frequency := int(hz / harmonic / hertz(1))
	level := func(r *rig) float64 { return soundtest.Level(steadily(r), harmonic*hertz(frequency)) }
	return level(tone(Sawtooth, frequency).set(FCLo, cutoff, FCHi, cutoff>>3, ResFilt, resonance<<4|1, ModeVol, mode|15)) -
		level(tone(Sawtooth, frequency))
}

func TestFilterResponse(t *testing.T) {
	for _, c := range []struct {
		name            string
		mode, resonance int
		gains           map[float64]float64
	}{
		{"low pass, 12 dB an octave", LowPass, 0, map[float64]float64{125: 0, 1000: -3, 4000: -24, 8000: -36.3}},
		{"high pass, 12 dB an octave", HighPass, 0, map[float64]float64{125: -36, 250: -24, 1000: -3, 8000: 0}},
		{"band pass, 6 dB an octave", BandPass, 0, map[float64]float64{125: -18, 250: -12, 1000: -3, 4000: -12, 8000: -18}},
		{"notch", LowPass | HighPass, 0, map[float64]float64{125: 0, 8000: 0}},
		{"resonance", LowPass, 15, map[float64]float64{125: 0, 1000: 6.8}},
	} {
		for hz, gain := range c.gains {
			assert.InDelta(t, gain, response(c.mode, c.resonance, hz), 0.3, "%s at %v Hz", c.name, hz)
		}
	}
	assert.Less(t, response(LowPass|HighPass, 0, 1000), -35.0, "the notch")
	assert.Less(t, response(0, 0, 1000), -70.0, "no output is selected")
	assert.InDelta(t, -3, responseAt(0, LowPass, 0, 30), 0.5, "the lowest cutoff")
	assert.InDelta(t, -3, responseAt(cutoffs-1, LowPass, 0, 12000), 0.3, "the highest cutoff")
}

func TestVolumeIsLinearAndClicks(t *testing.T) {
	swing := func(volume int) int { return soundtest.Swing(steadily(tone(Triangle, 7382).set(ModeVol, volume))) }
	assert.InEpsilon(t, swing(15), 3*swing(5), 0.01)
	assert.Zero(t, swing(0))

	r := newRig()
	assert.Equal(t, make([]int16, 480), r.listen(10*millisecond))
	assert.Greater(t, soundtest.Swing(r.set(ModeVol, 15).listen(10*millisecond)), 5000)
}

func TestVoice3OffSparesTheFilter(t *testing.T) {
	swing := func(routed int) int {
		return soundtest.Swing(steadily(newRig().set(FCHi, 0xFF, ResFilt, routed, ModeVol, Voice3Off|LowPass|15,
			voice3+FreqHi, 0x20, voice3+SustainRelease, 0xF0, voice3+Control, Triangle|Gate)))
	}
	assert.Zero(t, swing(0))
	assert.Greater(t, swing(4), 10_000)
}
