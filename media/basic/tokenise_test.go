package basic

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		dialect    Dialect
		line, want string
	}{
		{C64, `PRINT"A";TAB(3)`, "\x99\"A\";\xA33)"},
		{C64, `?A:REMARKABLE PRINT`, "\x99A:\x8FARKABLE PRINT"},
		{C64, `DATA-1,"A:B",*:END`, "\x83-1,\"A:B\",*:\x80"},
		{C64, `pO1,pE(2):gO1:goS1:rE a:reT:reS:nE`, "\x971,\xC2(2):\x891:\x8D1:\x87 A:\x8E:\x8C:\x82"},
		{C64, `pR1:iN1:?tA3)sP4)`, "\x981:\x841:\x99\xA33)\xA64)"},
		{C64, `A={pi}+π↑2`, "A\xB2\xFF\xAA\xFF\xAE2"},
		{C64, `PRINT"UNCLOSED`, "\x99\"UNCLOSED"},
		{Applesoft, `P R I N T 1 2`, "\xBA12"},
		{Applesoft, `IF LE THEN HGR2`, "\xAD\xAAHEN\x90"},
		{Applesoft, `FOR I = A TO ATN(1): HLIN 1,2 AT N`, "\x81I\xD0A\xC1\xE1(1):\x8E1,2\xC5N"},
		{Applesoft, `print "Hi{ctrl-d}"`, "\xBA\"Hi\x04\""},
	} {
		assert.Equal(t, c.want, string(mustTokenise(t, c.dialect, "10 "+c.line).Lines[0].Text), c.line)
	}
}

func TestNamesInBraces(t *testing.T) {
	for want, names := range map[string]string{
		"\x93": "clr|clear|CLR|CLEAR|147|$93|clr/home", "\x13": "home", "\x11": "down|cursor down|crsr down|control-q|control+q",
		"\x91": "up|sh cursor down", "\x1D": "rght|right|cursor right", "\x9D": "left", "\x14": "del|delete", "\x94": "inst|insert|ins|148",
		"\x12": "rvon|reverse on|rvson|rvrs on|RVS|rvs on", "\x92": "rvof|reverse off|rvsoff|rvrs off|OFF|RVOFF",
		"\x90": "blk|black", "\x05": "wht|white", "\x1C": "red|ctrl 3", "\x9F": "cyn|cyan", "\x9C": "pur|purple", "\x1E": "grn|green|ct up arrow",
		"\x1F": "blu|blue", "\x9E": "yel|yellow", "\x81": "orng|orange|C= 1", "\x95": "brn|brown",
		"\x96": "lred|pink|light red|lt. red|LIG.RED|light-red", "\x97": "gry1|dark gray|dark grey|gray1|GREY 1",
		"\x98": "gry2|gray|grey|gray2|GREY 2", "\x99": "lgrn|light green|lt. green|lt green|LIG.GREEN", "\x9A": "lblu|lt. blue|LIG.BLUE",
		"\x9B": "gry3|light gray|light grey|gray3|GREY 3", "\x85": "f1", "\x89": "f2", "\x8C": "f8",
		"\x0E": "swlc|ct n|lower|lower case|CTRL-N", "\x8E": "swuc|upper|142", "\x08": "dish|ct h|switchdisable", "\x09": "ensh|ct i",
		"\x03": "stop|ct c|CTRL-C", "\x0D": "return", "\x8D": "sret", "\x01": "CTRL-A|ct a|$01",
		" ": "space", "\xA0": "SHIFT-SPACE|sh space|$a0", "\x5C": "pound", "\x5E": "up arrow", "\x5F": "arrow left|back arrow",
		"\xFF": "pi|Shift-Arrowup|$ff", "\xB0": "CBM-A|cm a", "\xC1": "SHIFT-A|A|$c1", "\xA1": "cm k", "\xBF": "cm b", "\xA6": "cm +|CBM-+",
		"\xA8": "cm pound", "\xA9": "sh pound", "\xBA": "sh @", "\xC0": "sh asterisk|SHIFT-*", "\xDB": "sh +", "\xDC": "cm -|CBM--",
		"\xDD": "sh -", "\xDF": "cm asterisk", "\x11\x11\x11": "3 down|down*3|down:3|3DOWN|3*down", "\x93\x11\x11": "CLR,2DOWN", "  ": "2 SPACES",
	} {
		for name := range strings.SplitSeq(names, "|") {
			assert.Equal(t, "\x99\""+want, string(mustTokenise(t, C64, `10 PRINT"{`+name+"}").Lines[0].Text), name)
		}
	}
}

