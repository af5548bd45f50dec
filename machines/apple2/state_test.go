package apple2

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/internal/soundtest"
	"github.com/ready/ready/media/appledisk"
)

// restless draws, beeps, reads the paddles and the keyboard, and writes to the language card, until it fails.
const restless = `10 HGR:HCOLOR=3:X=PEEK(49281)+PEEK(49281)
20 FOR I=1 TO 30:HPLOT I,PDL(0) TO RND(1)*279,RND(1)*159:PRINT I;PEEK(49152):POKE 49168,0
30 POKE 53248+I,I:X=PEEK(49200):NEXT:PRINT 1/0`

func save(t testing.TB, m *Machine) []byte {
	t.Helper()
	data, err := m.MarshalBinary()
	require.NoError(t, err)
	return data
}

// requireRestoresAtAnyTime hands the state to a new machine again and again, and compares it with an unbroken run.
func requireRestoresAtAnyTime(t *testing.T, unbroken *Machine, blank func() Config, steps int) {
	t.Helper()
	unbroken.Connect(everything)
	data := save(t, unbroken)
	for step := range steps {
		restored := newMachine(t, blank())
		require.NoError(t, restored.UnmarshalBinary(data))
		restored.Connect(everything)
		require.Equal(t, unbroken.Status(), restored.Status(), "step %d", step)

		length := time.Duration(40+step*7%90) * time.Millisecond
		require.True(t, slices.Equal(soundtest.Record(unbroken, length), soundtest.Record(restored, length)), "step %d", step)
		require.True(t, slices.Equal(unbroken.Picture().Pix, restored.Picture().Pix), "step %d", step)
		data = save(t, restored)
		require.True(t, slices.Equal(save(t, unbroken), data), "step %d", step)
	}
}

func TestARestoredMachineRunsOnAsIfUnbroken(t *testing.T) {
	m := newMachine(t, withListing(t, restless))
	m.SetJoystick(0, machines.Joystick{X: -30})
	for _, key := range "ABC" {
		m.Type(machines.Key{Code: machines.KeyCode(key)})
	}
	requireRestoresAtAnyTime(t, m, func() Config { return Config{} }, 60)
	assert.Equal(t, &machines.Fault{Message: "DIVISION BY ZERO ERROR", Line: 30}, m.Status().Fault)
}

func TestABootIsRestoredInMidRead(t *testing.T) {
	for name, greeting := range map[string]string{"dos33.dsk": "DOS VERSION 3.3", "ProDOS_2_4_3.po": "BASIC.SYSTEM"} {
		disks := func() Config { return Config{Disks: [2]*appledisk.Image{publicDisk(t, name)}} }
		config := disks()
		config.Boot = true
		m := newMachine(t, config)
		requireRestoresAtAnyTime(t, m, disks, 40)
		play(t, m, "")
		assert.Contains(t, screenOf(m), greeting)
	}
}

func TestADamagedStateIsRefusedOrHarmless(t *testing.T) {
	m := newMachine(t, withListing(t, restless))
	m.Connect(everything)
	runFor(m, time.Second)
	good := save(t, m)
	require.Error(t, m.UnmarshalBinary(good[:len(good)/2]))
	require.True(t, slices.Equal(good, save(t, m)))

	// The processor comes before the bulk of memory, and the small parts after it.
	const head, tail = 130, 1100
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		bad := slices.Clone(good[:len(good)-crc32.Size])
		bad[(len(bad)-tail+random.IntN(tail+head))%len(bad)] = byte(random.Uint32())
		if m.UnmarshalBinary(binary.LittleEndian.AppendUint32(bad, crc32.ChecksumIEEE(bad))) == nil {
			m.Run(20 * time.Millisecond)
			m.Picture()
			require.Less(t, len(m.Sound()), machines.SampleRate)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	m := newMachine(t, withListing(t, "10 HGR:HCOLOR=3\n20 HPLOT RND(1)*279,9:PRINT PEEK(49200);PEEK(49152):GOTO 20"))
	m.Connect(everything)
	second := func() {
		for range 60 {
			m.Run(m.Info().FramePeriod)
			m.Picture()
			m.Sound()
			m.Status()
		}
	}
	second()
	second()
	assert.Zero(t, testing.AllocsPerRun(3, second))
}
