package keyboard

// Matrix has a bit for each key that is down: 8 times its line of port A, plus its line of port B.
type Matrix uint64

// Connect returns the levels of the two ports' lines, given what the CIA and the joysticks make them. A key joins
// two lines and low wins, so three keys can make a ghost of a fourth. But it takes two keys to pull down one of
// port B's outputs.
func (m Matrix) Connect(a, b, outputsOfB byte) (byte, byte) {
	for m != 0 {
		oldA, oldB := a, b
		var once, twice byte
		for line := range 8 {
			if keys := byte(m >> (8 * line)); a>>line&1 == 0 || keys&^b != 0 {
				a &^= 1 << line
				once, twice = once|keys, twice|once&keys
			}
		}
		if b &^= once&^outputsOfB | twice; a == oldA && b == oldB {
			break
		}
	}
	return a, b
}
