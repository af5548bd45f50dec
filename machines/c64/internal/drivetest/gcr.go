package drivetest

import (
	"bytes"
	"slices"

	"github.com/ready/ready/media/d64"
)

// quintets is the group code for each nibble.
var quintets = []byte{0x0A, 0x0B, 0x12, 0x13, 0x0E, 0x0F, 0x16, 0x17, 0x09, 0x19, 0x1A, 0x1B, 0x0D, 0x1D, 0x1E, 0x15}

const (
	headerMark = 0x08
	dataMark   = 0x07
	syncByte   = 0xFF
	gapByte    = 0x55
)

// trackSizes is the bytes in a turn of the disk, by the number of sectors.
var trackSizes = map[int]int{21: 7692, 19: 7142, 18: 6666, 17: 6250}

func encodeTrack(disk *d64.Image, track byte) (raw []byte) {
	_, id := disk.Label()
	count := d64.Sectors(int(track))
	for sector := range byte(count) {
		data, _ := disk.ReadSector(d64.Place{Track: track, Sector: sector}) // error bytes are not recorded
		var sum byte
		for _, b := range data {
			sum ^= b
		}
		raw = append(raw, bytes.Repeat([]byte{syncByte}, 5)...)
		raw = append(raw, encode([]byte{headerMark, sector ^ track ^ id[1] ^ id[0], sector, track, id[1], id[0], 0x0F, 0x0F})...)
		raw = append(raw, bytes.Repeat([]byte{gapByte}, 9)...)
		raw = append(raw, bytes.Repeat([]byte{syncByte}, 5)...)
		raw = append(raw, encode(slices.Concat([]byte{dataMark}, data, []byte{sum, 0, 0}))...)
		raw = append(raw, bytes.Repeat([]byte{gapByte}, trackSizes[count]*int(sector+1)/count-len(raw))...)
	}
	return raw
}

func encode(plain []byte) (coded []byte) {
	for group := range slices.Chunk(plain, 4) {
		var bits uint64
		for _, b := range group {
			bits = bits<<10 | uint64(quintets[b>>4])<<5 | uint64(quintets[b&0x0F])
		}
		coded = append(coded, byte(bits>>32), byte(bits>>24), byte(bits>>16), byte(bits>>8), byte(bits))
	}
	return coded
}

func decode(coded []byte) (plain []byte) {
	for group := range slices.Chunk(coded, 5) {
		var bits uint64
		for _, b := range group {
			bits = bits<<8 | uint64(b)
		}
		nibble := func(shift int) byte { return byte(bytes.IndexByte(quintets, byte(bits>>shift&0x1F))) & 0x0F }
		for shift := 35; shift > 0; shift -= 10 {
			plain = append(plain, nibble(shift)<<4|nibble(shift-5))
		}
	}
	return plain
}

func decodeTrack(raw []byte, track int) []byte {
	sectors := make([]byte, d64.Sectors(track)*d64.SectorSize)
	turns, sector := slices.Concat(raw, raw), -1
	for i := 2; i+325 < len(turns); i++ {
		if turns[i-2] != syncByte || turns[i-1] != syncByte || turns[i] == syncByte {
			continue
		}
		switch block := decode(turns[i:][:325]); {
		case block[0] == headerMark:
			sector = int(block[2])
		case block[0] == dataMark && sector >= 0 && sector < d64.Sectors(track):
			copy(sectors[sector*d64.SectorSize:], block[1:][:d64.SectorSize])
		}
	}
	return sectors
}
