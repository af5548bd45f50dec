package c64

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var writeFixture = flag.Bool("write-fixture", false, "save the fixture of the present version, which must not have been released")

// frameCounter needs no system ROM. It shows a sprite and a red border, and counts frames in $02 by interrupts.
func frameCounter(t *testing.T) Config {
	high := make([]byte, blockSize)
	copy(high, assemble(t, 0xF000, `JMP start
		INC $02 | ASL $D019 | RTI
		start: LDA #$02 | STA $D020 | LDA #$1B | STA $D011 | LDA #$08 | STA $D016 | LDA #$80 | STA $D012
		LDA #$64 | STA $D000 | STA $D001 | LDA #$07 | STA $D027 | LDA #$05 | STA $03F8
		LDA #$01 | STA $D015 | STA $D019 | STA $D01A | CLI
		halt: JMP halt`))
	copy(high[0xFFC:], "\x00\xF0\x03\xF0")
	return Config{Cartridge: &Cartridge{High: high, Ultimax: true}}
}

func TestEveryVersionOfTheStateLoads(t *testing.T) {
	fixture := func(version int) string { return filepath.Join("testdata", fmt.Sprintf("version%d.state.gz", version)) }
	if *writeFixture {
		m := switchOn(t, frameCounter(t))
		m.Connect(everything)
		runFor(m, time.Second)
		saved, err := m.MarshalBinary()
		require.NoError(t, err)
		var file bytes.Buffer
		packer := gzip.NewWriter(&file)
		_, err = packer.Write(saved)
		require.NoError(t, err)
		require.NoError(t, packer.Close())
		require.NoError(t, os.WriteFile(fixture(format.Version), file.Bytes(), 0o644))
	}
	for version := 1; version <= format.Version; version++ {
		file, err := os.ReadFile(fixture(version))
		require.NoError(t, err)
		unpacker, err := gzip.NewReader(bytes.NewReader(file))
		require.NoError(t, err)
		saved, err := io.ReadAll(unpacker)
		require.NoError(t, err)

		m := switchOn(t, Config{})
		m.Connect(everything)
		require.NoError(t, m.UnmarshalBinary(saved), "before a release, -write-fixture renews it")
		assert.EqualValues(t, 50, m.Memory()[2])
		runFor(m, time.Second)
		assert.EqualValues(t, 100, m.Memory()[2])
		assert.Equal(t, []byte{2, 7}, []byte{m.Picture().ColorIndexAt(0, 0), m.Picture().ColorIndexAt(110, 90)})
	}
}
