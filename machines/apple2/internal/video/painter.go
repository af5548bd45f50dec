package video

import "image"

// The size of a picture. A column is 14 dots of the 14 MHz clock, and each line is shown twice.
const (
	columnDots = 14
	Width      = Columns * columnDots
	Height     = 2 * Lines
)

// dots is the signal during one column, with the leftmost dot in bit 0.
type dots uint32

const allDots dots = 1<<columnDots - 1

// doubled widens seven bits to 14 dots.
var doubled = func() (table [128]dots) {
	for bits := range table {
		for i := range 7 {
			table[bits] |= dots(bits>>i&1) * 3 << (2 * i)
		}
	}
	return table
}()

// painter turns scanned bytes into pixels, and skips the lines that have not changed.
type painter struct {
	font    [64 * 8]byte
	monitor Monitor
	picture *image.Paletted
	painted frame
	stale   bool
}

func newPainter(font []byte, monitor Monitor) *painter {
	p := &painter{monitor: monitor, stale: true}
	copy(p.font[:], font)
	return p
}

func (p *painter) setMonitor(monitor Monitor) { p.monitor, p.stale = monitor, true }

func (p *painter) paint(f *frame) *image.Paletted {
	if p.picture == nil {
		p.picture = image.NewPaletted(image.Rect(0, 0, Width, Height), nil)
	}
	if p.stale {
		p.picture.Palette = p.monitor.palette()
	}
	for y := range f {
		if p.stale || f[y] != p.painted[y] {
			p.painted[y] = f[y]
			pixels := p.picture.Pix[2*y*Width:]
			p.paintLine((*[Width]uint8)(pixels), &f[y], y)
			copy(pixels[Width:], pixels[:Width])
		}
	}
	p.stale = false
	return p.picture
}

// paintLine keeps text white and lo-res blocks whole on a colour monitor, without the fringes of a real one.
func (p *painter) paintLine(pixels *[Width]uint8, line *scanLine, y int) {
	var signal [Columns + 2]dots // with a dark column at each end
	for column := range Columns {
		signal[column+1] = p.dotsOf(line, column, y, signal[column])
	}
	for column, from := range line.sources {
		cell := (*[columnDots]uint8)(pixels[column*columnDots:])
		switch {
		case p.monitor == Colour && from == fromHiRes:
			around := signal[column]>>(columnDots-reach) | signal[column+1]<<reach | signal[column+2]<<(columnDots+reach)
			for i := range cell {
				cell[i] = artifacts[(2*column+i)&3][around>>i&127]
			}
		case p.monitor == Colour && from == fromLoRes:
			colour := loResColour(line.data[column], y)
			for i := range cell {
				cell[i] = colour
			}
		default:
			for i := range cell {
				cell[i] = uint8(signal[column+1]>>i&1) * white
			}
		}
	}
}

func (p *painter) dotsOf(line *scanLine, column, y int, before dots) dots {
	data := line.data[column]
	switch from := line.sources[column]; from {
	case fromHiRes:
		if data&0x80 != 0 { // half a dot late, while the last dot of the byte before goes on
			return (doubled[data&0x7F]<<1 | before>>(columnDots-1)) & allDots
		}
		return doubled[data]
	case fromLoRes:
		return dots(loResColour(data, y)) * 0x1111 >> (column & 1 * 2) & allDots
	default:
		row := doubled[p.font[int(data&63)*8+y&7]&0x7F]
		if data < 0x40 || data < 0x80 && from == fromFlashedText {
			return row ^ allDots
		}
		return row
	}
}

func loResColour(data byte, y int) uint8 { return data >> (y & 4) & 15 }
