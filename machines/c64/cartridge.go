package c64

import "fmt"

// Cartridge is ROM in the expansion port, with no switching of banks. Each chip has 8K, or 4K that shows twice.
type Cartridge struct {
	// Low, if not empty, shows at $8000.
	Low []byte
	// High, if not empty, shows at $A000 in place of BASIC.
	High []byte
	// Ultimax puts High at $E000 in place of the KERNAL, and leaves 4K of RAM.
	Ultimax bool
}

const romSize = 0x2000

// wholeChip returns a copy that fills 8K, or nil for no chip.
func wholeChip(image []byte) ([]byte, error) {
	switch len(image) {
	case 0:
		return nil, nil
	case romSize / 2, romSize:
		chip := make([]byte, romSize)
		copy(chip[copy(chip, image):], image)
		return chip, nil
	}
	return nil, fmt.Errorf("the cartridge has a ROM of %d bytes, where 4,096 or 8,192 fit", len(image))
}
