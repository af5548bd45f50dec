package differential

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/rom"
)

// The C64's addresses; see dialect.shift.
const (
	programStart   address = 43
	variablesStart address = 45
	arraysStart    address = 47
	arraysEnd      address = 49
	stringsStart   address = 51
)

// outcome describes all that a listing leaves, before and after the keys. It returns "" if the run does not end.
func (d dialect) outcome(t *testing.T, roms rom.Set, listing, keys string, limit time.Duration) string {
	t.Helper()
	m := d.start(t, roms, listing)
	var b strings.Builder
	m.Connect(machines.Outputs{Text: &b})
	for _, typed := range []string{"", keys} {
		if !typeAndWait(t, m, typed, limit) {
			return ""
		}
		fmt.Fprintf(&b, "\n-- screen --\n%s\n", strings.Join(m.Screen(), "\n"))
		memoryView{d, m.Memory()}.describe(&b)
	}
	return b.String()
}

type memoryView struct {
	dialect
	memory []byte
}

func (v memoryView) word(at int) int { return int(v.memory[at]) | int(v.memory[at+1])<<8 }

func (v memoryView) pointer(at address) int { return v.word(int(at + v.shift)) }

func (v memoryView) describe(b *strings.Builder) {
	variables, arrays, end := v.pointer(variablesStart), v.pointer(arraysStart), v.pointer(arraysEnd)
	fmt.Fprintf(b, "variables %d, arrays %d to %d, strings %d\n", variables, arrays, end, v.pointer(stringsStart))
	for at := v.pointer(programStart); v.memory[at+1] != 0 && v.word(at) > at; at = v.word(at) {
		fmt.Fprintf(b, "%d: %X\n", v.word(at+2), v.memory[at+4:v.word(at)])
	}
	for at := variables; at < arrays; at += 7 {
		value, _ := v.value(at, at+2)
		fmt.Fprintf(b, "%X = %s\n", v.memory[at:at+2], value)
	}
	for at := arrays; at < end && v.word(at+2) > 0; at += v.word(at + 2) {
		first := at + 5 + 2*int(v.memory[at+4])
		fmt.Fprintf(b, "%X =", v.memory[at:first])
		for element := first; element < at+v.word(at+2); {
			value, size := v.value(at, element)
			b.WriteString(" " + value)
			element += size
		}
		b.WriteString("\n")
	}
	picture := either(v.dialect, span{0xD800, 0xD800}, span{0x2000, 0x3FFF})
	fmt.Fprintf(b, "picture %08X\n", crc32.ChecksumIEEE(v.memory[picture.first:picture.last]))
}

// value shows a value of the type that a name gives it. The bytes of a zero or an empty string mean nothing.
func (v memoryView) value(name, at int) (text string, size int) {
	switch first, second := v.memory[name] >= 0x80, v.memory[name+1] >= 0x80; {
	case first && second:
		return fmt.Sprintf("%X", v.memory[at:at+2]), 2
	case second && v.memory[at] == 0:
		return `""`, 3
	case second:
		return fmt.Sprintf("%q@%d", v.memory[v.word(at+1):][:v.memory[at]], v.word(at+1)), 3
	case !first && v.memory[at] == 0:
		return "0", 5
	}
	return fmt.Sprintf("%X", v.memory[at:at+5]), 5
}

// originalsFault shows where the original crashes into the monitor, or names a nonsense line after RUN to a missing one.
var originalsFault = regexp.MustCompile(`A=\w\w X=\w\w Y=|ERROR IN 65\d\d\d`)

func TestProgramsMatchTheOriginal(t *testing.T) {
	forEachDialect(t, func(t *testing.T, d dialect, original rom.Set) {
		compared, endless := 0, 0
		for seed := range seeds(t, 20) {
			a := &author{dialect: d, Rand: rand.New(rand.NewPCG(seed, 1))}
			listing, keys := a.program(), a.keys()
			want := d.outcome(t, original, listing, keys, time.Minute)
			if want == "" || originalsFault.MatchString(want) {
				endless++
				continue
			}
			compared++
			got := d.outcome(t, builtInROMs, listing, keys, 2*time.Minute)
			if got != want {
				t.Errorf("seed %d: %s\n%s%s", seed, firstDifference(want, got), listing, keys)
			}
		}
		require.Greater(t, compared, endless, "programs that end")
		t.Logf("%d programs compared; %d more were endless on the original, or met a fault of its own", compared, endless)
	})
}

// firstDifference shows where two outcomes part, after the lines that lead there.
func firstDifference(original, ours string) string {
	want, got := strings.Split(original, "\n"), strings.Split(ours, "\n")
	i := 0
	for i < len(want) && i < len(got) && want[i] == got[i] {
		i++
	}
	from := func(lines []string) []string { return lines[i:min(i+3, len(lines))] }
	return fmt.Sprintf("after %q the original has %q and ours %q", want[max(0, i-2):i], from(want), from(got))
}
