package media

import (
	"bytes"
	"errors"
	"fmt"
)

// Cartridge is a C64 cartridge without bank switching.
type Cartridge struct {
	Low     []byte // 8K at $8000, or nil
	High    []byte // 8K at $A000 or, in Ultimax mode, at $E000; or nil
	Ultimax bool   // GAME is low and EXROM is high; otherwise EXROM is low, and so is GAME if there is a High
}

const romSize = 0x2000

// readCartridge reads a .crt file.
func readCartridge(_ string, data []byte, _ Machine) (*File, error) {
	const header, lengthAt, typeAt, exromAt, gameAt = 0x40, 0x10, 0x16, 0x18, 0x19
	for mark, machine := range map[string]string{"VIC20": "VIC-20", "PLUS4": "Plus/4", "C128": "C128", "CBM2": "CBM-II"} {
		if hasPrefix(data, mark+" CARTRIDGE") {
			return nil, fmt.Errorf("this is a cartridge for the %s, a machine that ready lacks", machine)
		}
	}
	switch {
	case !hasPrefix(data, "C64 CARTRIDGE   "):
		return nil, nil
	case len(data) < header:
		return nil, errors.New("the cartridge file ends within its header")
	case be.Uint16(data[typeAt:]) != 0:
		return nil, fmt.Errorf("the cartridge is of hardware type %d; only plain 8K, 16K and Ultimax cartridges (type 0) work", be.Uint16(data[typeAt:]))
	}
	c := &Cartridge{Ultimax: data[exromAt] != 0 && data[gameAt] == 0}
	start := min(max(uint64(be.Uint32(data[lengthAt:])), header), uint64(len(data))) // some tools write $20
	for rest := data[start:]; hasPrefix(rest, "CHIP"); {
		var err error
		if rest, err = c.readChip(rest); err != nil {
			return nil, err
		}
	}
	if c.Low == nil && c.High == nil {
		return nil, errors.New("the cartridge file holds no ROM")
	}
	if c.High == nil && !c.Ultimax && data[gameAt] == 0 {
		c.High = bytes.Repeat([]byte{0xFF}, romSize) // BASIC is switched out, with nothing in its place
	}
	return &File{Machine: C64, Reason: "it is a C64 cartridge", Cartridge: c}, nil
}

// readChip takes a CHIP packet, and returns what follows it.
func (c *Cartridge) readChip(packet []byte) ([]byte, error) {
	const header, bankAt, addressAt, sizeAt = 0x10, 0x0A, 0x0C, 0x0E
	if len(packet) < header || len(packet) < header+int(be.Uint16(packet[sizeAt:])) {
		return nil, errors.New("the cartridge file is cut short within a ROM")
	}
	address, rom := be.Uint16(packet[addressAt:]), packet[header:][:be.Uint16(packet[sizeAt:])]
	switch {
	case be.Uint16(packet[bankAt:]) != 0 || len(rom) == 0:
		return nil, errors.New("the cartridge has an empty ROM or several banks, which a plain one cannot")
	case address == 0x8000 && len(rom) <= romSize:
		c.Low = mirrored(rom)
	case address == 0x8000 && len(rom) <= 2*romSize:
		c.Low, c.High = mirrored(rom[:romSize]), mirrored(rom[romSize:])
	case (address == 0xA000 || address >= 0xE000) && int(address%romSize)+len(rom) <= romSize:
		c.High, c.Ultimax = mirrored(rom), c.Ultimax || address >= 0xE000
	default:
		return nil, fmt.Errorf("the cartridge has a ROM of %d bytes at $%04X, where the C64 has no place for one", len(rom), address)
	}
	return packet[header+len(rom):], nil
}

// mirrored fills 8K with a smaller ROM, whose upper address lines are not connected.
func mirrored(rom []byte) []byte { return bytes.Repeat(rom, romSize/len(rom)+1)[:romSize] }
