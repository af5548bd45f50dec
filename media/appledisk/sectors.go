package appledisk

import (
	"bytes"
	"fmt"
)

// sectors is the medium of .dsk, .do and .po: the sectors' content, and nothing else.
type sectors struct {
	data    []byte
	order   *order
	volume  byte // in the address fields; the file has no place for it
	encoded [maxTracks]ring
}

func newSectors(data []byte, o *order) *sectors {
	return &sectors{data: data, order: o, volume: usualVolume}
}

func (s *sectors) tracks() int { return len(s.data) / trackSize }

func (s *sectors) sector(track int, physical byte) []byte {
	return s.data[track*trackSize+bytes.IndexByte(s.order[:], physical)*SectorSize:][:SectorSize]
}

func (s *sectors) setSector(track int, physical byte, data []byte) {
	copy(s.sector(track, physical), data)
	s.encoded[track] = ring{}
}

func (s *sectors) bits(quarter int) ring {
	track, ok := nearestTrack(quarter, s.tracks())
	if !ok {
		return ring{}
	}
	if s.encoded[track].count == 0 {
		s.encoded[track] = formatTrack(s.volume, byte(track), func(physical byte) []byte { return s.sector(track, physical) })
	}
	return s.encoded[track]
}

func (s *sectors) setBits(track int, bits ring) error {
	lost := 0
	for physical, found := range findSectors(bits.nibbles(), track) {
		if found.data == nil {
			lost++
			continue
		}
		s.setSector(track, byte(physical), found.data)
		if found.volume != s.volume {
			s.volume, s.encoded = found.volume, [maxTracks]ring{}
		}
	}
	if lost > 0 {
		return fmt.Errorf("%d sectors of track %d were not written in the standard format, which is all that this image can hold; "+
			"they keep their old content", lost, track)
	}
	return nil
}
