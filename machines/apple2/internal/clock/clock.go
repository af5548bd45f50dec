// Package clock is the Apple II's time base.
package clock

import "time"

// Cycle is a number of processor cycles: a length of time, or the time since power-on.
type Cycle uint64

// Second is the processor's mean rate: 65 cycles in every 912 periods of the 14.31818 MHz crystal.
const Second Cycle = 1_020_484

// Never is later than any run lasts.
const Never = ^Cycle(0)

// Duration is how long the cycles take.
func (c Cycle) Duration() time.Duration {
	return time.Duration(c/Second)*time.Second + time.Duration(c%Second)*time.Second/time.Duration(Second)
}

// In is the number of cycles that it takes for d to pass, and at least one.
func In(d time.Duration) Cycle {
	d = max(d, 1)
	part := (Cycle(d%time.Second)*Second + Cycle(time.Second) - 1) / Cycle(time.Second)
	return Cycle(d/time.Second)*Second + part
}
