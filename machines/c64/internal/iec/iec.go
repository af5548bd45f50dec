// Package iec is the three open-collector wires of the serial bus.
//
// The computer sees the bus only when it reads CIA 2, so a device needs no clock of its own: it catches up when it
// is asked.
package iec

import (
	"github.com/ready/ready/cpu6502"
	"github.com/ready/ready/machines/internal/state"
)

// Lines is a set of wires that are pulled low.
type Lines uint8

// The wires.
const (
	ATN Lines = 1 << iota
	Clock
	Data
)

// Device is a drive or the like. Its calls come with times that never fall.
type Device interface {
	// Pulls runs the device up to the cycle now, and returns the wires that it then pulls. Asking more often must
	// not change what the device does.
	Pulls(now cpu6502.Cycle) Lines
	// Sense says which wires the computer pulls from the cycle now on. It is called for changes only.
	Sense(now cpu6502.Cycle, computer Lines)
	// Reset is the bus's reset line.
	Reset(now cpu6502.Cycle)
	// Busy reports whether the device is at work.
	Busy(now cpu6502.Cycle) bool
}

// Bus joins the computer to a device. The zero value has none.
type Bus struct {
	device   Device
	computer Lines
}

// Attach plugs a device in or, given nil, takes it away.
func (b *Bus) Attach(now cpu6502.Cycle, device Device) {
	if b.device = device; device != nil {
		device.Sense(now, b.computer)
	}
}

// Pull sets the wires that the computer pulls from the cycle now on.
func (b *Bus) Pull(now cpu6502.Cycle, lines Lines) {
	if lines != b.computer && b.device != nil {
		b.device.Sense(now, lines)
	}
	b.computer = lines
}

// Low is the wires that anyone pulls in the cycle now.
func (b *Bus) Low(now cpu6502.Cycle) Lines {
	if b.device == nil {
		return b.computer
	}
	return b.computer | b.device.Pulls(now)
}

// Reset resets the device.
func (b *Bus) Reset(now cpu6502.Cycle) {
	if b.device != nil {
		b.device.Reset(now)
	}
}

// Busy reports whether the device is at work.
func (b *Bus) Busy(now cpu6502.Cycle) bool { return b.device != nil && b.device.Busy(now) }

// Sync saves or restores the computer's side. Whoever owns the device saves that.
func (b *Bus) Sync(s *state.Codec) { state.Int(s, &b.computer) }
