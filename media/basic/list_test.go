package basic

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestListingsAreReadable(t *testing.T) {
	for d, listings := range map[Dialect][]string{
		C64:       {"10 PRINT\"{clear}{down*3}HI{shift-a}{cbm-k}\";{pi}\n", "10 printchr$(14)\"Hello\"\n"},
		Applesoft: {"10 IF A>LEN(B$) THEN PRINT \"{ctrl-d}CATALOG\": END\n"},
	} {
		for _, listing := range listings {
			assert.Equal(t, listing, mustTokenise(t, d, listing).Listing())
		}
	}
}

func TestEveryByteSurvivesAListing(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	const likely = " \"\":{}[]<>AaTONREM?1$\x83\x8F\xB2\xC5\xFF"
	for round := range 300 {
		p := &Program{Dialect: Dialect(round % 2)}
		for number := range 1 + random.IntN(4) {
			line := Line{Number: uint16(10 * number)}
			if round%5 == 0 {
				line.Number = uint16(random.Uint32())
			}
			for range random.IntN(1 << random.IntN(9)) {
				line.Text = append(line.Text, []byte{byte(1 + random.IntN(255)), likely[random.IntN(len(likely))]}[random.IntN(2)])
			}
			p.Lines = append(p.Lines, line)
		}
		require.Equal(t, p.Image(Start), mustTokenise(t, p.Dialect, p.Listing()).Image(Start), p.Listing())
	}
}

// The fixture is what people may have stored. It must never change.
func TestVersion1OfTheExactFormOpens(t *testing.T) {
	listing, err := os.ReadFile("testdata/exact-1.bas")
	require.NoError(t, err)
	p := mustTokenise(t, C64, string(listing))
	assert.EqualValues(t, 0x1C01, p.Origin)
	assert.Equal(t, "\x0A\x1C\xFF\xFF\x99\"\xC8I\x00\x0F\x1C\x05\x00\x00\x00\x00\xEA\x60", string(p.Image(p.Origin)))
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x0A\x08\x0A\x00\x99\"HI\x00\x00\x00\xEA"), false)
	f.Fuzz(func(t *testing.T, image []byte, apple bool) {
		p := Decode(map[bool]Dialect{true: Applesoft}[apple], image[:min(len(image), 0xC000)])
		require.Equal(t, p.Image(Start), mustTokenise(t, p.Dialect, p.Listing()).Image(Start))
	})
}
