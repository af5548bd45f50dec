package c64

// The SID's socket is empty: writes are lost, and reads give zero.

func (m *Machine) readSID(at address) byte { return m.peekSID(at) }

func (m *Machine) peekSID(address) byte { return 0 }

func (m *Machine) writeSID(address, byte) {}

// Sound returns the samples made since its last call.
func (m *Machine) Sound() []int16 { return nil }
