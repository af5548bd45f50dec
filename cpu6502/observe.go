package cpu6502

// Observe has Run call a function once before each instruction, ahead of any watch on it. If that calls
// [CPU.StopAt], Run returns with the instruction still to be executed. The run is slower, and otherwise the same.
// Nil ends the observation.
func (c *CPU) Observe(before func()) { c.observer, c.observed = before, visit{at: Never} }

func (c *CPU) runObserved() (watched bool) {
	for c.Cycles < c.deadline {
		if here := (visit{c.PC, c.Cycles}); here != c.observed && !c.interruptDue && c.halt == running && c.observer != nil {
			c.observed = here
			c.observer()
			continue
		}
		if c.marks[c.PC]&markWatched != 0 && c.reportWatch() {
			return true
		}
		c.Step()
	}
	return false
}
