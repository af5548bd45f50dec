package vm

import (
	"bytes"
	"fmt"

	"github.com/ready/ready/machines/qbasic/internal/basic"
	"github.com/ready/ready/machines/qbasic/internal/code"
)

// MaxMemory limits the bytes of all arrays, records and strings.
const MaxMemory = 256 << 20

// What the host needs besides the data, counted so that the limit holds for it too.
const (
	textOverhead  = 24
	blockOverhead = 128
)

// block is an array, a record or a fixed string. The last two are arrays of no dimension.
type block struct {
	lower  int64  // of an array of one dimension
	length uint64 // likewise; 0 for any other
	data   []byte

	texts      [][]byte
	dimensions []dimension
	code.Type
	dynamic bool
}

type dimension struct{ lower, length, stride int64 }

func (m *VM) charge(bytes int, failure basic.Error) {
	if m.used+bytes > MaxMemory {
		exhausted(failure)
	}
	m.used += bytes
}

func exhausted(failure basic.Error) {
	Raise(basic.Advise(failure, fmt.Sprintf("arrays and strings are limited to %d MB in all", MaxMemory>>20)))
}

// Free is the number of bytes left for arrays and strings.
func (m *VM) Free() int { return MaxMemory - m.used }

func (m *VM) addBlock(described *code.Block) {
	m.charge(blockOverhead, basic.ErrOutOfMemory)
	m.numbers[described.Slot.In(m.base)] = float64(code.BlockRef(len(m.blocks)))
	m.blocks = append(m.blocks, block{Type: described.Type, dynamic: described.Dynamic})
	if !described.Dynamic {
		m.allocate(&m.blocks[len(m.blocks)-1], described.Bounds)
	}
}

func (m *VM) allocate(b *block, bounds []code.Bound) {
	size, stride := int64(b.Size), int64(b.Size)
	if b.Kind == basic.String {
		size, stride = textOverhead, 1
	}
	count := int64(1)
	dimensions := make([]dimension, len(bounds))
	for i, bound := range bounds {
		length := int64(bound.Upper) - int64(bound.Lower) + 1
		if length < 1 {
			Raise(basic.ErrSubscript)
		}
		dimensions[i] = dimension{int64(bound.Lower), length, count * stride}
		if count *= length; count > MaxMemory {
			exhausted(basic.ErrOutOfMemory)
		}
	}
	m.charge(int(min(count*size, MaxMemory+1)), basic.ErrOutOfMemory)
	if b.dimensions = dimensions; len(bounds) == 1 {
		b.lower, b.length = dimensions[0].lower, uint64(count)
	}
	if b.Kind == basic.String {
		b.texts = make([][]byte, count)
	} else {
		b.data = make([]byte, count*size)
	}
}

func (m *VM) wipe(b *block) {
	for _, text := range b.texts {
		m.used -= len(text)
	}
	clear(b.texts)
	clear(b.data)
}

func (m *VM) release(b *block) {
	b.data, m.used = nil, m.used-len(b.data)-len(b.texts)*textOverhead
	m.wipe(b)
	*b = block{Type: b.Type, dynamic: b.dynamic}
}

// Dimension gives a dynamic array its bounds, as DIM does or, with again, as REDIM does.
func (m *VM) Dimension(array code.Ref, bounds []code.Bound, again bool) {
	b := &m.blocks[array.Block()]
	if !b.dynamic || !again && b.dimensions != nil {
		Raise(basic.ErrDuplicate)
	}
	m.release(b)
	m.allocate(b, bounds)
}

// Erase frees a dynamic array, and zeroes a static one.
func (m *VM) Erase(array code.Ref) {
	if b := &m.blocks[array.Block()]; b.dynamic {
		m.release(b)
	} else {
		m.wipe(b)
	}
}

// Bounds gives an array's bounds, and none before it is dimensioned.
func (m *VM) Bounds(array code.Ref, out []code.Bound) []code.Bound {
	for _, d := range m.blocks[array.Block()].dimensions {
		out = append(out, code.Bound{Lower: int32(d.lower), Upper: int32(d.lower + d.length - 1)})
	}
	return out
}

// Tail gives the bytes of a block from a place to its end: none if it has since shrunk or gone.
func (m *VM) Tail(ref code.Ref) []byte {
	if ref.Block() >= len(m.blocks) {
		return nil
	}
	data := m.blocks[ref.Block()].data
	return data[min(ref.Offset(), len(data)):]
}

func (m *VM) bytesAt(ref code.Ref, size int) []byte {
	data := m.Tail(ref)
	if len(data) < size {
		Raise(basic.ErrSubscript)
	}
	return data[:size]
}

func (m *VM) textAt(ref code.Ref) *[]byte {
	texts := m.texts
	if ref.Block() != 0 {
		texts = m.blocks[ref.Block()].texts
	}
	if ref.Offset() >= len(texts) {
		Raise(basic.ErrSubscript)
	}
	return &texts[ref.Offset()]
}

func (m *VM) resize(from, to int) {
	if to > basic.MaxString {
		Raise(basic.Advise(basic.ErrStringSpace, "a string is limited to 32767 characters"))
	}
	m.charge(to-from, basic.ErrStringSpace)
}

// setText copies a string into the buffer that its variable keeps.
func (m *VM) setText(to *[]byte, text []byte) {
	m.resize(len(*to), len(text))
	*to = append((*to)[:0], text...)
}

// storeText does not let an element keep a large buffer, as there can be millions of them.
func (m *VM) storeText(ref code.Ref, text []byte) {
	const slack = 32
	to := m.textAt(ref)
	if m.setText(to, text); ref.Block() != 0 && cap(*to) > 2*len(text)+slack {
		*to = bytes.Clone(*to)
	}
}

// adopt makes a string that was built on the scratch buffer a slot's own.
func (m *VM) adopt(to *[]byte, built []byte) {
	m.resize(len(*to), len(built))
	*to, m.scratch = built, *to
}

func (m *VM) concat(to, left, right *[]byte) {
	if to != left {
		m.adopt(to, append(append(m.scratch[:0], *left...), *right...))
		return
	}
	m.resize(len(*to), len(*to)+len(*right))
	*to = append(*to, *right...)
}

func compare(a, b []byte) float64 { return float64(bytes.Compare(a, b)) }

// Pad copies text to a field, and fills the rest with blanks.
func Pad(field, text []byte) {
	for i := copy(field, text); i < len(field); i++ {
		field[i] = ' '
	}
}
