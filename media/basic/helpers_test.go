package basic

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func mustTokenise(t testing.TB, d Dialect, listing string) *Program {
	t.Helper()
	p, err := Tokenise(d, "test.bas", []byte(listing))
	require.NoError(t, err, listing)
	return p
}

// asListed prints a program as Applesoft's LIST does.
func asListed(p *Program) string {
	var out strings.Builder
	for _, line := range p.Lines {
		row := fmt.Sprintf("%d ", line.Number)
		for _, b := range line.Text {
			if len(row) >= listWidth {
				out.WriteString(row + "\n")
				row = strings.Repeat(" ", listIndent)
			}
			if keyword := Applesoft.Keyword(b); keyword != "" {
				row += " " + keyword + " "
			} else {
				row += string(rune(b))
			}
		}
		out.WriteString(row + "\n")
	}
	return out.String()
}

// cut breaks rows as a screen or a printer of that width does.
func cut(listing string, width int) string {
	var out strings.Builder
	for row := range strings.Lines(listing) {
		for ; len(row) > width+1; row = row[width:] {
			out.WriteString(row[:width] + "\n")
		}
		out.WriteString(row)
	}
	return out.String()
}

// plausible makes a listing of the kind that people wrote, in what both dialects share.
func plausible(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	value := func() string {
		return pick("A", "X1", "12", "3.5", "INT(RND(1)*6)+1", "PEEK(768)", "LEN(N$)-1", "B(I,J)", "(X+Y)/2")
	}
	words := func() string {
		return pick("PRESS ANY KEY", "YOU HAVE 10 SHOTS LEFT", "THE  END", "1984", "A, B: C", "TO GO ON", "*") + pick("", " ", ". READY?")
	}
	statement := func() string {
		return pick(`PRINT "`+words()+`";`+value(), "X="+value(), "GOSUB 1000", "POKE 768,"+value(), "FOR I=1 TO "+value(), "NEXT I",
			`INPUT "`+words()+`";N$`, "IF X>"+value()+" THEN PRINT", "RETURN")
	}
	var out strings.Builder
	for number := 100; number < 400; number += 10 {
		fmt.Fprintf(&out, "%d %s", number, statement())
		for range random.IntN(4) {
			out.WriteString(":" + statement())
		}
		out.WriteString(pick("", "", "", ":REM "+strings.TrimSpace(words()), ":DATA 1,200,-3,RED WINE,44") + "\n")
	}
	return out.String()
}
