package cpu6502

// line is an interrupt input, with as much past as a poll needs and one change to come.
type line struct {
	low     bool
	wasLow  bool  // before since
	since   Cycle // when it was last set
	nextLow bool
	nextAt  Cycle
}

func (l *line) set(low bool, now Cycle) {
	if l.since != now {
		l.wasLow, l.since = l.low, now
	}
	l.low = low
}

// lowBefore is the level in the cycle before the given one, which must be the present or the one just ended.
func (l *line) lowBefore(cycle Cycle) bool {
	if l.since >= cycle {
		return l.wasLow
	}
	return l.low
}

// pins is all that reaches the processor besides data.
type pins struct {
	irq, nmi          line
	nmiLatched        bool
	nmiEdge           Cycle // when it was latched
	rdyFrom, rdyUntil Cycle
	alarm             Cycle
	attention         Cycle // no cycle before this one has an alarm, a change of level or a stall
	stall             stall
}

// stall is what the latest stalled read saw of the interrupt lines.
type stall struct {
	end       Cycle // Cycles once the read had completed
	irqFirst  bool  // IRQ as a poll in the first attempt sees it
	irqRepeat bool  // as the poll of any later attempt does
	nmiFirst  bool  // NMI was low in the first attempt
}

func idlePins() pins {
	high := line{since: -1, nextAt: Never}
	return pins{irq: high, nmi: high, rdyFrom: Never, rdyUntil: Never, alarm: Never, attention: Never, stall: stall{end: -1}}
}

// SetIRQ asserts or releases IRQ from the given cycle on; one that has gone by counts as the present. An instruction
// heeds the level of its last cycle but one. Each call cancels a change that an earlier call left for the future.
func (c *CPU) SetIRQ(asserted bool, from Cycle) {
	c.schedule(&c.irq, asserted, from)
}

// SetNMI is like SetIRQ for NMI, where it is the change from released to asserted that interrupts.
func (c *CPU) SetNMI(asserted bool, from Cycle) {
	c.schedule(&c.nmi, asserted, from)
}

func (c *CPU) schedule(l *line, low bool, from Cycle) {
	if l.nextAt <= c.Cycles {
		c.updatePins()
	}
	l.nextLow, l.nextAt = low, from
	c.updatePins()
}

// SetRDY holds RDY low in the cycles from from up to, but not including, until, in place of any span given before.
// A read in those cycles waits; a write does not. If until is not known yet, give Never and set an alarm.
func (c *CPU) SetRDY(from, until Cycle) {
	c.rdyFrom, c.rdyUntil = from, until
	c.updatePins()
}

// SetAlarm asks for one call of [Bus.Alarm] in the given cycle, or in the next to begin if that one has begun.
// It replaces the alarm set before; Never sets none. Pins set during the call count for that very cycle.
func (c *CPU) SetAlarm(at Cycle) {
	c.alarm = at
	c.updatePins()
}

// updatePins makes the changes that are due, and finds the next cycle that needs attention.
func (c *CPU) updatePins() {
	now := c.Cycles
	if c.irq.nextAt <= now {
		c.irq.set(c.irq.nextLow, now)
		c.irq.nextAt = Never
	}
	if c.nmi.nextAt <= now {
		if c.nmi.nextLow && !c.nmi.low && !c.nmiLatched {
			c.nmiLatched, c.nmiEdge = true, now
		}
		c.nmi.set(c.nmi.nextLow, now)
		c.nmi.nextAt = Never
	}
	if c.rdyUntil <= max(now, c.rdyFrom) {
		c.rdyFrom, c.rdyUntil = Never, Never
	}
	c.findAttention()
}

func (p *pins) findAttention() { p.attention = min(p.alarm, p.irq.nextAt, p.nmi.nextAt, p.rdyFrom) }

// attend begins a cycle that needs attention.
func (c *CPU) attend() {
	c.updatePins()
	if c.alarm <= c.Cycles {
		c.SetAlarm(Never)
		c.bus.Alarm()
	}
}

// awaitRDY begins a read cycle that needs attention, spends the cycles in which RDY is low, and reports whether there
// were any. The first attempt is made at one address and the rest at the other.
func (c *CPU) awaitRDY(first, again Address) bool {
	c.attend()
	if c.Cycles < c.rdyFrom {
		return false
	}
	c.stall = stall{irqFirst: c.irq.lowBefore(c.Cycles), nmiFirst: c.nmi.low}
	for addr := first; c.Cycles >= c.rdyFrom; addr = again {
		if c.model == MOS6510 {
			c.Cycles = max(c.Cycles+1, min(c.rdyUntil, c.alarm, c.irq.nextAt, c.nmi.nextAt))
		} else {
			c.load(addr)
		}
		c.stall.irqRepeat = c.stall.irqRepeat || c.irq.low
		c.attend()
	}
	c.stall.end = c.Cycles + 1
	return true
}

// stalled reports whether the access just made had to wait for RDY.
func (c *CPU) stalled() bool { return c.stall.end == c.Cycles }
