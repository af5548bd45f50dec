package qbasic_test

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/headless"
	"github.com/ready/ready/machines/qbasic"
	"github.com/ready/ready/tests/sources"
)

var (
	ranks = strings.Fields("ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")
	suits = strings.Fields("SPADE DIAMOND CLUB HEART")
)

type card struct{ rank, suit string }

// pokerTable reads the game's cards off the picture, by comparing it with the game's own files of sprites.
type pokerTable struct {
	*qbasic.Machine
	t       *testing.T
	sprites map[string][]byte
}

const spriteWidth, spriteHeight, aboveHoldSign = 40, 25, 13

func readSprites(t *testing.T, dir string) map[string][]byte {
	sprites := map[string][]byte{}
	for _, name := range slices.Concat(ranks, suits) {
		text, err := os.ReadFile(filepath.Join(dir, name+".TXT"))
		require.NoError(t, err)
		for _, field := range strings.Fields(strings.ReplaceAll(string(text), ",", " ")) {
			colour, err := strconv.Atoi(field)
			require.NoError(t, err)
			sprites[name] = append(sprites[name], byte(colour))
		}
	}
	return sprites
}

// find names the sprite at a place, by some rows. The game lets the sprite above spill into the first.
func (p pokerTable) find(names []string, at image.Point, rows int) string {
	picture := p.Picture()
	var shown []byte
	for y := 1; y < rows; y++ {
		shown = append(shown, picture.Pix[picture.PixOffset(at.X, at.Y+y):][:spriteWidth]...)
	}
	i := slices.IndexFunc(names, func(name string) bool { return slices.Equal(p.sprites[name][spriteWidth:][:len(shown)], shown) })
	require.GreaterOrEqual(p.t, i, 0, "no sprite at %v", at)
	return names[i]
}

func (p pokerTable) hand() (cards [5]card) {
	for i := range cards {
		at := image.Pt(46+47*i, 127)
		cards[i] = card{p.find(ranks, at, spriteHeight), p.find(suits, at.Add(image.Pt(0, spriteHeight)), aboveHoldSign)}
	}
	return cards
}

func (p pokerTable) cash() string { return strings.TrimSpace(p.Screen()[11]) }

func countRanks(cards [5]card) map[string]int {
	counts := map[string]int{}
	for _, c := range cards {
		counts[c.rank]++
	}
	return counts
}

// playHand bets 3, and holds a pair if it is dealt one. It reports whether that came to two pairs.
func (p pokerTable) playHand() bool {
	t := p.t
	require.Equal(t, headless.OutOfKeys, play(t, p.Machine, "x{wait 3}x", 0))
	assert.Equal(t, "100", p.cash())
	play(t, p.Machine, "3{return}", 0)
	assert.Equal(t, "97", p.cash())
	dealt := p.hand()
	if len(countRanks(dealt)) != 4 {
		return false
	}
	play(t, p.Machine, "cvbnm", 0)
	for i, c := range dealt {
		if countRanks(dealt)[c.rank] == 1 {
			play(t, p.Machine, "CVBNM"[i:i+1], 0) // the key again lets the card go
		}
	}
	play(t, p.Machine, "{return}", 0)
	final := p.hand()
	for i, c := range dealt {
		if countRanks(dealt)[c.rank] == 2 {
			assert.Equal(t, c, final[i], "a held card stays")
		} else {
			assert.NotContains(t, dealt, final[i], "any other is replaced")
		}
	}
	if !slices.Equal(slices.Sorted(maps.Values(countRanks(final))), []int{1, 2, 2}) {
		return false
	}
	assert.Equal(t, "103", p.cash())
	assert.Equal(t, "TWO PAIRS!", strings.TrimSpace(p.Screen()[12]))
	require.Equal(t, headless.Finished, play(t, p.Machine, " {backspace}6{return}", 0))
	assert.Nil(t, p.Status().Fault)
	return true
}

