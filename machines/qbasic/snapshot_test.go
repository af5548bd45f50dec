package qbasic_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/qbasic"
)

func startBusy(t testing.TB, dir string) *qbasic.Machine {
	source, err := os.ReadFile("testdata/busy.bas")
	require.NoError(t, err)
	m := start(t, qbasic.Config{Name: "BUSY.BAS", Source: source, Dir: dir})
	for _, code := range []machines.KeyCode{'A', 'n', 'n', machines.KeyReturn, machines.KeyF1, 'x', 'y'} {
		m.Type(machines.Key{Code: code})
	}
	return m
}

// finish runs to the end in steps, and returns the sound and the last state. The function gives each step's length,
// and the machine to take it.
func finish(t *testing.T, m *qbasic.Machine, step func(*qbasic.Machine) (*qbasic.Machine, time.Duration)) ([]int16, []byte) {
	var sound []int16
	for m.Status().Activity != machines.Ended {
		require.Less(t, m.Now(), time.Minute)
		var limit time.Duration
		m, limit = step(m)
		m.Connect(machines.Outputs{Sound: true})
		m.Run(limit)
		sound = append(sound, m.Sound()...)
	}
	require.Nil(t, m.Status().Fault)
	return sound, save(t, m)
}

func TestARunIsTheSameHoweverItIsCut(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	someTime := func() time.Duration { return time.Duration(random.Int64N(int64(time.Second) >> random.IntN(20))) }
	sound, state := finish(t, startBusy(t, dir), func(m *qbasic.Machine) (*qbasic.Machine, time.Duration) { return m, time.Minute })
	for name, step := range map[string]func(*qbasic.Machine) (*qbasic.Machine, time.Duration){
		"in short steps": func(m *qbasic.Machine) (*qbasic.Machine, time.Duration) { return m, someTime() / 100 },
		"watched": func(m *qbasic.Machine) (*qbasic.Machine, time.Duration) {
			m.Watch(func(qbasic.Place) bool { return random.IntN(50) == 0 })
			return m, time.Minute
		},
		"restored": func(m *qbasic.Machine) (*qbasic.Machine, time.Duration) {
			restored := start(t, qbasic.Config{Dir: dir, Pace: 3})
			require.NoError(t, restored.UnmarshalBinary(save(t, m)))
			return restored, someTime()
		},
		"rewound": func(m *qbasic.Machine) (*qbasic.Machine, time.Duration) {
			earlier := save(t, m)
			if m.Now() > time.Second { // the file has been written
				m.Connect(machines.Outputs{})
				m.Run(time.Second)
			}
			require.NoError(t, m.UnmarshalBinary(earlier))
			return m, someTime()
		},
	} {
		require.NoError(t, os.Remove(filepath.Join(dir, "NUMBERS")))
		gotSound, gotState := finish(t, startBusy(t, dir), step)
		assert.True(t, assert.ObjectsAreEqual(sound, gotSound), "the sound, %s", name)
		assert.True(t, bytes.Equal(state, gotState), "the state, %s", name)
	}
}

// The fixture is busy.bas after a second. Every later release must carry on from it.
func TestTheFirstVersionOpens(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.state.gz")
	require.NoError(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(file))
	require.NoError(t, err)
	state, err := io.ReadAll(reader)
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "NUMBERS"), bytes.Repeat([]byte("0.0,"), 200), 0o666))
	m := start(t, qbasic.Config{Dir: dir})
	require.NoError(t, m.UnmarshalBinary(state))
	play(t, m, "", 0)
	assert.Nil(t, m.Status().Fault)
	assert.Regexp(t, `^nnA 0\.00 +\d+ 12 `, m.Screen()[21])
}

func TestADamagedSnapshotIsRefusedOrHarmless(t *testing.T) {
	const tail = 3000 // where the variables and the devices are
	dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 4))
	m := startBusy(t, dir)
	play(t, m, "", time.Second)
	good := save(t, m)
	require.Error(t, m.UnmarshalBinary(good[:len(good)/2]))
	require.Equal(t, good, save(t, m))
	for range 200 {
		body := bytes.Clone(good[:len(good)-crc32.Size])
		body[len(body)-1-random.IntN(tail)] = byte(random.Uint32())
		if m.UnmarshalBinary(binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))) == nil {
			assert.NotPanics(t, func() {
				m.Run(200 * time.Millisecond)
				m.Picture()
				m.Screen()
				m.Variables(3)
			})
		}
	}
}
