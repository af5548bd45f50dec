package state

import (
	"encoding/binary"
	"math"
)

// Integer is any type of whole number.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Int syncs integers of one type. Their width is no part of the format.
func Int[T Integer](s *Codec, fields ...*T) {
	for _, field := range fields {
		if !s.loading {
			s.data = binary.AppendVarint(s.data, int64(*field))
			continue
		}
		value, size := binary.Varint(s.data)
		if s.Check(size > 0 && int64(T(value)) == value) {
			*field, s.data = T(value), s.data[size:]
		}
	}
}

// Range syncs an integer that must lie from low to high inclusive. It never sets the field to anything else.
func Range[T Integer](s *Codec, field *T, low, high T) {
	value := *field
	Int(s, &value)
	if s.Check(low <= value && value <= high) {
		*field = value
	}
}

// Ints syncs the elements of an array of integers.
func Ints[T Integer](s *Codec, array []T) {
	for i := range array {
		Int(s, &array[i])
	}
}

// Float syncs floating-point numbers of one type, bit for bit.
func Float[T ~float32 | ~float64](s *Codec, fields ...*T) {
	for _, field := range fields {
		bits := math.Float64bits(float64(*field))
		Int(s, &bits)
		*field = T(math.Float64frombits(bits))
	}
}

// Bool syncs flags.
func (s *Codec) Bool(fields ...*bool) {
	for _, field := range fields {
		var bit byte
		if *field {
			bit = 1
		}
		Range(s, &bit, 0, 1)
		*field = bit == 1
	}
}

// Bytes syncs the contents of memory whose size is fixed.
func (s *Codec) Bytes(memory []byte) {
	if !s.loading {
		s.data = append(s.data, memory...)
	} else if s.Check(len(memory) <= len(s.data)) {
		s.data = s.data[copy(memory, s.data):]
	}
}

// Blob syncs a slice of bytes and its length. Loading makes a new slice.
func (s *Codec) Blob(field *[]byte) {
	resize(s, field)
	s.Bytes(*field)
}

// String syncs a string.
func (s *Codec) String(field *string) {
	text := []byte(*field)
	s.Blob(&text)
	*field = string(text)
}

// Slice syncs a slice and its length. The function syncs at least one field of an element. Loading makes a new slice.
func Slice[T any](s *Codec, field *[]T, element func(*T)) {
	resize(s, field)
	for i := 0; i < len(*field) && s.err == nil; i++ {
		element(&(*field)[i])
	}
}

// Pointer syncs a pointer that may be nil, and through the function what it points to. Loading makes a new value.
func Pointer[T any](s *Codec, field **T, value func(*T)) {
	present := *field != nil
	s.Bool(&present)
	if s.loading && s.err == nil {
		*field = nil
		if present {
			*field = new(T)
		}
	}
	if present && s.err == nil {
		value(*field)
	}
}

// resize syncs a length, which cannot be more than the bytes that are left.
func resize[T any](s *Codec, field *[]T) {
	length := len(*field)
	Range(s, &length, 0, len(s.data))
	if s.loading && s.err == nil {
		*field = nil
		if length > 0 {
			*field = make([]T, length)
		}
	}
}