func TestCapitalsInStrings(t *testing.T) {
	for listing, want := range map[string]string{
		`10 PRINT"HELLO"`:  "HELLO",
		`10 print"hello"`:  "HELLO",
		`10 print"Hello"`:  "\xC8ELLO",
		`10 print"UCCCI"`:  "\xD5\xC3\xC3\xC3\xC9",
		`10 print"HELLO"`:  "HELLO",
		`10 PRINT"“[<A>]"`: "\x93\xB0",

		`10 PRINT"Hello";CHR$(14)`:                                               "\xC8ELLO",
		";x.prg ==0801==\n10 print\"HELLO\"":                                     "\xC8\xC5\xCC\xCC\xCF",
		"#RetroDevStudio.MetaData.BASIC:2049,BASIC V2,uppercase\n10 PRINT\"Hi\"": "HI",
		"10 PRINT\"A{alpha:alt}A\"":                                              "A\xC1",
	} {
		assert.Equal(t, want, strings.Split(string(mustTokenise(t, C64, listing).Lines[0].Text), `"`)[1], listing)
	}
}

func inUTF16(s string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

func TestSavedFormsGiveTheSameProgram(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	rewrite := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	forms := map[string]func(string) string{
		"CR LF": replace("\n", "\r\n"), "CR": replace("\n", "\r"), "blank lines": replace("\n", "\n\n"),
		"trailing blanks": replace("\n", " \t\n"), "no-break spaces": replace(" ", "\u00a0"), "indented": rewrite(`(?m)^\d`, "  $0"),
		"curly quotes": rewrite(`"([^"]*)"`, "“$1”"), "dashes": replace("-", "–"), "HTML": replace(`"`, "&quot;", ">", "&gt;"),
		"checksums": replace("\n", " <123>\n"), "continuations": rewrite(`:(GOSUB|POKE)`, "\n   :$1"),
		"comments":        rewrite(`(?m)^200`, "' one\n; two\n# three\n!- four\n200"),
		"byte-order mark": func(s string) string { return "\ufeff" + s },
		"UTF-16":          func(s string) string { return inUTF16("\ufeff"+s, false) },
		"bare UTF-16":     func(s string) string { return inUTF16(s, true) },
		"Windows-1252": func(s string) string {
			return replace("“", "\x93", "”", "\x94", " ", "\xA0")(rewrite(`"([^"]*)"`, "“$1”")(s))
		},
		"title":   func(s string) string { return "3D MAZE\nby A. Writer, 1984\n\n" + s + "\nREADY.\n" },
		"session": func(s string) string { return "]LIST\n\n" + s + "\n]" },
		"fenced":  func(s string) string { return "```basic\n" + s + "```\n" },
		"colours": rewrite(`(?m)^\d+`, "\x1b[1;32m$0\x1b[0m"), "accents": replace("SHOTS", "SHO\u0308TS", "WINE", "WÌNE"),
		"Ctrl-Z":     func(s string) string { return s + "\x1a" },
		"40 columns": func(s string) string { return cut(s, 40) },
		"80 columns": func(s string) string { return cut(s, 80) },
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 4 {
		clean := plausible(random)
		for _, d := range []Dialect{C64, Applesoft} {
			want := mustTokenise(t, d, clean).Listing()
			for name, form := range forms {
				require.Equal(t, want, mustTokenise(t, d, form(clean)).Listing(), "%s, %s", d, name)
			}
		}
	}
}

func TestWhatLISTPrintsGivesTheSameProgram(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		p := mustTokenise(t, Applesoft, plausible(random))
		listed := asListed(p)
		require.Equal(t, p.Listing(), mustTokenise(t, Applesoft, listed).Listing(), listed)
		captured := regexp.MustCompile(` +\n`).ReplaceAllString(listed, "\n")
		require.Equal(t, p.Listing(), mustTokenise(t, Applesoft, captured).Listing(), captured)
	}
}

func TestRowsThatAreAndAreNotPieces(t *testing.T) {
	long := `10 PRINT "THIS ROW IS LONG ENOUGH TO HAVE BEEN CUT"`
	for listing, want := range map[string][]uint16{
		"30 END\n10 A=1\n20 B=1\n20":          {10, 30},
		"10 PRINT 1+\n20 SGN\n30 END":         {10, 20, 30},
		long + "+\n20 SGN INT\n30 END":        {10, 20, 30},
		long + "\n20 ,A\n30 END":              {10, 20, 30},
		long + "\n;15 A=(1)\n20 END":          {10, 20},
		long + ":GOTO\n500\n20 END":           {10, 20},
		long + ":POKE 532\n80,0\n20 END":      {10, 20},
		"10 IF A THEN\nPRINT 1\n20 END\nRUN":  {10, 20},
		"10 DATA 1,2,\n300,400\n20 DATA 5\n ": {10, 20},
	} {
		var numbers []uint16
		for _, line := range mustTokenise(t, C64, listing).Lines {
			numbers = append(numbers, line.Number)
		}
		assert.Equal(t, want, numbers, listing)
	}
}

func TestCodeIsNeverDroppedInSilence(t *testing.T) {
	for _, listing := range []string{"l0 PRINT 1\n20 END", "X=1\n20 END", "20 END\n\nPRINT \"X\""} {
		assert.Len(t, mustTokenise(t, C64, listing).Notes, 1, listing)
	}
	assert.Empty(t, mustTokenise(t, C64, "DATA BASE\nFor the C64, by A. Writer\n20 END\nRUN").Notes)
}

func TestALostControlDIsPutBack(t *testing.T) {
	const use = "\n20 PRINT D$;\"OPEN X\""
	assert.True(t, mustTokenise(t, Applesoft, `10 D$=""`+use).SendsDOSCommands())
	assert.False(t, mustTokenise(t, Applesoft, `10 D$="":OLD$=D$`+use+"\n30 D$=A$").SendsDOSCommands())
}

func TestProblemsNameThePlace(t *testing.T) {
	var huge strings.Builder
	for number := range 200 {
		fmt.Fprintf(&huge, "%d REM%s\n", number, strings.Repeat("X", 200))
	}
	for listing, want := range map[string]string{
		"10 END\n20 PRINT\"{clrr}\"":         `x:2:10: "{clrr}" names no C64 character`,
		"10 PRINT\"{clr\"":                   "x:1:10: this { has no }",
		"10 PRINT\"{0}\"":                    "x:1:10: a line cannot hold the code 0",
		"10 PRINT\"日\"":                      "x:1:10: C64 BASIC has no character",
		"10 END\n64000 END":                  "x:2:1: line numbers end at 63999",
		"10 A=1\nPRINT A\n20 END":            `x:2:1: "PRINT A" has no line number`,
		"10 GOTO {:loop}":                    "is for the C64List compiler",
		"PRINT 1":                            "x: no line begins with a number",
		"10 REM" + strings.Repeat("X", 300):  "x:1:1: line 10 takes 301 bytes",
		huge.String():                        "x: the program takes 41202 bytes",
		strings.Repeat("\n", maxListing+1):   "a listing may have",
		strings.Repeat("\n", maxRows+1):      "32769 rows",
		";ready listing 2 C64 BASIC\n10 END": "x:1:1: the header says",
	} {
		_, err := Tokenise(C64, "x", []byte(listing))
		assert.ErrorContains(t, err, want, want)
	}
}

func TestAnySoupOfRowsIsRefusedOrListsAgain(t *testing.T) {
	words := strings.Split("\n|\n|\n\n|\n     |\n10 |\n20  |\n5| |:|\"|;|~|{|}|{down}|{alpha:alt}|[<A>]|REM |DATA|PRINT |pO|A|=|é|“|]|:rem 1|"+strings.Repeat("X", 17), "|")
	random := rand.New(rand.NewPCG(7, 7))
	for round := range 2000 {
		d, listing := Dialect(round%2), "1 "
		for range random.IntN(16) {
			listing += words[random.IntN(len(words))]
		}
		require.NotPanics(t, func() {
			if p, err := Tokenise(d, "x", []byte(listing)); err == nil {
				require.Equal(t, p.Image(Start), mustTokenise(t, d, p.Listing()).Image(Start), listing)
			}
		}, "%q", listing)
	}
}

func FuzzTokenise(f *testing.F) {
	f.Add([]byte("TITLE\n10 PRINT\"{clr}{3 down}A\n   B\":rem 1\n:gO20\n20  REM  [<A>]\n"), false)
	f.Add([]byte(asListed(mustTokenise(f, Applesoft, plausible(rand.New(rand.NewPCG(3, 3))))))[:300], true)
	f.Add([]byte(";ready listing 1 C64 BASIC\n;ready address 1c01\n5\n;ready tail 0000ea\n"), false)
	f.Fuzz(func(t *testing.T, listing []byte, apple bool) {
		d := map[bool]Dialect{true: Applesoft}[apple]
		if p, err := Tokenise(d, "x", listing); err == nil {
			require.Equal(t, p.Image(Start), mustTokenise(t, d, p.Listing()).Image(Start))
		}
	})
}

// BenchmarkTokenise shows that the time for a byte does not grow with the file, whatever it repeats.
func BenchmarkTokenise(b *testing.B) {
	for name, unit := range map[string]string{
		"lines": "10 PRINT \"HELLO\":GOTO 10\n", "pieces": "A+\n", "digits": "1\n", "prose": "Some words here.\n\n", "braces": "{",
		"listed": "10  REM  A\n" + strings.Repeat("     B\n", 200), "colons": ":\n", "sums": "20 A=\n" + strings.Repeat("B+\n", 100),
	} {
		for _, size := range []int{1 << 13, 1 << 16} {
			listing := []byte("10 A=\n" + strings.Repeat(unit, (size-6)/len(unit)))
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					_, _ = Tokenise(C64, "x", listing)
					_, _ = Tokenise(Applesoft, "x", listing)
				}
			})
		}
	}
}
