package cia

// serial is the serial data register, as a transmitter.
type serial struct {
	data    byte
	waiting bool // data has not yet moved to the shift register
	edges   int  // of CNT, left in this byte
	cntLow  bool
	done    byte // the end of a byte, on its way to the interrupt flag
}

func (s *serial) settled() bool { return s.done == 0 }

func (s *serial) step(underflow bool) (done bool) {
	done = s.done&1 != 0
	s.done >>= 1
	if !underflow {
		return done
	}
	if s.edges == 0 && s.waiting {
		s.edges, s.waiting = 16, false
	}
	if s.edges > 0 {
		s.edges--
		s.cntLow = !s.cntLow
		if s.edges == 1 {
			s.done |= 1 << 3
		}
	}
	return done
}

func (s *serial) write(value byte, output bool) { s.data, s.waiting = value, output }

func (s *serial) turn(output bool) { *s = serial{data: s.data, done: s.done} }
