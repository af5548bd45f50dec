package differential

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/media/basic"
	"github.com/ready/ready/rom"
	"github.com/ready/ready/tests/sources"
)

const (
	answersInAGame = 25
	thinkingTime   = 2 * time.Minute // after which a game is taken to print for ever
)

// TestGamesMatchTheOriginal plays BASIC Computer Games: one in twenty, or with READY_SEEDS all.
func TestGamesMatchTheOriginal(t *testing.T) {
	games, err := filepath.Glob(filepath.Join(sources.Path(t, "basic-computer-games"), "[0-9][0-9]_*", "*.bas"))
	require.NoError(t, err)
	games = slices.DeleteFunc(games, func(path string) bool { return strings.Contains(path, ".annotated.") }) // prose
	require.NotEmpty(t, games)
	forEachDialect(t, func(t *testing.T, d dialect, original rom.Set) {
		for i, path := range games {
			if i%20 != 0 && os.Getenv("READY_SEEDS") == "" {
				continue
			}
			t.Run(filepath.Base(path), func(t *testing.T) {
				listing, err := os.ReadFile(path)
				require.NoError(t, err)
				if d.Dialect == basic.C64 {
					listing = timerSeed.ReplaceAll(listing, []byte("RND(1)"))
				}
				program, err := basic.Tokenise(d.Dialect, path, listing)
				require.NoError(t, err)
				for seed := range seeds(t, 1) {
					want, endless := d.play(t, original, program, seed)
					got, _ := d.play(t, builtInROMs, program, seed)
					require.NotEmpty(t, want)
					if endless {
						common := min(len(want), len(got))
						require.Greater(t, common, len(want)*3/4)
						want, got = want[:common], got[:common]
					}
					if got != want {
						t.Errorf("seed %d: %s", seed, firstDifference(want, got))
					}
				}
			})
		}
	})
}

var (
	timerSeed = regexp.MustCompile(`RND\(0\)`) // reads the C64's timers, which no two ROMs leave alike
	yesOrNo   = regexp.MustCompile(`YES|Y/N|INSTRUC|RULES|AGAIN|ANOTHER|DO YOU|WOULD YOU`)
)

// play seeds RND, runs a game and answers it. It returns all that was printed.
func (d dialect) play(t *testing.T, roms rom.Set, program *basic.Program, seed uint64) (text string, endless bool) {
	t.Helper()
	m := d.atPrompt(t, roms, program.Image(basic.Start))
	var printed strings.Builder
	m.Connect(machines.Outputs{Text: &printed})
	random := rand.New(rand.NewPCG(seed, 2))
	keys := fmt.Sprintf("X=RND(-%d):RUN", seed)
	for range answersInAGame {
		if !typeAndWait(t, m, keys+"{return}", thinkingTime) {
			return printed.String(), true
		}
		text = printed.String()
		if keys = answer(random, text[max(0, len(text)-60):]); m.Status().Activity == machines.AtPrompt {
			keys = "RUN"
		}
	}
	return text, false
}

func answer(random *rand.Rand, question string) string {
	number := fmt.Sprint(1 + random.IntN(pick(random, 2, 4, 9, 9, 100)))
	switch {
	case strings.Contains(question, "REDO"), strings.Contains(question, "REENTER"):
		return number
	case yesOrNo.MatchString(question):
		return pick(random, "YES", "YES", "Y", "NO", "N", "1", "0")
	case random.IntN(6) == 0:
		return pick(random, "YES", "NO", "A", "E", "S", "H", "NAV", "SRS", "TOR", "0", "123", "2,3")
	}
	return number
}
