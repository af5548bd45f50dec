package sid

// voice is an oscillator whose waveform is multiplied by an envelope.
type voice struct {
	oscillator
	envelope
}

// waveformZero is the value of a waveform that the envelope does not change. It is off centre in a 6581, so a note
// starts with a thump.
const waveformZero = 0x380

func (v *voice) write(register uint16, value byte) {
	switch register {
	case FreqLo:
		v.frequency = v.frequency&0xFF00 | uint32(value)
	case FreqHi:
		v.frequency = v.frequency&0x00FF | uint32(value)<<8
	case PWLo:
		v.pulseWidth = v.pulseWidth&0xF00 | uint32(value)
	case PWHi:
		v.pulseWidth = v.pulseWidth&0x0FF | uint32(value&0x0F)<<8
	case Control:
		v.setControl(value)
		v.gate = value&Gate != 0
	case AttackDecay:
		v.attackDecay = value
	case SustainRelease:
		v.sustainRelease = value
	}
}

// render lets a block of cycles pass, and adds the voice's signal to it, times route.
func (v *voice) render(block []signals, route signals) {
	for len(block) > 0 {
		span := min(len(block), v.envelope.steady())
		if gain := route * signals(v.level); gain != 0 {
			span = v.oscillator.add(block[:span], gain)
		}
		v.oscillator.run(span)
		v.envelope.run(span)
		block = block[span:]
	}
}

// add adds the waveform of the coming cycles to as much of a block as it can foresee, and says how much that was.
func (o *oscillator) add(block []signals, gain signals) (span int) {
	if waveform := o.control >> 4; waveform == 0 || o.control&(Noise|Test) != 0 {
		block = block[:min(len(block), o.steady())]
		value := (signals(o.output()) - waveformZero) * gain
		for i := range block {
			block[i] += value
		}
		return len(block)
	}
	shape, flip, wrap := o.shape(), o.ringFlip(), o.wrap()
	accumulator, frequency, rise := o.accumulator, o.frequency, uint32(0)
	block[0] += (signals(o.output()) - waveformZero) * gain
	if o.control&Pulse != 0 {
		rise = o.pulseWidth << 12
	}
	for i := 1; i < len(block); i++ {
		low := accumulator < rise
		accumulator = (accumulator + frequency) & wrap
		value := shape[(accumulator^flip)>>12%phases]
		if low {
			value = 0
		}
		block[i] += (signals(value) - waveformZero) * gain
	}
	return len(block)
}
