package headless

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
)

const tick = 10 * time.Millisecond

// toy starts in a second, takes a key each tick, and then does nothing but report its activity.
type toy struct {
	machines.Machine
	activity machines.Activity
	now      time.Duration
	queued   int
	takenAt  []time.Duration
}

func (m *toy) Info() machines.Info { return machines.Info{Name: "Toy"} }
func (m *toy) Now() time.Duration  { return m.now }

func (m *toy) Run(time.Duration) {
	m.now += tick
	if m.queued > 0 {
		m.queued--
		m.takenAt = append(m.takenAt, m.now)
	}
}

func (m *toy) Status() machines.Status {
	if m.now < time.Second {
		return machines.Status{}
	}
	return machines.Status{Activity: m.activity, Keys: m.queued}
}

func (m *toy) Type(key machines.Key) bool {
	if key.Code == 'é' {
		return false
	}
	m.queued++
	return true
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name     string
		activity machines.Activity
		keys     string
		limit    time.Duration
		ending   Ending
		lasts    time.Duration
	}{
		{name: "at the prompt", activity: machines.AtPrompt, keys: "{a*40}", ending: Finished, lasts: 40 * tick},
		{name: "no key left", activity: machines.WaitingForKey, keys: "a", ending: OutOfKeys, lasts: tick},
		{name: "a last wait runs its course", activity: machines.AtPrompt, keys: "{wait 2}", lasts: 2 * time.Second},
		{name: "a limit outlasts a wait", activity: machines.WaitingForKey, limit: time.Second, ending: TimeUp, lasts: time.Second},
		{name: "the end is final", activity: machines.Ended, keys: "a", limit: time.Second, ending: Finished},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := &toy{activity: c.activity}
			ending, err := Run(t.Context(), m, Options{Keys: TextKeys(c.keys), Limit: c.limit})
			require.NoError(t, err)
			assert.Equal(t, c.ending, ending)
			assert.Equal(t, c.lasts, m.now-time.Second)
		})
	}
}

func TestAWaitCountsFromWhenTheKeyBeforeWasTaken(t *testing.T) {
	m := &toy{activity: machines.AtPrompt}
	_, err := Run(t.Context(), m, Options{Keys: TextKeys("ab{wait 0.5}c")})
	require.NoError(t, err)
	assert.Equal(t, []time.Duration{101 * tick, 102 * tick, 153 * tick}, m.takenAt)
}

func TestMoreKeysAreAskedForUntilTheirEnd(t *testing.T) {
	m, lines := &toy{activity: machines.WaitingForKey}, []string{"ab", "", "c"}
	ending, err := Run(t.Context(), m, Options{MoreKeys: func(bool) (*Keys, error) {
		if len(lines) == 0 {
			return nil, io.EOF
		}
		keys := TextKeys(lines[0])
		lines = lines[1:]
		return keys, nil
	}})
	require.NoError(t, err)
	assert.Equal(t, OutOfKeys, ending)
	assert.Len(t, m.takenAt, 3)
}

func TestRunsThatCannotGoOn(t *testing.T) {
	_, err := Run(t.Context(), &toy{activity: machines.AtPrompt}, Options{Keys: TextKeys("é")})
	assert.EqualError(t, err, `Toy has no key for "é"`)

	_, err = Run(t.Context(), &toy{activity: machines.Starting}, Options{})
	assert.ErrorContains(t, err, "has not reached BASIC")

	ctx, cancel := context.WithCancel(t.Context())
	_, err = Run(ctx, &toy{activity: machines.Running}, Options{AfterSlice: func() error { cancel(); return nil }})
	assert.ErrorIs(t, err, context.Canceled)
}
