package graphics

import (
	"encoding/binary"
	"image"

	"github.com/ready/ready/machines/qbasic/internal/code"
	"github.com/ready/ready/machines/qbasic/internal/font"
	"github.com/ready/ready/machines/qbasic/internal/macro"
)

// Action is how PUT combines a picture with the screen.
type Action int

// The actions, in the parser's order.
const (
	Xor Action = iota
	Set
	Invert
	And
	Or
)

// headerSize is that of a picture's width in bits and its height.
const headerSize = 4

// rowBytes is the size of a row in one plane, having checked that a picture fits the view and its array.
func (c *Canvas) rowBytes(r image.Rectangle, array []byte) int {
	mode := &c.Display.Mode
	size := (r.Dx()*mode.Depth + 7) / 8
	macro.Require(r.In(c.view) && headerSize+size*mode.Planes*r.Dy() <= len(array))
	c.Work += runWork * code.Work(r.Dx()*r.Dy())
	return size
}

// Get copies a rectangle to an array.
func (c *Canvas) Get(a, b image.Point, array []byte) {
	r, depth, planes := span(a, b), c.Display.Mode.Depth, c.Display.Mode.Planes
	size, mask := c.rowBytes(r, array), byte(1<<depth-1)
	binary.LittleEndian.PutUint16(array, uint16(r.Dx()*depth))
	binary.LittleEndian.PutUint16(array[2:], uint16(r.Dy()))
	for i := range r.Dy() * planes {
		bytes, plane := array[headerSize+i*size:][:size], i%planes
		clear(bytes)
		for x, pixel := range c.row(r.Min.Y + i/planes)[r.Min.X:r.Max.X] {
			bytes[x*depth/8] |= pixel >> plane & mask << (8 - depth - x*depth%8)
		}
	}
}

// Put draws what Get copied.
func (c *Canvas) Put(corner image.Point, array []byte, action Action) {
	macro.Require(len(array) >= headerSize)
	mode := &c.Display.Mode
	width, height := int(binary.LittleEndian.Uint16(array))/mode.Depth, int(binary.LittleEndian.Uint16(array[2:]))
	if width == 0 || height == 0 {
		return
	}
	if c.windowed && c.window[1][0] > c.window[1][1] { // where y grows upwards, the corner is the lower one
		corner.Y -= height - 1
	}
	size := c.rowBytes(image.Rectangle{corner, corner.Add(image.Pt(width, height))}, array)
	var unpacked [640]byte
	for y := range height {
		source := array[headerSize+y*mode.Planes*size:][:mode.Planes*size]
		if mode.Depth < 8 {
			source = unpack(unpacked[:], source, size, mode.Depth)
		}
		combine(c.row(corner.Y + y)[corner.X:][:width], source, action, byte(mode.Colours-1))
	}
}

func unpack(pixels, planes []byte, size, depth int) []byte {
	for i := range size {
		if depth == 2 {
			b := planes[i]
			copy(pixels[4*i:], []byte{b >> 6, b >> 4 & 3, b >> 2 & 3, b & 3})
			continue
		}
		var eight uint64
		for plane, at := 0, i; at < len(planes); plane, at = plane+1, at+size {
			eight |= font.Spread(planes[at]) << plane
		}
		binary.LittleEndian.PutUint64(pixels[8*i:], eight)
	}
	return pixels
}

func combine(row, source []byte, action Action, highest byte) {
	switch source = source[:len(row)]; action {
	case Set:
		copy(row, source)
	case Invert:
		for x := range row {
			row[x] = source[x] ^ highest
		}
	case And:
		for x := range row {
			row[x] &= source[x]
		}
	case Or:
		for x := range row {
			row[x] |= source[x]
		}
	default:
		for x := range row {
			row[x] ^= source[x]
		}
	}
}
