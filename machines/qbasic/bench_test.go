package qbasic_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/qbasic"
	"github.com/ready/ready/tests/sources"
)

func BenchmarkPrograms(b *testing.B) {
	for _, name := range []string{"calls", "mandelbrot", "sieve", "strings"} {
		b.Run(name, func(b *testing.B) {
			source := caseProgram(b, cases+"bench-"+name+".txtar")
			for b.Loop() {
				m := start(b, qbasic.Config{Source: source})
				play(b, m, "", 0)
				require.Contains(b, screen(m), "checksum")
			}
		})
	}
}

func BenchmarkStartPoker(b *testing.B) {
	path := sources.Path(b, "qbasic-poker/POKE.BAS")
	for b.Loop() {
		startFile(b, path).Run(time.Nanosecond)
	}
}

// BenchmarkGrowth shows that ten times the source, the data or the keys cost about ten times as much.
func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{2_000, 20_000} {
		var source strings.Builder
		for i := range n {
			fmt.Fprintf(&source, "%d IF v%d > 1 THEN GOTO %d ELSE s%[1]d \"%[1]d\"\nSUB s%[1]d (a$): DATA 1: END SUB\n", i, i, i/2)
		}
		b.Run(fmt.Sprint("source/", n), func(b *testing.B) {
			for b.Loop() {
				require.Empty(b, qbasic.Check("", []byte(source.String())))
			}
		})
		b.Run(fmt.Sprint("data/", n), func(b *testing.B) {
			dir := b.TempDir()
			require.NoError(b, os.WriteFile(dir+"/D", []byte(strings.Repeat("1, 2.5, 3\n", 10*n)), 0o666))
			for b.Loop() {
				play(b, start(b, qbasic.Config{Source: []byte(`OPEN "D" FOR INPUT AS 1: DO: INPUT #1, x: LOOP UNTIL EOF(1)`), Dir: dir}), "", 0)
			}
		})
		b.Run(fmt.Sprint("keys/", n), func(b *testing.B) {
			for b.Loop() {
				play(b, startSource(b, "DO: LINE INPUT a$: LOOP"), strings.Repeat("some text{return}", n), 0)
			}
		})
	}
}

const animation = `SCREEN 13: DIM s%(600): CIRCLE (16, 16), 15, 4: GET (0, 0)-(31, 31), s%: PLAY "MB"
DO: x = (x + 1) MOD 280: PUT (x, 50), s%: LINE (x, 0)-(0, 199), x: PAINT (300, 5), x AND 15, 99
LOCATE 1, 1: PRINT USING "###.#"; x / 3; : PRINT STR$(x) + INKEY$: DRAW "U5 R5": SOUND 440, .2: WAIT &H3DA, 8: LOOP`

func startAnimation(t testing.TB) (m *qbasic.Machine, frame func()) {
	m = startSource(t, animation)
	m.Connect(machines.Outputs{Picture: true, Sound: true})
	return m, func() {
		m.Run(m.Info().FramePeriod)
		m.Picture()
		m.Sound()
	}
}

func BenchmarkFrame(b *testing.B) {
	_, frame := startAnimation(b)
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
}

func BenchmarkSnapshot(b *testing.B) {
	m, frame := startAnimation(b)
	for range 10 {
		frame()
	}
	for b.Loop() {
		save(b, m)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	m, frame := startAnimation(t)
	frames := func() {
		for range 300 {
			frame()
		}
	}
	frames()
	require.Zero(t, testing.AllocsPerRun(1, frames))
	require.Equal(t, machines.Running, m.Status().Activity)
}
