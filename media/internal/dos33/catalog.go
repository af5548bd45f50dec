// Package dos33 is the file system of Apple's DOS 3.3, as Beneath Apple DOS describes it.
package dos33

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/ready/ready/media/appledisk"
)

var le = binary.LittleEndian

// FileType is the kind of a file.
type FileType byte

// The file types in use. Four more exist, and have no format.
const (
	Text      FileType = 0
	Integer   FileType = 1
	Applesoft FileType = 2
	Binary    FileType = 4
)

// String gives the letter that CATALOG shows, which is that of the highest bit.
func (t FileType) String() string {
	letter := 0
	for ; t != 0; t >>= 1 {
		letter++
	}
	return "TIABSRAB"[letter:][:1]
}

// place is a sector's address.
type place struct {
	track, sector byte
}

func (p place) String() string { return fmt.Sprintf("track %d, sector %d", p.track, p.sector) }

func placeIn(b []byte) place { return place{b[0], b[1]} }

func (p place) put(b []byte) { b[0], b[1] = p.track, p.sector }

// Entry is a file's line in the catalog.
type Entry struct {
	Name    string // in ASCII
	Type    FileType
	Locked  bool
	Sectors int

	list   place // the first track/sector list
	sector place // that holds the entry
	offset int
}

// The layout of a catalog sector and of its entries.
const (
	linkAt    = 1
	entriesAt = 0x0B
	entrySize = 35

	typeAt    = 2
	nameAt    = 3
	nameSize  = 30
	sectorsAt = 33

	deleted    = 0xFF
	lockedFlag = 0x80
)

// Volume is a disk with a DOS 3.3 catalog.
type Volume struct {
	Disk *appledisk.Image
}

func (v Volume) read(p place) ([]byte, error) { return v.Disk.ReadSector(int(p.track), int(p.sector)) }

func (v Volume) write(p place, data []byte) error {
	return v.Disk.WriteSector(int(p.track), int(p.sector), data)
}

// follow visits a chain of catalog sectors or track/sector lists, until visit returns false.
func (v Volume) follow(p place, visit func(place, []byte) bool) error {
	for seen := map[place]bool{}; p.track != 0; {
		if seen[p] {
			return fmt.Errorf("a chain of sectors loops at %s", p)
		}
		seen[p] = true
		sector, err := v.read(p)
		if err != nil || !visit(p, sector) {
			return err
		}
		p = placeIn(sector[linkAt:])
	}
	return nil
}

// eachSlot visits the catalog's entries, up to and with the first that was never used.
func (v Volume) eachSlot(visit func(e Entry)) error {
	table, err := v.read(vtocPlace)
	if err != nil {
		return err
	}
	err = v.follow(placeIn(table[linkAt:]), func(p place, sector []byte) bool {
		for offset := entriesAt; offset < len(sector); offset += entrySize {
			b := sector[offset:]
			name := []byte(string(b[nameAt:][:nameSize]))
			for i := range name {
				name[i] &= 0x7F
			}
			visit(Entry{
				Name: strings.TrimRight(string(name), " "), Type: FileType(b[typeAt] &^ lockedFlag), Locked: b[typeAt]&lockedFlag != 0,
				Sectors: int(le.Uint16(b[sectorsAt:])), list: placeIn(b), sector: p, offset: offset,
			})
			if b[0] == 0 {
				return false
			}
		}
		return true
	})
	if err != nil {
		return fmt.Errorf("the catalog is damaged: %w", err)
	}
	return nil
}

func (e Entry) inUse() bool { return e.list.track != 0 && e.list.track != deleted }

// Catalog lists the files. If its chain is broken it returns those before the break, and the error.
func (v Volume) Catalog() ([]Entry, error) {
	var entries []Entry
	err := v.eachSlot(func(e Entry) {
		if e.inUse() {
			entries = append(entries, e)
		}
	})
	return entries, err
}

// freeSlot finds room in the catalog for a new name.
func (v Volume) freeSlot(name string) (Entry, error) {
	if name == "" || len(name) > nameSize || name[0] < '@' || strings.Contains(name, ",") || strings.HasSuffix(name, " ") {
		return Entry{}, errors.New("a DOS 3.3 name has 1 to 30 characters, begins with a letter and has no comma")
	}
	var free []Entry
	taken := false
	err := v.eachSlot(func(e Entry) {
		if !e.inUse() {
			free = append(free, e)
		}
		taken = taken || e.inUse() && e.Name == name
	})
	switch {
	case err != nil:
		return Entry{}, err
	case taken:
		return Entry{}, errors.New("a file of that name exists")
	case len(free) == 0:
		return Entry{}, errors.New("the catalog is full")
	}
	return free[0], nil
}

func (v Volume) editSlot(e Entry, edit func(slot []byte)) error {
	sector, err := v.read(e.sector)
	if err != nil {
		return err
	}
	edit(sector[e.offset:][:entrySize])
	return v.write(e.sector, sector)
}
