package cia

// Bits of the interrupt control register.
const (
	flagTimerA = 1 << iota
	flagTimerB
	flagAlarm
	flagSerial
	flagIR     = 0x80
	bitSetMask = 0x80
	sourceBits = 0x1F
)

// interrupts is the interrupt control register. The line falls a cycle after a flag is set.
type interrupts struct {
	flags, mask byte
	line        bool
	due         bool // the line falls in the next cycle
	justRead    bool
	lateClear   bool
}

func (i *interrupts) settled() bool {
	return !i.due && !i.justRead && !i.lateClear && (i.line || i.flags&i.mask == 0)
}

func (i *interrupts) step(events byte) {
	if i.lateClear {
		i.flags &^= flagIR
	}
	if i.due {
		i.flags |= flagIR
		i.line = true
	}
	i.due = !i.line && (i.flags|events)&i.mask != 0
	// A read in the cycle before loses timer B's flag, though not its interrupt.
	if i.justRead {
		events &^= flagTimerB
	}
	i.flags |= events
	i.lateClear, i.justRead = i.justRead, false
}

// acknowledge clears the flags at once, but for IR, which a read in the next cycle still sees.
func (i *interrupts) acknowledge() {
	i.flags &= flagIR
	if i.due {
		i.flags |= flagIR
	}
	i.line, i.due, i.justRead = false, false, true
}

func (i *interrupts) setMask(value byte) {
	if value&bitSetMask != 0 {
		i.mask |= value & sourceBits
	} else {
		i.mask &^= value
		i.due = i.due && i.flags&i.mask != 0
	}
}
