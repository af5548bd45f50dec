package appledisk

import (
	"errors"
	"fmt"
	"hash/crc32"
)

const (
	wozHeader   = 12
	wozQuarters = 4 * maxTracks
	wozNoTrack  = 0xFF
	// longestTrack is twice what a drive can write.
	longestTrack = 1 << 17
)

// woz is the medium of .woz: a stream of bits for each quarter track. It is never written to.
type woz struct {
	quarters [wozQuarters]ring
	found    [maxTracks]*[SectorsPerTrack]field
}

func (w *woz) tracks() int {
	tracks := maxTracks
	for tracks > StandardTracks && w.quarters[4*(tracks-1)].count == 0 {
		tracks--
	}
	return tracks
}

func (w *woz) sector(track int, physical byte) []byte {
	if w.found[track] == nil {
		found := findSectors(w.quarters[4*track].nibbles(), track)
		w.found[track] = &found
	}
	return w.found[track][physical].data
}

func (w *woz) bits(quarter int) ring {
	if quarter >= wozQuarters {
		return ring{}
	}
	return w.quarters[quarter]
}

func (w *woz) setSector(int, byte, []byte) {}

func (w *woz) setBits(int, ring) error { return ErrWriteProtected }

func openWOZ(file []byte) (*Image, error) {
	const diskType, bitTime, floppy = 1, 39, 1
	chunks, err := wozChunks(file)
	if err != nil {
		return nil, err
	}
	info, trackMap := chunks["INFO"], chunks["TMAP"]
	switch {
	case len(info) <= bitTime || len(trackMap) < wozQuarters || chunks["TRKS"] == nil:
		return nil, errors.New("the .woz image lacks its INFO, TMAP or TRKS chunk")
	case info[diskType] != floppy:
		return nil, errors.New("the .woz image is of a 3.5-inch disk, which a Disk II cannot read; convert it to .po or .2mg")
	}
	w := &woz{}
	for quarter, index := range trackMap[:wozQuarters] {
		if index == wozNoTrack {
			continue
		}
		var ok bool
		if w.quarters[quarter], ok = wozTrack(file, chunks["TRKS"], int(index)); !ok {
			return nil, fmt.Errorf("the .woz image is damaged: track %g lies outside the file, or is too long", float64(quarter)/4)
		}
	}
	m := &Image{file: file, medium: w, locked: true}
	if info[0] >= 2 && info[bitTime] >= 16 {
		m.bitTime = int(info[bitTime])
	}
	return m, nil
}

func wozChunks(file []byte) (map[string][]byte, error) {
	const chunkHeader = 8
	if len(file) < wozHeader || string(file[4:8]) != "\xFF\n\r\n" {
		return nil, errors.New("the .woz image's header is damaged, as by a transfer as text")
	}
	chunks := map[string][]byte{}
	for rest := file[wozHeader:]; len(rest) >= chunkHeader; {
		id, size := string(rest[:4]), le.Uint32(rest[4:])
		if rest = rest[chunkHeader:]; uint64(size) > uint64(len(rest)) {
			return nil, fmt.Errorf("the .woz image is cut short in its %q chunk", id)
		}
		if id == "INFO" || id == "TMAP" || id == "TRKS" {
			chunks[id] = rest[:size]
		}
		rest = rest[size:]
	}
	if sum := le.Uint32(file[8:]); sum != 0 && sum != crc32.ChecksumIEEE(file[wozHeader:]) {
		return nil, errors.New("the .woz image is damaged: its checksum is wrong")
	}
	return chunks, nil
}

func wozTrack(file, tracks []byte, index int) (ring, bool) {
	if file[3] == '1' {
		const stream, countAt = 6646, 6648
		if len(tracks) < (index+1)*nibTrack {
			return ring{}, false
		}
		track := tracks[index*nibTrack:]
		count := int(le.Uint16(track[countAt:]))
		return ring{track[:stream], count}, count <= 8*stream
	}
	const entrySize = 8
	if len(tracks) < (index+1)*entrySize {
		return ring{}, false
	}
	entry := tracks[index*entrySize:]
	start, count := int(le.Uint16(entry))*BlockSize, le.Uint32(entry[4:])
	if count > longestTrack || start+int(count+7)/8 > len(file) {
		return ring{}, false
	}
	return ring{file[start:][:(count+7)/8], int(count)}, true
}
