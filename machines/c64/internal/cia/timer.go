package cia

import "github.com/ready/ready/cpu6502"

// Bits of the control registers.
const (
	bitStart     = 0x01
	bitPBOn      = 0x02
	bitToggle    = 0x04
	bitOneShot   = 0x08
	bitForceLoad = 0x10
	bitCountCNT  = 0x20

	bitSerialOut = 0x40 // CRA
	bitFiftyHz   = 0x80
	bitCountA    = 0x40 // CRB
	bitSetAlarm  = 0x80
)

// The stages through which a count reaches the counter, one a cycle.
const (
	countAsked = 1 << iota
	countDue
	countNow
	countAlways = countAsked | countDue | countNow
)

// The stages of a load.
const (
	loadAsked = 1 << iota
	loadNow
)

// timer is one of the two interval timers.
type timer struct {
	counter, latch uint16
	control        byte
	clocked        bool // started, and counting the system clock

	count   byte
	load    byte
	loaded  bool // in the last cycle
	oneShot bool // the control bit, which is slow to clear
	toggle  bool
	expired bool // in the last cycle
}

// step reports an underflow. The counter never shows it: on reaching 0 with a count due, it is loaded at once.
func (t *timer) step() bool {
	if t.count&countNow != 0 {
		t.counter--
	}
	t.expired = t.counter == 0 && t.count&countDue != 0
	if t.expired {
		t.toggle = !t.toggle
		if t.oneShot || t.control&bitOneShot != 0 {
			t.control &^= bitStart
			t.clocked, t.count = false, 0
		}
	}
	t.loaded = t.expired || t.load&loadNow != 0
	if t.loaded {
		t.counter = t.latch
		t.count &^= countDue
	}
	t.count = t.count << 1 & countAlways
	if t.clocked {
		t.count |= countAsked
	}
	t.load = t.load << 1 & loadNow
	t.oneShot = t.control&bitOneShot != 0
	return t.expired
}

// pulse is a count from the other timer, given before step.
func (t *timer) pulse() {
	if t.control&bitStart != 0 {
		t.count |= countAsked
	}
}

func (t *timer) quietFor() Cycle {
	switch {
	case t.load != 0 || t.loaded || t.oneShot != (t.control&bitOneShot != 0):
		return 0
	case t.count == 0:
		return cpu6502.Never
	case t.count == countAlways && t.clocked && t.counter > 0:
		return Cycle(t.counter - 1)
	}
	return 0
}

func (t *timer) skip(cycles Cycle) {
	if t.clocked {
		t.counter -= uint16(cycles)
	}
}

func (t *timer) setLatch(high bool, value byte) {
	if high {
		t.latch = t.latch&0x00FF | uint16(value)<<8
	} else {
		t.latch = t.latch&0xFF00 | uint16(value)
	}
	if t.loaded {
		t.counter = t.latch
	}
	if high && t.control&bitStart == 0 {
		t.load |= loadAsked
	}
}

func (t *timer) setControl(value byte, fromClock bool) {
	if value&^t.control&bitStart != 0 {
		t.toggle = true
	}
	t.control = value &^ bitForceLoad
	t.clocked = fromClock && value&bitStart != 0
	t.count &^= countAsked
	if t.clocked {
		t.count |= countAsked
	}
	if value&bitForceLoad != 0 {
		t.load |= loadAsked
	}
}

// onPin puts the timer's output on its pin of port B, if that is switched on.
func (t *timer) onPin(port, pin byte) byte {
	switch {
	case t.control&bitPBOn == 0:
		return port
	case t.control&bitToggle != 0 && t.toggle, t.control&bitToggle == 0 && t.expired:
		return port | pin
	}
	return port &^ pin
}
