package differential

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// author writes random BASIC. Nearly all of it is valid, so that a run gets far, and none of it reads a clock.
//
// It steers clear of the faults that ours does not share, which docs/roms.md lists. So on the Apple no joined string
// is left of a comparison, nothing is collected inside an expression, and no INPUT or CONT starts a line.
// On the C64 a new line follows INPUT# from the keyboard.
type author struct {
	dialect
	*rand.Rand
	line int // the one being written
}

const (
	firstLine, lastLine, lineStep = 100, 290, 10
	subroutines                   = 500
	handler                       = 900
)

func (a *author) of(choices ...string) string { return pick(a.Rand, choices...) }

func (a *author) oneIn(n int) bool { return a.IntN(n) == 0 }

var placeholder = regexp.MustCompile(`<[a-z]+>`)

// fill picks a pattern and replaces each <kind> in it. Depth bounds the nesting.
func (a *author) fill(depth int, patterns ...string) string {
	return placeholder.ReplaceAllStringFunc(a.of(patterns...), func(kind string) string {
		return a.part(strings.Trim(kind, "<>"), depth)
	})
}

func (a *author) part(kind string, depth int) string {
	switch kind {
	case "n":
		return a.numeric(depth - 1)
	case "s":
		return a.text(depth - 1)
	case "left":
		return a.fill(depth, either(a.dialect, "<s>", "MID$(<s>,1)"), "<str>")
	case "small":
		return fmt.Sprint(a.IntN(11))
	case "byte":
		return a.fill(0, "<small>", "<small>", "1+<small>", "2.7", fmt.Sprint(a.IntN(60)), fmt.Sprint(a.IntN(257)))
	case "dot":
		return fmt.Sprint(a.IntN(40))
	case "var":
		return a.fill(0, "A", "B", "C", "X1", "X12", "NN", "K%", "P(<small>)", "Q(1,2)", "Q(2,0)", "R%(<small>)", "I", "Z")
	case "str":
		return a.fill(0, "A$", "B$", "C1$", "S$(<small>)", "T$(1,<small>)")
	case "constant":
		return a.constant()
	case "ahead":
		return fmt.Sprint(min(a.line+lineStep*(1+a.IntN(3)), lastLine+lineStep))
	case "line":
		return fmt.Sprint(firstLine + 5*a.IntN(42))
	case "sub":
		return fmt.Sprint(subroutines + lineStep*a.IntN(3))
	case "relation":
		return a.of("<", ">", "=", "<>", "<=", ">=", "=<", "=>", "><", "< >")
	case "do":
		return a.statement(depth - 1)
	}
	panic(kind)
}

func (a *author) constant() string {
	if a.oneIn(40) {
		return a.of("0", ".", "1E", "1E38", "1.7E38", "3E-39", "32767", "32768", "65535", "999999999", "1E9", ".01", "1 2", "16777217", "4294967295")
	}
	return a.of(
		fmt.Sprint(1+a.IntN(9)), fmt.Sprint(1+a.IntN(9)), fmt.Sprint(a.IntN(1000)),
		fmt.Sprintf("%.2f", a.Float64()*20), fmt.Sprintf(".%d", a.Uint32()), fmt.Sprintf("%dE%d", a.IntN(99), a.IntN(10)-8),
	)
}

func (a *author) numeric(depth int) string {
	if depth <= 0 || a.oneIn(4) {
		return a.fill(0, "<constant>", "<var>")
	}
	return a.fill(depth,
		"<n>+<n>", "<n>-<n>", "<n>*<n>", "<n>/<constant>", "<n>/(1+ABS(<n>))", "(<n>)", "-<n>", "+<n>", "(<n>+<n>)*<n>",
		"ABS(<n>)^.<small>", "<small>^<small>", "(-<small>)^<small>", "2^-<small>", "<n><relation><n>", "(<left><relation><s>)",
		"(<byte> AND <byte>)", "(-<byte> OR <byte>)", "(NOT <byte>)", "(<n>>1 AND NOT <n><2 OR <small>)",
		"INT(<n>)", "SGN(<n>)", "SQR(ABS(<n>))", "LOG(1+ABS(<n>))", "EXP(SIN(<n>)*9)", "SIN(<n>)", "COS(<n>)", "TAN(<n>)", "ATN(<n>)",
		"RND(1)", "RND(-<constant>-1)", "INT(RND(1)*<byte>)", "LEN(<s>)", "VAL(<s>)", `ASC(<s>+"Z")`, "FN F(<n>)", "FNG(<n>)",
		"POS(0)", either(a.dialect, "{pi}", "SCRN(<dot>,<dot>)"), either(a.dialect, "FRE(0)", "POS(0)"), either(a.dialect, "FRE(<s>)", "1"),
		fmt.Sprintf("PEEK(%d)", pick[address](a.Rand, 45, 47, 49, 51, 52, 57, 63, 65)+a.shift), "PEEK(830+<small>)",
	)
}

