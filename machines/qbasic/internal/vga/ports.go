package vga

import (
	"time"

	"github.com/ready/ready/machines/internal/state"
)

// The ports.
const (
	FirstPort = 0x3c0
	LastPort  = 0x3df

	attributePort     = 0x3c0
	attributeReadPort = 0x3c1
	sequencerPort     = 0x3c4
	dacMaskPort       = 0x3c6
	dacReadPort       = 0x3c7
	dacWritePort      = 0x3c8
	dacDataPort       = 0x3c9
	graphicsPort      = 0x3ce
	crtcPort          = 0x3d4
	statusPort        = 0x3da
)

// Registers of the sequencer, the graphics controller, the CRT controller and the attribute controller.
const (
	clockingMode = 1
	mapMask      = 2
	memoryMode   = 4

	setReset       = 0
	enableSetReset = 1
	dataRotate     = 3
	readMapSelect  = 4
	graphicsMode   = 5
	bitMask        = 8

	crtcOverflow = 0x07
	maxScanLine  = 0x09
	startHigh    = 0x0c
	startLow     = 0x0d
	displayEnd   = 0x12
	rowOffset    = 0x13

	modeControl = 0x10
)

// Bits of those registers.
const (
	screenOff   = 0x20
	chain4      = 0x08
	blinkEnable = 0x08
)

// bank is a set of registers behind an index port and a data port.
type bank struct {
	index byte
	data  [32]byte
}

func (b *bank) selected() *byte { return &b.data[int(b.index)%len(b.data)] }

type registers struct {
	sequencer, graphics, crtc, attribute bank

	attributeData     bool // the attribute port's flip-flop
	dacRead, dacWrite int
	dacMask           byte
	latches           [8]byte // the pixels last read
}

func (a *Adapter) resetRegisters() {
	a.registers = registers{dacMask: 0xff}
	a.sequencer.data[mapMask], a.graphics.data[bitMask], a.attribute.data[modeControl] = 0x0f, 0xff, blinkEnable
	a.crtc.data[rowOffset] = byte(a.Mode.Columns / 2)
	if a.Mode.Number == 13 {
		a.sequencer.data[memoryMode] = chain4
		a.crtc.data[rowOffset], a.crtc.data[maxScanLine] = 40, 0x41
		a.crtc.data[displayEnd], a.crtc.data[crtcOverflow] = 0x8f, 0x1f
	}
}

func (r *registers) syncRegisters(s *state.Codec) {
	for _, b := range []*bank{&r.sequencer, &r.graphics, &r.crtc, &r.attribute} {
		state.Int(s, &b.index)
		s.Bytes(b.data[:])
	}
	s.Bool(&r.attributeData)
	state.Range(s, &r.dacRead, 0, dacSize-1)
	state.Range(s, &r.dacWrite, 0, dacSize-1)
	state.Int(s, &r.dacMask)
	s.Bytes(r.latches[:])
}

// register finds what a port reads and writes plainly.
func (a *Adapter) register(port uint16) *byte {
	var b *bank
	switch port &^ 1 {
	case sequencerPort:
		b = &a.sequencer
	case graphicsPort:
		b = &a.graphics
	case crtcPort:
		b = &a.crtc
	}
	switch {
	case port == dacMaskPort:
		return &a.dacMask
	case b == nil:
		return nil
	case port&1 == 0:
		return &b.index
	}
	return b.selected()
}

func (a *Adapter) selectedAttribute() *byte {
	if i := int(a.attribute.index) % len(a.attribute.data); i < len(a.attributes) {
		return &a.attributes[i]
	}
	return a.attribute.selected()
}

// Out writes to a port.
func (a *Adapter) Out(port uint16, value byte) {
	switch port {
	case dacReadPort:
		a.dacRead = 3 * int(value)
	case dacWritePort:
		a.dacWrite = 3 * int(value)
	case dacDataPort:
		a.dac[a.dacWrite], a.dacWrite = value&maxLevel, (a.dacWrite+1)%dacSize
	case attributePort:
		if a.attributeData {
			*a.selectedAttribute() = value
		} else {
			a.attribute.index = value
		}
		a.attributeData = !a.attributeData
	default:
		if r := a.register(port); r != nil {
			*r = value
		}
	}
}

// In reads a port at a time.
func (a *Adapter) In(port uint16, now time.Duration) (value byte) {
	switch port {
	case dacDataPort:
		value, a.dacRead = a.dac[a.dacRead], (a.dacRead+1)%dacSize
	case attributeReadPort:
		value = *a.selectedAttribute()
	case statusPort:
		a.attributeData = false
		value = a.status(now)
	default:
		if r := a.register(port); r != nil {
			value = *r
		}
	}
	return value
}

// lineTime is the time of a scan line, at 31.469 kHz.
const lineTime = 31778 * time.Nanosecond

// FramePeriod is the time from one picture to the next: 70 Hz, or 60 with 480 lines.
func (m *Mode) FramePeriod() time.Duration {
	if m.Height == 480 {
		return 525 * lineTime
	}
	return 449 * lineTime
}

func (a *Adapter) status(now time.Duration) byte {
	const notDisplaying, retrace = 0x01, 0x08
	// The real pulse lasts two lines, which a loop in BASIC would often miss.
	const retraceLines, blankLines = 16, 45
	switch line := now % a.Mode.FramePeriod() / lineTime; {
	case line < retraceLines:
		return notDisplaying | retrace
	case line < blankLines || now%lineTime > lineTime*4/5:
		return notDisplaying
	}
	return 0
}
