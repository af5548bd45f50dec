package graphics

import (
	"image"
	"math"
	"strings"

	"github.com/ready/ready/machines/qbasic/internal/macro"
)

// turtle is what DRAW remembers.
type turtle struct {
	scale  int // in quarters
	angle  int // in degrees, anticlockwise
	colour int // -1 for the foreground

	fraction [2]float64 // of a pixel, left over from the moves so far
}

const directionLetters = "UERFDGLH"

var directions = [...]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// SetDrawColour makes DRAW go on in the colour of another statement; -1 is the foreground.
func (c *Canvas) SetDrawColour(colour int) { c.colour = colour }

// Draw obeys DRAW's commands.
func (c *Canvas) Draw(r *macro.Reader, foreground byte) {
	at, fraction := c.Pixel(c.last[0], c.last[1]), c.fraction
	blank, back := false, false
	move := func(to image.Point) {
		colour := foreground
		if c.colour >= 0 {
			colour = c.Colour(c.colour)
		}
		if to = image.Pt(int(int16(to.X)), int(int16(to.Y))); !blank {
			c.Line(at, to, colour, Solid)
		}
		if back {
			c.fraction = fraction
		} else {
			at, fraction = to, c.fraction
			c.moveTo(at)
		}
		blank, back = false, false
	}
	for command := r.Command(); command != 0; command = r.Command() {
		switch direction := strings.IndexByte(directionLetters, command); {
		case direction >= 0:
			n, found := r.Number()
			if !found {
				n = 1
			}
			move(at.Add(c.turned(directions[direction].Mul(n))))
		case command == 'M' && r.Signed():
			move(at.Add(c.turned(readPoint(r))))
		case command == 'M':
			c.fraction = [2]float64{}
			move(readPoint(r).Add(c.origin))
		case command == 'B':
			blank = true
		case command == 'N':
			back = true
		case command == 'P':
			p := readPoint(r)
			c.Paint(at, c.Colour(p.X), nil, c.Colour(p.Y))
		default:
			c.setting(r, command)
		}
	}
}

func readPoint(r *macro.Reader) image.Point {
	x := r.Within(-math.MaxInt16, math.MaxInt16)
	macro.Require(r.Accept(','))
	return image.Pt(x, r.Within(-math.MaxInt16, math.MaxInt16))
}

func (t *turtle) setting(r *macro.Reader, command byte) {
	switch command {
	case 'C':
		t.colour = r.Within(-math.MaxInt16, math.MaxInt16) & 0xff
	case 'S':
		t.scale = r.Within(0, 255)
	case 'A':
		t.angle = 90 * r.Within(0, 3)
	default:
		macro.Require(command == 'T' && r.Accept('A'))
		t.angle = r.Within(-360, 360)
	}
}

// turned scales a move and turns it, so that it keeps its length on the monitor.
func (c *Canvas) turned(d image.Point) image.Point {
	x, y := float64(d.X*c.scale)/4, float64(d.Y*c.scale)/4
	sin, cos := math.Sincos(float64(c.angle) * math.Pi / 180)
	if c.angle%90 == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	aspect := c.Display.Mode.PixelAspect()
	x, y = float64(x*cos)+y*sin/aspect, float64(y*cos)-float64(x*sin*aspect)
	x, y = x+c.fraction[0], y+c.fraction[1]
	wholeX, wholeY := math.Ceil(x-0.5), math.Ceil(y-0.5)
	c.fraction = [2]float64{x - wholeX, y - wholeY}
	return image.Pt(int(wholeX), int(wholeY))
}
