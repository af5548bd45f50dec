package sid

import "github.com/ready/ready/machines/internal/state"

// signals is the input of the filter and the signal that bypasses it, in one word so that both are added at once.
type signals int64

const (
	direct   signals = 1
	filtered signals = 1 << 32
)

func (s signals) split() (toFilter, bypass int64) {
	bypass = int64(int32(s))
	return (int64(s) - bypass) >> 32, bypass
}

const (
	blockCycles = 1024
	// The filter and the mixer take a step for every stepCycles. Three running means of that length come before,
	// which is a cascaded integrator-comb decimator.
	stepCycles = 8
	meanOrder  = 3
	meanBits   = 3 * meanOrder

	// mixerOffset makes a change of volume audible, which is how programs play samples on a 6581.
	mixerOffset = 0x800 * 0xFF
	// calmSteps without any signal leave nothing of it in the decimator or the resampler.
	calmSteps = resamplerTaps + meanOrder + 1
)

// output is the way from the voices to the samples: the decimator, the filter, the mixer and the resampler.
type output struct {
	resFilt, modeVol byte
	filter           filter

	block     [blockCycles]signals
	sums      [meanOrder]signals
	earlier   [meanOrder]signals
	resampler resampler
	calm      int // steps, up to calmSteps
}

func (o *output) reset() {
	for register := uint16(FCLo); register <= ModeVol; register++ {
		o.write(register, 0)
	}
}

// restart forgets the sound so far.
func (o *output) restart(now Cycle) {
	o.sums, o.earlier = [meanOrder]signals{}, [meanOrder]signals{}
	o.filter.band, o.filter.low, o.calm = 0, 0, calmSteps
	o.resampler.restart(now, o.amplify(0))
}

func (o *output) write(register uint16, value byte) {
	f := &o.filter
	switch register {
	case FCLo:
		f.cutoff = f.cutoff&^7 | int(value&7)
	case FCHi:
		f.cutoff = f.cutoff&7 | int(value)<<3
	case ResFilt:
		o.resFilt = value
	case ModeVol:
		if value != o.modeVol {
			o.modeVol, o.calm = value, 0
		}
	}
	f.tuned = false
}

// route is where a voice goes. Voice3Off cuts only the way round the filter.
func (o *output) route(voice int) signals {
	switch {
	case o.resFilt>>voice&1 != 0:
		return filtered
	case voice == 2 && o.modeVol&Voice3Off != 0:
		return 0
	}
	return direct
}

// mix takes the voices' signals from the cycle now on.
func (o *output) mix(now Cycle, block []signals, mute bool) {
	o.filter.tune(o.resFilt>>4, o.resampler.clockHz)
	first, second, third := o.sums[0], o.sums[1], o.sums[2]
	for span := stepCycles - int(now%stepCycles); ; span = stepCycles {
		for _, input := range block[:min(span, len(block))] {
			first += input
			second += first
			third += second
		}
		if len(block) < span {
			break
		}
		block = block[span:]
		o.step(third)
	}
	o.sums = [meanOrder]signals{first, second, third}
	if !mute {
		o.calm = 0
	}
}

func (o *output) step(sum signals) {
	for i, earlier := range &o.earlier {
		o.earlier[i], sum = sum, sum-earlier
	}
	toFilter, signal := sum.split()
	o.calm = min(o.calm+1, calmSteps)
	if toFilter != 0 || o.filter.rings() {
		o.calm = 0
		signal += o.filter.step(toFilter, o.modeVol)
	}
	o.resampler.add(o.amplify(signal >> meanBits))
}

func (o *output) amplify(signal int64) int32 {
	return int32(signal+mixerOffset) * int32(o.modeVol&15)
}

// settled reports whether, without a signal, every step from now on would give the same.
func (o *output) settled() bool { return o.calm == calmSteps }

// hold is mix for a span of silence once the output has settled.
func (o *output) hold(now Cycle, span int) {
	o.resampler.hold((int(now%stepCycles) + span) / stepCycles)
	o.sums, o.earlier = [meanOrder]signals{}, [meanOrder]signals{}
}

func (o *output) sync(c *state.Codec, now Cycle) {
	state.Int(c, &o.resFilt, &o.modeVol)
	state.Range(c, &o.filter.cutoff, 0, cutoffs-1)
	state.Int(c, &o.filter.band, &o.filter.low)
	o.filter.tuned = false
	state.Ints(c, o.sums[:])
	state.Ints(c, o.earlier[:])
	state.Range(c, &o.calm, 0, calmSteps)
	o.resampler.sync(c, now)
}
