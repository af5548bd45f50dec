package apple2

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/headless"
	"github.com/ready/ready/rom"
	"github.com/ready/ready/tests/sources"
)

func resource(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(sources.Path(t, "izapple2/resources/"+name))
	require.NoError(t, err)
	return data
}

// originalROMs is Apple's firmware, to be run as a black box.
func originalROMs(t testing.TB) (set rom.Set) {
	t.Helper()
	require.NoError(t, set.Add(resource(t, "Apple2_Plus.rom")))
	require.NoError(t, set.Add(resource(t, "Apple Disk II 16 Sector Interface Card ROM P5 - 341-0027.bin")))
	return set
}

// onBothROMs runs a test on the built-in firmware and on the original.
func onBothROMs(t *testing.T, test func(*testing.T, rom.Set)) {
	t.Helper()
	t.Run("built-in", func(t *testing.T) { test(t, rom.Set{}) })
	t.Run("original", func(t *testing.T) { test(t, originalROMs(t)) })
}

func newMachine(t testing.TB, config Config) *Machine {
	t.Helper()
	m, err := New(config)
	require.NoError(t, err)
	return m
}

// play types keys until they are used up and the machine is idle, and returns what it printed.
func play(t testing.TB, m *Machine, keys string) string {
	t.Helper()
	var text strings.Builder
	outputs := m.outputs
	outputs.Text = &text
	m.Connect(outputs)
	script, err := headless.ParseKeys(keys)
	require.NoError(t, err)
	end := m.Now() + 5*time.Minute
	_, err = headless.Run(t.Context(), m, headless.Options{Keys: script, AfterSlice: func() error {
		require.Less(t, m.Now(), end, "still busy, with this screen:\n%s", screenOf(m))
		return nil
	}})
	require.NoError(t, err)
	return text.String()
}

func runFor(m machines.Machine, length time.Duration) {
	for end := m.Now() + length; m.Now() < end; {
		m.Run(end - m.Now())
	}
}

func screenOf(m *Machine) string { return strings.TrimSpace(strings.Join(m.Screen(), "\n")) }
