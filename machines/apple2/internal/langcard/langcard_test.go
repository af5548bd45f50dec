package langcard

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSwitches(t *testing.T) {
	type access struct {
		address uint16
		write   bool
	}
	protect := access{address: 0xC082}
	for _, c := range []struct {
		name               string
		accesses           []access
		readable, writable bool
	}{
		{"at power-on", nil, false, true},
		{"read RAM", []access{{address: 0xC080}}, true, false},
		{"one read does not unprotect", []access{protect, {address: 0xC081}}, false, false},
		{"two do", []access{protect, {address: 0xC081}, {address: 0xC08B}}, true, true},
		{"a store between them does not", []access{protect, {address: 0xC083}, {0xC083, true}, {address: 0xC083}}, true, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			var card Card
			for _, a := range c.accesses {
				card.Switch(a.address, a.write)
			}
			assert.Equal(t, c.readable, card.Readable(), "readable")
			assert.Equal(t, c.writable, card.Writable(), "writable")
		})
	}
}

func TestOnlyTheFirst4KHasTwoBanks(t *testing.T) {
	var card Card
	card.Switch(0xC083, false)
	low, high := card.Page(0xDF), card.Page(0xE0)
	card.Switch(0xC08B, false)
	assert.NotSame(t, low, card.Page(0xDF))
	assert.Same(t, high, card.Page(0xE0))
}
