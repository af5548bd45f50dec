package cia

// clockTime is tenths, seconds, minutes and hours, as the registers hold them.
type clockTime [4]byte

const (
	tenths = iota
	seconds
	minutes
	hours

	bitPM = 0x80
)

var timeBits = clockTime{0x0F, 0x7F, 0x7F, 0x9F}

// timeOfDay is the clock that counts the mains frequency.
type timeOfDay struct {
	clockHz, mainsHz Cycle
	pulses           Cycle // of the mains, since power-on
	nextPulse        Cycle

	time, alarm, latch clockTime
	divider            byte
	running            bool
	latched            bool
	matched            bool
}

func (t *timeOfDay) reset() {
	t.time, t.alarm = clockTime{hours: 1}, clockTime{}
	t.divider, t.running, t.latched, t.matched = 0, false, false, false
}

func (t *timeOfDay) schedule() { t.nextPulse = (t.pulses + 1) * t.clockHz / t.mainsHz }

// pulse reports whether the alarm goes off.
func (t *timeOfDay) pulse(fiftyHz bool) bool {
	t.pulses++
	t.schedule()
	if !t.running {
		return false
	}
	last := byte(5)
	if fiftyHz {
		last = 4
	}
	if t.divider != last {
		t.divider = (t.divider + 1) % 6
		return false
	}
	t.divider = 0
	t.time.advance()
	return t.compare()
}

// advance adds a tenth. Each digit is a binary counter that carries only from its last proper value.
func (c *clockTime) advance() {
	carry := func(reg, shift int, last, bits byte) bool {
		digit := c[reg] >> shift & bits
		c[reg] &^= bits << shift
		if digit != last {
			c[reg] |= (digit + 1) & bits << shift
		}
		return digit == last
	}
	if !carry(tenths, 0, 9, 15) || !carry(seconds, 0, 9, 15) || !carry(seconds, 4, 5, 7) ||
		!carry(minutes, 0, 9, 15) || !carry(minutes, 4, 5, 7) {
		return
	}
	switch pm, hour := c[hours]&bitPM, c[hours]&^bitPM; hour {
	case 0x09:
		c[hours] = pm | 0x10
	case 0x11:
		c[hours] = pm ^ bitPM | 0x12
	case 0x12:
		c[hours] = pm | 0x01
	default:
		c[hours] = pm | hour&0x10 | (hour+1)&0x0F
	}
}

// compare reports whether the time and the alarm have just become equal.
func (t *timeOfDay) compare() bool {
	before := t.matched
	t.matched = t.time == t.alarm
	return t.matched && !before
}

// hold freezes what is read, until the tenths have been.
func (t *timeOfDay) hold() {
	if !t.latched {
		t.latch, t.latched = t.time, true
	}
}

func (t *timeOfDay) read(reg uint16) byte {
	if t.latched {
		return t.latch[reg]
	}
	return t.time[reg]
}

// write reports whether the alarm goes off.
func (t *timeOfDay) write(reg uint16, value byte, alarm bool) bool {
	value &= timeBits[reg]
	if alarm {
		t.alarm[reg] = value
		return t.compare()
	}
	switch {
	case reg == hours:
		t.running = false
		if value&^bitPM == 0x12 {
			value ^= bitPM // as when the clock reaches twelve by itself
		}
	case reg == tenths && !t.running:
		t.running, t.divider = true, 0
	}
	t.time[reg] = value
	return t.compare()
}
