// Package soundtest measures recorded sound, for the tests of the machines.
package soundtest

import (
	"math"
	"math/cmplx"
	"slices"
	"time"

	"github.com/ready/ready/machines"
)

// Record runs a machine whose sound is connected, and returns what it plays.
func Record(m machines.Machine, length time.Duration) (samples []int16) {
	for end := m.Now() + length; m.Now() < end; {
		m.Run(end - m.Now())
		samples = append(samples, m.Sound()...)
	}
	return samples
}

// Pitch is the rate in hertz at which a tone rises from the lowest third of its range to the highest.
func Pitch(samples []int16) float64 {
	low, third := int(slices.Min(samples)), Swing(samples)/3
	var rises []int
	wasLow := false
	for i, sample := range samples {
		if height := int(sample) - low; height < third {
			wasLow = true
		} else if wasLow && height > 2*third {
			rises, wasLow = append(rises, i), false
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return float64(len(rises)-1) * machines.SampleRate / float64(rises[len(rises)-1]-rises[0])
}

// Swing is the distance from the lowest sample to the highest.
func Swing(samples []int16) int { return int(slices.Max(samples)) - int(slices.Min(samples)) }

// Level is the strength of one frequency, in decibels above a sine wave of amplitude 1.
func Level(samples []int16, hz float64) float64 {
	var sum complex128
	phasor, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*hz/machines.SampleRate)
	window, windowTurn := complex(1, 0), cmplx.Rect(1, 2*math.Pi/float64(len(samples)))
	for _, sample := range samples {
		hann := (1 - real(window)) / 2
		sum += phasor * complex(float64(sample)*hann*hann, 0)
		phasor, window = phasor*turn, window*windowTurn
	}
	const windowMean = 3.0 / 8
	return 20 * math.Log10(2*cmplx.Abs(sum)/windowMean/float64(len(samples)))
}

// WorstAlias is the strongest audible frequency that is no harmonic of a tone, in decibels above the tone.
func WorstAlias(samples []int16, tone float64) float64 {
	resolution := machines.SampleRate / float64(len(samples))
	worst := math.Inf(-1)
	for hz := 4 * resolution; hz < 18_000; hz += resolution {
		if math.Abs(math.Remainder(hz, tone)) > 8*resolution {
			worst = max(worst, Level(samples, hz))
		}
	}
	return worst - Level(samples, tone)
}
