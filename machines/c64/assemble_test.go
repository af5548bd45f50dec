package c64

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/cpu6502"
)

// opcodes is the disassembler turned round: "LDA $ff,X" and the like, with an f for each digit.
var opcodes = sync.OnceValue(func() map[string]byte {
	table := map[string]byte{}
	for opcode := 0xFF; opcode >= 0; opcode-- {
		text, _ := cpu6502.NMOS6502.Disassemble(0, func(address) byte { return byte(opcode) })
		table[shape(text)] = byte(opcode)
	}
	table["NOP"] = 0xEA
	return table
})

var (
	number = regexp.MustCompile(`\$[0-9A-F]+`)
	label  = regexp.MustCompile(`[<>]?[a-z]+`)
)

func shape(instruction string) string {
	return number.ReplaceAllStringFunc(instruction, func(n string) string { return "$" + strings.Repeat("f", len(n)-1) })
}

// assemble takes instructions as the disassembler writes them, apart by lines or by "|". Labels are in lower case,
// and "<" or ">" takes a byte of one. A comment begins with ";".
func assemble(t testing.TB, origin int, source string) (code []byte) {
	t.Helper()
	source = regexp.MustCompile(`;.*`).ReplaceAllString(source, "")
	labels := map[string]int{}
	for pass := range 2 {
		code = code[:0]
		for _, line := range strings.FieldsFunc(source, func(r rune) bool { return r == '\n' || r == '|' }) {
			if name, rest, ok := strings.Cut(line, ":"); ok {
				labels[strings.TrimSpace(name)], line = origin+len(code), rest
			}
			line = label.ReplaceAllStringFunc(strings.TrimSpace(line), func(name string) string {
				at, known := labels[strings.TrimLeft(name, "<>")]
				require.True(t, known || pass == 0, "no label %s", name)
				if half := strings.IndexByte("<>", name[0]); half >= 0 {
					return fmt.Sprintf("$%02X", byte(at>>(8*half)))
				}
				return fmt.Sprintf("$%04X", at)
			})
			if line != "" {
				code = append(code, encode(t, origin+len(code), line)...)
			}
		}
	}
	return code
}

func encode(t testing.TB, at int, instruction string) []byte {
	t.Helper()
	opcode, ok := opcodes()[shape(instruction)]
	require.True(t, ok, "no instruction %s", instruction)
	digits := strings.TrimPrefix(number.FindString(instruction), "$")
	operand, _ := strconv.ParseInt(digits, 16, 32) // 0 for none
	if isBranch := opcode&0x1F == 0x10; isBranch {
		return []byte{opcode, byte(int(operand) - at - 2)}
	}
	return []byte{opcode, byte(operand), byte(operand >> 8)}[:1+len(digits)/2]
}