func (a *author) text(depth int) string {
	if depth <= 0 || a.oneIn(4) {
		return a.fill(0, "<str>", "<str>", `""`, `"AB"`, `"HELLO, THERE: "`, `" -1.5E2X"`, `"<constant>"`, `"TO AND FOR"`, `"  "`)
	}
	return a.fill(depth,
		"<s>+<s>", "<s>+<s>", "(<s>)", "LEFT$(<s>,1+<small>)", "RIGHT$(<s>,1+<small>)", "MID$(<s>,1+<small>)", "MID$(<s>,2,<byte>)",
		"STR$(<n>)", "CHR$(35+<dot>)", "CHR$(<small>+48)",
	)
}

func (a *author) statement(depth int) string {
	switch {
	case depth <= 0 || a.oneIn(3):
		return a.fill(3, "<var>=<n>", "<var>=<n>", "<str>=<s>", "<str>=<s>", "LET <var>=<n>", "PRINT <n>", "PRINT <s>;")
	case a.oneIn(8):
		return a.fill(2, either(a.dialect, c64Statements, appleStatements)...)
	case a.oneIn(40):
		return a.fill(2, riskyStatements...)
	}
	return a.fill(depth,
		"PRINT <n>;<s>,<n>", "?<s>(<n>);", "PRINT", "PRINT TAB(<byte>)<n>SPC(<byte>)<s>", "PRINT ,<n>,", "PRINT<n>\" \"(<n>)",
		"Z=FRE(0)", "K%=-<small>*.1*10", "K%=-<byte>/3*3:PRINT K%",
		"IF <n><relation><n> THEN <do>", "IF <n> THEN <ahead>", "IF <left><relation><s> GOTO <ahead>",
		"FOR I=<small> TO <small>:<do>:NEXT", "FOR J=9 TO <small> STEP -<small>-.5:<do>:NEXT J",
		"FOR L=1 TO 2:FOR M=0 TO 1 STEP .4:<do>:NEXT M,L", "FOR W=1 TO 40:<str>=LEFT$(<s>,30):NEXT",
		"GOSUB <sub>", "ON <small> GOSUB <sub>,<sub>,<sub>", "ON <small> GOTO <ahead>,<ahead>,<ahead>",
		"READ <str>", "READ <str>,<str>", "RESTORE:READ <var>,<var>", "RESTORE", "DATA <constant>,X Y,\"A:B\"",
		"POKE 830+<small>,<byte>", "INPUT <var>", `INPUT "SAY";<str>,<var>`, "<do>::<do>",
	)
}

var (
	riskyStatements = []string{
		"NEXT", "NEXT I", "RETURN", "STOP", "END", "CONT", "FOR I=1 TO 2", "FOR K%=1 TO 2", "FOR A$=1 TO 2", "DIM P(<byte>)",
		"DIM U<small>(<byte>,<small>)", "DIM V$(<n>),Y", "P(<n>)=1", "<var>=<s>", "<str>=<n>", "PRINT <n>/<n>", "PRINT <n>^<n>",
		"PRINT <n> AND <n>", "PRINT NOT <n>", "PRINT LOG(<n>);EXP(<n>)", "PRINT CHR$(<n>)", "PRINT MID$(<s>,<n>,<n>)", "PRINT ASC(<s>)",
		"READ <var>", "GOTO 7", "LIST <line>", "LIST <line>-<line>", "DEF FN F(B)=<n>", "PRINT FN H(1)", "ON <n> GOTO <ahead>",
		"PRINT Q(1)", "REM <do>", "GET <str>",
	}
	c64Statements = []string{
		`PRINT "{up}{right}{rvon}";<s>`, `PRINT "{home}{down*3}";`, "PRINT ST", "GO TO <ahead>", "OPEN 1,3:PRINT#1,<n>,<s>:CLOSE 1",
		"OPEN 2,3:CMD 2,<s>:PRINT <n>:PRINT#2:CLOSE 2", "PRINT:OPEN 3,0:INPUT#3,<str>:CLOSE 3:PRINT", "WAIT 1,1", "SYS 65520:PRINT PEEK(782)",
		`PRINT "{home}{down*4}";:OPEN 4,3:GET#4,<str>,<str>:CLOSE 4`,
	}
	appleStatements = []string{
		"HOME", "VTAB 1+<small>:HTAB <byte>", "INVERSE", "FLASH", "NORMAL", "GR", "TEXT", "COLOR=<byte>:PLOT <dot>,<dot>",
		"HLIN <dot>,<dot> AT <dot>", "VLIN <dot>,<dot> AT <dot>", "TRACE:<do>:NOTRACE", "SPEED=250+<small>/2", "CALL -868",
		"HCOLOR=<small>/2:HPLOT <dot>,<dot> TO <byte>,<dot>", "GOSUB 530", fmt.Sprint("ONERR GOTO ", handler), "POKE 216,0",
	}
)

