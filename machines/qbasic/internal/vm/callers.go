package vm

// Callers gives the addresses that calls and GOSUBs will go back to, innermost first and up to most of them, and a
// depth that grows with each.
func (m *VM) Callers(most int) (addresses []int, depth int) {
	f, g := len(m.frames)-1, len(m.gosubs)-1
	depth = f + len(m.gosubs)
	for len(addresses) < most && (f > 0 || g >= 0) {
		if g >= 0 && (f <= 0 || g >= m.frames[f].gosubs) {
			addresses = append(addresses, m.gosubs[g].caller)
			g--
			continue
		}
		// An event's handler has both a frame and a GOSUB.
		if frame := &m.frames[f]; !frame.handler || g < 0 || m.gosubs[g].caller != frame.caller {
			addresses = append(addresses, frame.caller)
		}
		f--
	}
	return addresses, depth
}
