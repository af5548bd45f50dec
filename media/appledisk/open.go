package appledisk

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"path"
	"strings"
)

var le = binary.LittleEndian

// ErrNotImage is Open's answer to a file that has neither the mark, the size nor the content of an image.
var ErrNotImage = errors.New("this is no Apple II disk image")

// Open reads a copy of an image. The name settles the sector order only of a disk with no file system that shows it.
func Open(name string, data []byte) (*Image, error) {
	const floppy, trailer, macBinary = StandardTracks * trackSize, SectorSize, 128
	switch size := len(data); {
	case bytes.HasPrefix(data, []byte("WOZ1")), bytes.HasPrefix(data, []byte("WOZ2")):
		return openWOZ(bytes.Clone(data))
	case bytes.HasPrefix(data, []byte("2IMG")):
		return open2MG(bytes.Clone(data))
	case nibTrackLength(size) > 0 && !hasVolume(data):
		file := bytes.Clone(data)
		return &Image{file: file, medium: &nib{data: file, length: nibTrackLength(size)}}, nil
	case size == floppy+macBinary && data[0] == 0 && binary.BigEndian.Uint32(data[83:]) == floppy:
		file := bytes.Clone(data)
		return openFloppy(name, file, file[macBinary:]), nil
	case size%trackSize < trailer && isFloppySize(size-size%trackSize):
		file := bytes.Clone(data)
		return openFloppy(name, file, file[:size-size%trackSize]), nil
	case size == StandardTracks*13*SectorSize:
		return nil, errors.New("this has the size of a 13-sector DOS 3.2 disk, which the 16-sector Disk II cannot read")
	}
	return openVolume(data)
}

func nibTrackLength(size int) int {
	for _, length := range []int{nibTrack, shortNibTrack} {
		if size == StandardTracks*length || size == maxTracks*length {
			return length
		}
	}
	return 0
}

func openVolume(data []byte) (*Image, error) {
	const microFloppy, diskCopyHeader = 1600 * BlockSize, 84
	if len(data) >= microFloppy+diskCopyHeader && hasVolume(data[diskCopyHeader:]) {
		file := bytes.Clone(data) // DiskCopy 4.2, whose checksum a write would spoil
		return &Image{file: file, blocks: file[diskCopyHeader:][:microFloppy], locked: true}, nil
	}
	if !hasVolume(data) && len(data) != microFloppy {
		return nil, ErrNotImage
	}
	if want := int(le.Uint16(data[volumeBlock*BlockSize+totalBlocksAt:])); hasVolume(data) && len(data) < want*BlockSize {
		return nil, fmt.Errorf("the image is cut short: its ProDOS volume has %d blocks, and the file holds %d", want, len(data)/BlockSize)
	}
	m := &Image{file: bytes.Clone(data)}
	m.useBlocks(m.file[:min(len(data)/BlockSize, maxBlocks)*BlockSize])
	return m, nil
}

// openFloppy tries both sector orders, and takes the one in which more of a directory can be followed.
func openFloppy(name string, file, data []byte) *Image {
	inDOS := &Image{file: file, medium: newSectors(data, &dosOrder)}
	inProDOS := &Image{file: file, medium: newSectors(data, &proDOSOrder)}
	lead := inProDOS.plausibility() - inDOS.plausibility()
	if lead > 0 || lead == 0 && strings.EqualFold(path.Ext(name), ".po") {
		return inProDOS.withBootVolume()
	}
	return inDOS.withBootVolume()
}

// withBootVolume gives the sectors the volume number that INIT was given, without which that disk's DOS cannot boot.
// The file has no place for it, but both the catalog and DOS's control block on track 0 have a copy.
func (m *Image) withBootVolume() *Image {
	const inCatalogAt, inControlBlockAt = 0x06, 0xEB
	if !m.DOS33() {
		return m
	}
	table, _ := m.ReadSector(catalogTrack, 0) // DOS33 has read it
	boot, _ := m.ReadSector(0, 1)
	if volume := table[inCatalogAt]; volume != 0 && volume == boot[inControlBlockAt] {
		m.medium.(*sectors).volume = volume
	}
	return m
}

func open2MG(file []byte) (*Image, error) {
	const header, formatAt, flagsAt, blocksAt, startAt, lengthAt = 64, 0x0C, 0x10, 0x14, 0x18, 0x1C
	const inDOSOrder, inProDOSOrder, inNibbles = 0, 1, 2
	const hasVolumeNumber, locked = 1 << 8, 1 << 31
	if len(file) < header {
		return nil, errors.New("the .2mg image ends within its header")
	}
	start, length := uint64(le.Uint32(file[startAt:])), uint64(le.Uint32(file[lengthAt:]))
	if length == 0 {
		length = uint64(le.Uint32(file[blocksAt:])) * BlockSize
	}
	if start == 0 {
		start = header
	}
	if start < header || start+length > uint64(len(file)) {
		return nil, fmt.Errorf("the .2mg image is cut short: its header promises %d bytes from offset %d, and the file has %d", length, start, len(file))
	}
	data, flags := file[start:start+length], le.Uint32(file[flagsAt:])
	m := &Image{file: file, locked: flags&locked != 0}
	switch format := le.Uint32(file[formatAt:]); {
	case format == inDOSOrder && isFloppySize(len(data)):
		m.medium = newSectors(data, &dosOrder)
	case format == inNibbles && nibTrackLength(len(data)) > 0:
		m.medium = &nib{data: data, length: nibTrackLength(len(data))}
	case format <= inProDOSOrder && len(data) > 0 && len(data)%BlockSize == 0 && len(data) <= maxBlocks*BlockSize:
		m.useBlocks(data) // a larger disk has no sector order, whatever the header says
	default:
		return nil, fmt.Errorf("the .2mg image has format %d with %d bytes, which is no disk", format, len(data))
	}
	if s, ok := m.medium.(*sectors); ok && flags&hasVolumeNumber != 0 {
		s.volume = byte(flags)
	}
	return m, nil
}

// New2MG returns a .2mg image with the blocks of a disk.
func New2MG(disk *Image) (*Image, error) {
	const header = 64
	file := make([]byte, header+disk.Blocks()*BlockSize)
	copy(file, "2IMGredy")
	for i, value := range []int{header | 1<<16, 1, 0, disk.Blocks(), header, disk.Blocks() * BlockSize} {
		le.PutUint32(file[8+4*i:], uint32(value))
	}
	for n := range disk.Blocks() {
		if err := disk.ReadBlock(n, file[header+n*BlockSize:][:BlockSize]); err != nil {
			return nil, err
		}
	}
	return open2MG(file)
}

// NewNib returns a .nib image with the tracks of a 5.25-inch disk.
func NewNib(disk *Image) (*Image, error) {
	if disk.Tracks() != StandardTracks && disk.Tracks() != maxTracks {
		return nil, errors.New("a .nib image holds only a 5.25-inch disk")
	}
	file := make([]byte, disk.Tracks()*nibTrack)
	m := &Image{file: file, medium: &nib{data: file, length: nibTrack}}
	for track := range disk.Tracks() {
		if err := m.medium.setBits(track, disk.medium.bits(4*track)); err != nil {
			return nil, err
		}
	}
	return m, nil
}