// mistype sometimes drops, doubles or replaces a character. It leaves alone what could then write anywhere or read a timer.
func (a *author) mistype(text string, rarity int) string {
	if !a.oneIn(rarity) || regexp.MustCompile(`POKE|PEEK|RND|SYS|CALL|WAIT|OPEN|\{`).MatchString(text) {
		return text
	}
	i := a.IntN(len(text))
	return text[:i] + a.of("", "", text[i:i+1]+text[i:i+1], ",", "(", ")", ":", `"`, "$", "%", " ", "=", "E") + text[i+1:]
}

func (a *author) short(limit int, write func() string) string {
	for {
		if text := write(); len(text) <= limit {
			return text
		}
	}
}

// program has a straight main part and subroutines. On the C64 it often has little memory, to keep the collector busy.
func (a *author) program() string {
	var b strings.Builder
	if a.oneIn(2) {
		b.WriteString(either(a.dialect, "1 POKE 56,30:CLR\n", "1 HIMEM:40000\n"))
	}
	b.WriteString(either(a.dialect, `2 PRINT "{clear}";`, "2 HOME:HGR:TEXT:HOME:HCOLOR=0") + ":A=RND(-7)\n")
	b.WriteString(a.fill(2, "3 DIM Q(2,2),T$(1,10):DEF FN F(A)=A*<constant>-B:DEF FN G(X1)=FN F(X1+1)+LEN(A$+B$)\n"))
	b.WriteString(a.fill(0, "4 DATA <constant>, -<constant> ,,\"Q,\" , P Q :DATA 1,2,3,4,5,6,7,8,9\n"))
	for a.line = firstLine; a.line <= lastLine; a.line += lineStep {
		text := a.short(200, func() string { return a.fill(4, "<do>", "<do>:<do>") })
		if mistyped := a.mistype(text, 25); mistyped != text {
			text = ":" + mistyped + ":" // or the listing's reader might take it for a wrapped line
		}
		if strings.Contains(text, "INPUT") || strings.Contains(text, "CONT") {
			text = either(a.dialect, "", ":") + text
		}
		fmt.Fprintf(&b, "%d %s\n", a.line, text)
	}
	fmt.Fprintf(&b, "%d END\n", a.line)
	for i := range 3 {
		fmt.Fprintf(&b, "%d %s:RETURN\n", subroutines+lineStep*i, a.short(200, func() string { return a.statement(0) }))
	}
	if a.name == "apple2" {
		b.WriteString("530 POP:GOTO 300\n")
		fmt.Fprintf(&b, "%d PRINT PEEK(222);\" \";PEEK(218):E=E+1:IF E>3 THEN POKE 216,0:IF E>4 THEN END\n", handler)
		b.WriteString(a.of("910 RESUME\n", "910 CALL -3288:GOTO 280\n", "910 GOTO 250\n"))
	}
	return b.String()
}

// keys are replies, commands and edits. Any of them may meet an INPUT or the prompt.
func (a *author) keys() string {
	var b strings.Builder
	for range 7 {
		a.line = firstLine
		line := a.short(70, func() string {
			return a.fill(3,
				"<constant>", "<constant>", "-<constant>,<constant>", `"A,B" ,5`, "", "X:Y", "CONT", "CONT", "GOTO <line>", "GOTO <ahead>",
				"RUN <ahead>", "<do>", "<do>", either(a.dialect, "<line> <do>", "<line> :<do>"), "<line>", "LIST <line>-<line>", "LIST <line>",
				either(a.dialect, "CLR", "CLEAR"), either(a.dialect, "LIST -<line>", "DEL <line>,<line>"),
			) + " "
		})
		if !strings.Contains(line, "{") {
			b.WriteString(strings.TrimSuffix(a.mistype(line, 6), " ") + "{return}")
		}
	}
	return b.String()
}
