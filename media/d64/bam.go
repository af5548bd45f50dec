package d64

import (
	"bytes"
	"fmt"
	"math/bits"
)

// DirectoryTrack holds the block availability map (BAM) and the directory.
const DirectoryTrack = 18

var (
	bamPlace       = Place{DirectoryTrack, 0}
	firstDirectory = Place{DirectoryTrack, 1}
)

// The layout of the BAM's sector.
const (
	diskNameAt = 0x90
	diskIDAt   = 0xA2
	nameSize   = 16
	padding    = 0xA0
)

// Label returns the disk's name, and the five characters that a directory shows after it: the ID and the DOS type.
func (m *Image) Label() (name, id string) {
	bam := m.at(bamPlace)
	return unpad(bam[diskNameAt:][:nameSize]), string(bytes.ReplaceAll(bam[diskIDAt:][:5], []byte{padding}, []byte{' '}))
}

func unpad(field []byte) string {
	for len(field) > 0 && field[len(field)-1] == padding {
		field = field[:len(field)-1]
	}
	return string(field)
}

func pad(field []byte, text string) {
	for i := copy(field, text); i < len(field); i++ {
		field[i] = padding
	}
}

// Format empties the disk. With no ID it keeps the old one and clears only the directory, as the drive does.
func (m *Image) Format(name, id string) error {
	return m.change(func() error {
		m.format(name, id)
		return nil
	})
}

func (m *Image) format(name, id string) {
	if id == "" {
		id = string(m.at(bamPlace)[diskIDAt:][:2])
	} else {
		m.eachSector(func(p Place) { m.wipe(p) })
	}
	bam := m.wipe(bamPlace)
	firstDirectory.put(bam)
	bam[2] = 'A'
	pad(bam[diskNameAt:diskIDAt+9], "")
	pad(bam[diskNameAt:][:nameSize], name)
	pad(bam[diskIDAt:][:2], id)
	copy(bam[diskIDAt+3:], "2A")
	m.wipe(firstDirectory)[1] = 0xFF
	m.eachSector(func(p Place) { m.mark(p, p != bamPlace && p != firstDirectory) })
}

// eachSector visits the sectors that the BAM covers.
func (m *Image) eachSector(visit func(Place)) {
	for track := 1; track <= StandardTracks; track++ {
		for sector := range Sectors(track) {
			visit(Place{byte(track), byte(sector)})
		}
	}
}

// row is a track's count of free sectors, and a bit for each.
func (m *Image) row(track byte) []byte { return m.at(bamPlace)[4*track:][:4] }

// IsFree reports whether the BAM offers a sector. Those beyond track 35 are never offered.
func (m *Image) IsFree(p Place) bool {
	return m.Has(p) && p.Track <= StandardTracks && m.row(p.Track)[1+p.Sector/8]>>(p.Sector%8)&1 != 0
}

// SetFree frees or allocates a sector in the BAM.
func (m *Image) SetFree(p Place, free bool) error {
	if !m.Has(p) || p.Track > StandardTracks {
		return Error{IllegalPlace, p}
	}
	return m.change(func() error {
		m.mark(p, free)
		return nil
	})
}

func (m *Image) mark(p Place, free bool) {
	if p.Track > StandardTracks || m.IsFree(p) == free {
		return
	}
	row := m.row(p.Track)
	row[1+p.Sector/8] ^= 1 << (p.Sector % 8)
	all := uint32(1)<<Sectors(int(p.Track)) - 1
	row[0] = byte(bits.OnesCount32((uint32(row[1]) | uint32(row[2])<<8 | uint32(row[3])<<16) & all))
}

// BlocksFree is the figure at the end of a directory.
func (m *Image) BlocksFree() int {
	free := 0
	for track := byte(1); track <= StandardTracks; track++ {
		if track != DirectoryTrack {
			free += int(m.row(track)[0])
		}
	}
	return free
}

// inUse says, for each sector, whether a closed file or the directory has it.
func (m *Image) inUse() (used []bool, damage error) {
	used = make([]bool, before[m.tracks+1])
	directory, damage := m.chain(firstDirectory)
	for _, p := range append(directory, bamPlace) {
		used[index(p)] = true
	}
	entries, _ := m.Directory() // its damage is known
	for _, e := range entries {
		if !e.Closed {
			continue
		}
		places, err := m.sectorsOf(e, used)
		if e.Type == DEL && (err != nil || e.First.Track == DirectoryTrack) {
			continue // a line of decoration
		}
		if err != nil && damage == nil {
			damage = err
		}
		for _, p := range places {
			used[index(p)] = true
		}
	}
	return used, damage
}

// Validate is the drive's command V: it drops the files that were never closed, and rebuilds the BAM from the rest.
func (m *Image) Validate() error {
	return m.change(func() error {
		used, err := m.inUse()
		if err != nil {
			return err
		}
		entries, err := m.Directory()
		for _, e := range entries {
			if !e.Closed {
				m.slot(e)[typeAt] = 0
			}
		}
		m.eachSector(func(p Place) { m.mark(p, !used[index(p)]) })
		return err
	})
}

// Check returns the first damage that it finds: a broken chain, or a sector in use that the BAM offers.
func (m *Image) Check() error {
	used, err := m.inUse()
	m.eachSector(func(p Place) {
		if err == nil && used[index(p)] && m.IsFree(p) {
			err = fmt.Errorf("%s is in use, but the BAM has it as free", p)
		}
	})
	return err
}

// allocator hands out sectors. It does not trust the BAM alone, which is wrong on many old disks.
type allocator struct {
	*Image
	used []bool
}

func (m *Image) allocator() allocator {
	used, _ := m.inUse() // what can be followed is protected
	return allocator{m, used}
}

// onTrack takes the first free sector from one on, round the track.
func (a allocator) onTrack(track, from int) (Place, bool) {
	for i := range Sectors(track) {
		if p := (Place{byte(track), byte((from + i) % Sectors(track))}); a.IsFree(p) && !a.used[index(p)] {
			a.mark(p, false)
			a.wipe(p)
			return p, true
		}
	}
	return Place{}, false
}

// next takes a file's next sector: ten further on while the track lasts, and then outward from the directory.
// After the zero Place it takes the free sector that is nearest to the directory.
func (a allocator) next(previous Place) (Place, error) {
	const interleave = 10
	if track := int(previous.Track); track != 0 && track != DirectoryTrack {
		step := 1
		if track < DirectoryTrack {
			step = -1
		}
		for ; track >= 1 && track <= StandardTracks; track += step {
			from := int(previous.Sector) + interleave
			if from > Sectors(track) {
				from--
			}
			if p, ok := a.onTrack(track, from); ok {
				return p, nil
			}
		}
	}
	for distance := 1; distance < DirectoryTrack; distance++ {
		for _, track := range []int{DirectoryTrack - distance, DirectoryTrack + distance} {
			if p, ok := a.onTrack(track, 0); ok {
				return p, nil
			}
		}
	}
	return Place{}, Error{Code: DiskFull}
}
