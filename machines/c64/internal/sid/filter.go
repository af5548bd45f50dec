package sid

import "math"

// The cutoff is linear in its 11 bits, over the range that the data sheet gives for 2200 pF.
const (
	cutoffs   = 1 << 11
	lowestHz  = 30
	highestHz = 12_000

	// The filter's Q rises from flatQ by equal steps.
	flatQ     = math.Sqrt2 / 2
	resonantQ = 2.2

	coefficientBits = 20
	// inaudible is a ringing, in the filter's units, that is too weak to show in a sample.
	inaudible = 1 << (meanBits + 3)
)

// filter is two integrators in a loop, which give a high, a band and a low pass at once.
// They integrate by the trapezoidal rule, which keeps the loop stable and in tune up to the highest cutoff.
type filter struct {
	cutoff    int
	band, low int64 // the integrators

	tuned                  bool
	gain, feedback, scaler int64
}

func (f *filter) tune(resonance byte, clockHz int) {
	if f.tuned {
		return
	}
	hz := lowestHz + float64(f.cutoff*(highestHz-lowestHz))/(cutoffs-1)
	gain := math.Tan(math.Pi * hz * stepCycles / float64(clockHz))
	feedback := gain + 1/(flatQ+(resonantQ-flatQ)*float64(resonance)/15)
	fixed := func(x float64) int64 { return int64(math.Round(x * (1 << coefficientBits))) }
	f.gain, f.feedback, f.scaler, f.tuned = fixed(gain), fixed(feedback), fixed(1/(1+gain*feedback)), true
}

func (f *filter) rings() bool { return f.band|f.low != 0 }

// step returns the sum of the outputs that modeVol selects.
func (f *filter) step(input int64, modeVol byte) (sum int64) {
	high := (input - f.low - f.feedback*f.band>>coefficientBits) * f.scaler >> coefficientBits
	rise := f.gain * high >> coefficientBits
	band := f.band + rise
	f.band = band + rise
	rise = f.gain * band >> coefficientBits
	low := f.low + rise
	f.low = low + rise
	if input == 0 && max(f.band, -f.band, f.low, -f.low) < inaudible {
		f.band, f.low = 0, 0
	}
	if modeVol&LowPass != 0 {
		sum += low
	}
	if modeVol&BandPass != 0 {
		sum += band
	}
	if modeVol&HighPass != 0 {
		sum += high
	}
	return sum
}
