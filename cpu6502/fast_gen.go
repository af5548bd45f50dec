package cpu6502

func (c *CPU) runFast(Cycle) {}
