// Package sinc designs the low-pass filters that keep sound from aliasing.
package sinc

import "math"

// Fill sets taps to a sinc under a Blackman window. The cutoff is a fraction of the rate of the taps. The centre
// lies offset, from 0 to 1, after the tap before the middle. The taps add up to exactly sum, so that a steady
// level comes through the same at every offset.
func Fill(taps []int32, cutoff, offset float64, sum int32) {
	shape := make([]float64, len(taps))
	var total float64
	for i := range shape {
		x := float64(i+1-len(taps)/2) - offset
		shape[i] = 2 * math.Pi * cutoff
		if x != 0 {
			cos := math.Cos(2 * math.Pi * x / float64(len(taps)))
			shape[i] = math.Sin(shape[i]*x) / x * (0.34 + 0.5*cos + 0.16*cos*cos)
		}
		total += shape[i]
	}
	left := sum
	for i := range taps {
		taps[i] = int32(math.Round(shape[i] / total * float64(sum)))
		left -= taps[i]
	}
	taps[len(taps)/2] += left
}
