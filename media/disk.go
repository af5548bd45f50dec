package media

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/ready/ready/media/appledisk"
	"github.com/ready/ready/media/d64"
	"github.com/ready/ready/media/internal/text"
)

// readDisk reads a disk image. Most have no mark, only a size, which a long listing can have by chance.
func readDisk(name string, data []byte, _ Machine) (*File, error) {
	const sample = 1 << 17 // reaches the directory of either machine
	const d81, d81Header = 819200, 0x61800
	if source, _ := text.Decode(data[:min(len(data), sample)]); !text.Binary(source) && strings.Count(source, "\n") > 100 {
		return nil, nil
	}
	if len(data) >= d81 && hasPrefix(data[d81Header:], "\x28\x03D") {
		return nil, errors.New("this is a .d81 image of a 1581's disk, which the 1541 cannot read; copy its files to a .d64")
	}
	apple, err := appledisk.Open(name, data)
	if err == nil {
		return &File{Machine: Apple2, Reason: "it is an Apple II disk", AppleDisk: apple}, nil
	}
	if !errors.Is(err, appledisk.ErrNotImage) {
		return nil, err
	}
	if disk, err := d64.Open(data); err == nil {
		return &File{Machine: C64, Reason: "it is a 1541 disk", D64: disk}, nil
	}
	return nil, damagedDisk(name, data)
}

// damagedDisk explains a file that begins as a disk image does and has the wrong size. For others it returns nil.
func damagedDisk(name string, data []byte) error {
	const bam, vtoc, d71 = 0x16500, 0x11000, 349696
	has := func(offset int, content string) bool { return hasPrefix(data[min(offset, len(data)):], content) }
	switch {
	case has(bam, "\x12\x01A") && (len(data) == d71 || len(data) == d71+d71/d64.SectorSize):
		return errors.New("this is a .d71 image of a 1571's disk, which the 1541 cannot read; copy its files to a .d64")
	case has(bam, "\x12\x01A"):
		return wrongSize(".d64", data)
	case has(vtoc+1, "\x11\x0F\x03"):
		return wrongSize(".dsk", data)
	}
	return nil
}

var usualSizes = map[string]int{".d64": 174848, ".dsk": 143360, ".do": 143360, ".po": 143360, ".nib": 232960}

func wrongSize(ending string, data []byte) error {
	return fmt.Errorf("the disk image is cut short or damaged: it has %d bytes, and a %s usually has %d", len(data), ending, usualSizes[ending])
}

// namedAsDisk explains a binary file that nothing could read, if its name says what it should have been.
func namedAsDisk(name string, data []byte) error {
	if ending := strings.ToLower(path.Ext(name)); usualSizes[ending] != 0 {
		return wrongSize(ending, data)
	}
	return nil
}
