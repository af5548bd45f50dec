package c64

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
)

func TestRestoredWhileStartingAndTyping(t *testing.T) {
	config := withListing(t, "10 INPUT A$:PRINT A$A$:GET A$:IF A$=\"\" THEN FOO")
	unbroken, broken := switchOn(t, config), switchOn(t, config)
	for _, code := range []machines.KeyCode{'A', '?', machines.KeyReturn} {
		unbroken.Type(machines.Key{Code: code})
		broken.Type(machines.Key{Code: code})
	}
	for unbroken.Status().Activity != machines.AtPrompt {
		runFor(unbroken, frame)
		runFor(broken, frame)
		broken = restored(t, broken, machines.Outputs{})
		require.Equal(t, unbroken.Status(), broken.Status())
	}
	requireSameRun(t, unbroken, broken)
	assert.Contains(t, broken.Screen(), "A?A?")
	assert.NotNil(t, broken.Status().Fault)
}

func TestStateHoldsNoROM(t *testing.T) {
	m := atPrompt(t)
	saved, err := m.MarshalBinary()
	require.NoError(t, err)
	for _, image := range [][]byte{m.memory.basic, m.memory.kernal, m.memory.characters} {
		assert.False(t, bytes.Contains(saved, image[0x100:0x120]))
	}
}

func TestStateOfTheOtherStandardIsRefused(t *testing.T) {
	saved, err := switchOn(t, Config{NTSC: true}).MarshalBinary()
	require.NoError(t, err)
	m := atPrompt(t)
	assert.EqualError(t, m.UnmarshalBinary(saved), "the snapshot is of a C64 for the other television system")
	text, _ := play(t, m, "?1{return}")
	assert.Equal(t, " 1\n", text)
}

// TestAlteredStateIsRefusedOrRuns changes the chips' part of a state, and makes its checksum right again.
func TestAlteredStateIsRefusedOrRuns(t *testing.T) {
	m := switchOn(t, withCodeFile(t, "multiplexer.s"))
	runFor(m, 3*time.Second+5*time.Millisecond)
	saved, err := m.MarshalBinary()
	require.NoError(t, err)
	m.Connect(everything)
	r, body, refused := rand.New(rand.NewPCG(6, 4)), saved[:len(saved)-4], 0
	for at := memorySize + romSize; at < len(body); at++ {
		altered := bytes.Clone(body)
		altered[at] ^= 1 << r.IntN(7)
		if m.UnmarshalBinary(binary.LittleEndian.AppendUint32(altered, crc32.ChecksumIEEE(altered))) != nil {
			refused++
		}
		before := m.Now()
		runFor(m, time.Millisecond)
		require.Less(t, m.Now()-before, time.Second, "byte %d", at)
	}
	assert.Positive(t, refused)
}

func TestNoAllocationInAFrame(t *testing.T) {
	for _, config := range []Config{withListing(t, "10 PRINT I:I=I+1:GET A$:GOTO 10"), withCodeFile(t, "multiplexer.s")} {
		m := switchOn(t, config)
		m.Connect(everything)
		for m.Now() < 4*time.Second {
			runFrame(m)
		}
		assert.Zero(t, testing.AllocsPerRun(50, func() {
			runFrame(m)
			m.Status()
		}))
	}
}
