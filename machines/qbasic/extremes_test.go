package qbasic_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
)

// In these @ stands for a number and ~ for a string.
var templates = strings.Split(strings.ReplaceAll(`SCREEN @|SCREEN @, , @, @|WIDTH @, @|WIDTH 40|WIDTH 80, 43|WIDTH , 60|CLS @|CLS
COLOR @, @|COLOR @|LOCATE @, @, @, @, @|LOCATE 25, 40|VIEW PRINT @ TO @|PRINT ~; @, TAB(@); SPC(@); ~|PRINT USING ~; @; ~|WRITE @, ~
x = SCREEN(@, @, @)|PCOPY @, @|PALETTE @, @|PALETTE USING a%(@)|PSET STEP(@, @), @|LINE (@, @)-(@, @), @, , @|LINE -(@, @), @, BF
LINE (@, @)-STEP(@, @), , B, @|CIRCLE (@, @), @, @, @, @, @|CIRCLE (@, @), @, , , , @|PAINT (@, @), @, @|PAINT (@, @), ~, @|DRAW ~
GET (@, @)-(@, @), a%(@)|PUT (@, @), a%(@), AND|a%(@) = @|VIEW (@, @)-(@, @), @, @|VIEW|WINDOW (@, @)-(@, @)|WINDOW
x = POINT(@, @) + POINT(@) + PMAP(@, @)|DEF SEG = @|DEF SEG = &HA000|DEF SEG = &HB800|DEF SEG = 64|POKE @, @|x = PEEK(@)
DEF SEG = VARSEG(d(@)): POKE VARPTR(d(@)) + @, @|DEF SEG: POKE VARPTR(x) + @, @: POKE SADD(s$) + @, @|REDIM d(@ TO @)|ERASE d
OUT &H3C0 + @, @|OUT &H3D4, @: OUT &H3D5, @|OUT &H3C4, 4: OUT &H3C5, @|OUT &H3CE, @: OUT &H3CF, @|x = INP(&H3C0 + @)|OUT 66, @: OUT 97, @
PLAY "MB" + ~|SOUND @, @ / 9000|KEY @, ~|KEY ON|KEY(@) ON|ON TIMER(@) GOSUB e|ON PLAY(@) GOSUB e|STRIG(@) ON|x = STRIG(@) + STICK(@)
s$ = MID$(~, @, @) + LEFT$(~, @) + STRING$(@, ~) + HEX$(@)|MID$(s$, @, @) = ~|RSET s$ = ~|x = INSTR(@, ~, ~) + VAL(~) + CVS(~)
s$ = MKSMBF$(@) + STR$(CVD(~)) + STR$(CVDMBF(~))|x = @ ^ @ \ @ MOD @ AND @|x = RND(@): RANDOMIZE @|DATE$ = ~|TIME$ = ~|ENVIRON ~
OPEN "F" FOR RANDOM AS @ LEN = @|OPEN "F" FOR BINARY AS @|OPEN "F" FOR INPUT AS @|OPEN ~ FOR APPEND AS @|CLOSE @|FIELD @, @ AS s$
GET @, @, s$|PUT @, @, x|GET @|PUT @|SEEK @, @|INPUT #@, x, s$|LINE INPUT #@, s$|PRINT #@, ~, @|WIDTH #@, @|s$ = INPUT$(@, @)
x = LOC(@) + LOF(@) + EOF(@)|BSAVE "B", @, @|BLOAD "B", @|FILES ~|KILL ~|INPUT s$, x|LINE INPUT s$`, "\n", "|"), "|")

// Whatever its arguments, a statement works or raises a BASIC error, and leaves a state that can be restored.
func TestStatementsWithExtremeArguments(t *testing.T) {
	choices := map[string][]string{
		"@": strings.Fields(`0 0 1 1 1 2 2 3 4 5 7 8 9 12 13 18 24 25 26 40 80 199 255 256 319 640 .5 -1 -3 32767 -32768 65535 1E+30 1E-30`),
		"~": {
			`""`, `"a"`, `"##.#^^^^\ \"`, `"U9 TA45 S255 M+9999,-9999 P1,2"`, `"L64 O6 B+.. N0"`, `"1:2:3"`, `"a=b"`,
			`CHR$(7) + CHR$(9) + CHR$(12) + CHR$(28) + CHR$(31)`, `STRING$(300, 255)`, `"X" + VARPTR$(s$)`, `s$`,
		},
	}
	random, hole := rand.New(rand.NewPCG(5, 6)), regexp.MustCompile(`[@~]`)
	for range 30 {
		source := "DIM a%(400): REDIM d(9): ON ERROR GOTO h\n"
		for range 300 {
			template := templates[random.IntN(len(templates))]
			source += hole.ReplaceAllStringFunc(template, func(h string) string { return choices[h][random.IntN(len(choices[h]))] }) + "\n"
		}
		m := startSource(t, source+"END\nh: RESUME NEXT\ne: RETURN")
		for m.Status().Activity != machines.Ended && m.Now() < time.Minute {
			play(t, m, "{tab*12}{home}{insert}a,1{end}{backspace*99}{esc},{return}", time.Second)
			m.Picture()
			m.Screen()
		}
		require.Nil(t, m.Status().Fault)
		require.NoError(t, m.UnmarshalBinary(save(t, m)))
	}
}