func TestAHandOfPoker(t *testing.T) {
	dir := sources.Path(t, "qbasic-poker")
	unixCopy := t.TempDir()
	files, err := filepath.Glob(filepath.Join(dir, "*.[BT][AX][ST]"))
	require.NoError(t, err)
	for _, path := range files {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		name := filepath.Join(unixCopy, filepath.Base(path))
		require.NoError(t, os.WriteFile(name, []byte(strings.ReplaceAll(string(text), "\r", "")), 0o666))
	}
	sprites, clock := readSprites(t, dir), time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	playIn := func(dir string) bool {
		source, err := os.ReadFile(filepath.Join(dir, "POKE.BAS"))
		require.NoError(t, err)
		return pokerTable{start(t, qbasic.Config{Source: source, Dir: dir, Clock: clock}), t, sprites}.playHand()
	}
	for tries := 0; !playIn(dir); tries++ { // the time of day shuffles the cards
		require.Less(t, tries, 100)
		clock = clock.Add(time.Minute)
	}
	assert.True(t, playIn(unixCopy), "with LF line ends")
}

func TestPokerDealsToARisingTune(t *testing.T) {
	m := startFile(t, sources.Path(t, "qbasic-poker/POKE.BAS"))
	play(t, m, "x{wait 3}x", 0)
	m.Run(time.Second)
	m.Connect(machines.Outputs{Sound: true})
	play(t, m, "3{return}", 12*time.Second)
	assert.Regexp(t, `^300 Hz 0.2[78] s, 400 Hz 0.2[78] s(, 500 Hz 0.2[78] s){5}$`, // five ticks each
		tones(m.Sound(), 100))
}

const samples = "qbasic-samples/QBasic/original-samples/"

// timeIn measures a run from the first line that has some text to the first that has another.
func timeIn(m *qbasic.Machine, run func(), first, last string) (spent time.Duration) {
	began := time.Duration(-1)
	m.Watch(func(p qbasic.Place) bool {
		switch line, _ := m.Line(p.Line); {
		case began < 0 && strings.Contains(line, first):
			began = m.Now()
		case began >= 0 && strings.Contains(line, last):
			spent = m.Now() - began
			m.Watch(nil)
		}
		return false
	})
	run()
	return spent
}

func TestGorillaThrowsAtAPaceToFollow(t *testing.T) {
	m := startFile(t, sources.Path(t, samples+"GORILLA.BAS"))
	play(t, m, "{wait 1} Ann{return}Bo{return}{return}{return}{wait 1}p{wait 5}", 0)
	require.Contains(t, screen(m), "Angle:")
	flight := timeIn(m, func() { play(t, m, "80{return}60{return}", 20*time.Second) }, "InitXVel# =", "PlotShot = ")
	assert.Nil(t, m.Status().Fault)
	assert.InDelta(t, 6, flight.Seconds(), 4)
}

func TestNibblesCrawlsAtAPaceToFollow(t *testing.T) {
	for minute := range 3 { // it divides by a difference of TIMER, at whatever point of a tick it starts
		t.Run(fmt.Sprint(minute), func(t *testing.T) {
			source, err := os.ReadFile(sources.Path(t, samples+"NIBBLES.BAS"))
			require.NoError(t, err)
			m := start(t, qbasic.Config{Source: source, Clock: time.Date(2000, 1, 1, 0, minute, 0, 0, time.UTC)})
			play(t, m, "{wait 5} 1{return}1{return}n{return}c{return}", 0)
			require.Contains(t, screen(m), "Push Space")
			crawl := timeIn(m, func() { play(t, m, " ", 6*time.Second) }, "FOR a# = 1 TO curSpeed", "playerDied = TRUE")
			assert.Nil(t, m.Status().Fault)
			assert.InDelta(t, 3, crawl.Seconds(), 1.5, "30 steps to the wall")
		})
	}
}
