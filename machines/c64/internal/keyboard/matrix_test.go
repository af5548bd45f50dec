package keyboard

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestConnect(t *testing.T) {
	key := func(a, b int) Matrix { return 1 << (8*a + b) }
	for _, c := range []struct {
		name     string
		keys     Matrix
		outputs  byte
		in, want [2]byte
	}{
		{"in the line that is low", key(1, 2), 0, [2]byte{0xFD, 0xFF}, [2]byte{0xFD, 0xFB}},
		{"in another line", key(1, 2), 0, [2]byte{0xFE, 0xFF}, [2]byte{0xFE, 0xFF}},
		{"scanned from port B", key(1, 2), 0, [2]byte{0xFF, 0xFB}, [2]byte{0xFD, 0xFB}},
		{"a ghost", key(1, 2) | key(0, 2) | key(0, 5), 0, [2]byte{0xFD, 0xFF}, [2]byte{0xFC, 0xDB}},
		{"one key against an output", key(1, 2), 0xFF, [2]byte{0x00, 0xFF}, [2]byte{0x00, 0xFF}},
		{"two keys against an output", key(1, 2) | key(3, 2), 0xFF, [2]byte{0x00, 0xFF}, [2]byte{0x00, 0xFB}},
	} {
		a, b := c.keys.Connect(c.in[0], c.in[1], c.outputs)
		assert.Equal(t, c.want, [2]byte{a, b}, c.name)
	}
}
