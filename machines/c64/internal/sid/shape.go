package sid

import "sync"

const (
	waveformBits = 12
	waveformOnes = 1<<waveformBits - 1
	phases       = 1 << waveformBits
)

// shape is a waveform by the top 12 bits of the accumulator, while the pulse is high.
type shape [phases]uint16

// contention describes waveforms that are selected together. The selector joins the lines of their bits, so a bit
// is low if it is low in either, and low bits drain their neighbours too. Each low bit pulls with 256, less some
// sixteenths for every line on the way; a bit stays high below the threshold. The figures are a least-squares fit
// to the readings of a 6581 in the VICE test bench.
type contention struct{ fromAbove, fromBelow, threshold int }

var contentions = map[byte]contention{
	Triangle | Sawtooth:         {4, 6, 32},
	Triangle | Pulse:            {15, 14, 520},
	Sawtooth | Pulse:            {15, 15, 704},
	Triangle | Sawtooth | Pulse: {13, 12, 244},
}

// shapes is indexed by the Triangle, Sawtooth and Pulse bits. Each is made when it is first needed.
var shapes = func() (makers [8]func() *shape) {
	for i := range makers {
		makers[i] = sync.OnceValue(func() *shape { return newShape(byte(i) * Triangle) })
	}
	return makers
}()

func newShape(selected byte) *shape {
	var s shape
	contention, contends := contentions[selected]
	for phase := range uint16(phases) {
		value := uint16(waveformOnes)
		if selected&Sawtooth != 0 {
			value = phase
		}
		if selected&Triangle != 0 {
			if phase >= phases/2 && selected&Sawtooth == 0 {
				value &= ^phase << 1
			} else {
				value &= phase << 1
			}
		}
		if contends {
			value = contention.drain(value)
		}
		s[phase] = value
	}
	return &s
}

func (c contention) drain(value uint16) uint16 {
	pullOf := func(bit int) int { return int(^value>>bit&1) * 256 }
	var above, below [waveformBits]int
	for bit := 1; bit < waveformBits; bit++ {
		below[bit] = (below[bit-1] + pullOf(bit-1)) * c.fromBelow / 16
		down := waveformBits - bit
		above[down-1] = (above[down] + pullOf(down)) * c.fromAbove / 16
	}
	for bit := range waveformBits {
		if above[bit]+below[bit] >= c.threshold {
			value &^= 1 << bit
		}
	}
	return value
}
