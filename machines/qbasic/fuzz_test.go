package qbasic_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/machines/qbasic"
)

func addSeeds(f *testing.F) {
	paths, err := filepath.Glob(cases + "*.txtar")
	require.NoError(f, err)
	for _, path := range paths {
		f.Add(caseProgram(f, path))
	}
	for _, source := range []string{
		animation,
		"DEF FNa$ (x) = STR$(x)|SELECT CASE FNa$(1)|CASE \"a\" TO \"b\", IS > \"\": ON 1 GOSUB 1|CASE ELSE|END SELECT|1 RETURN 1",
		"CONST a = &HF|COMMON SHARED b()|REDIM b(1 TO a) AS STRING * 2|MID$(b(1), 1) = \"x\": SWAP b(1), b(2): ERASE b: CLEAR",
		"IF 1 THEN|ELSEIF 2 THEN WHILE x: WEND|ELSE IF 3 THEN 4 ELSE EXIT DO|END IF",
		"OPEN \"NUL\" FOR RANDOM AS 1 LEN = 9: FIELD 1, 2 AS a$: PUT 1: GET 1, 1: LINE INPUT #1, a$: WIDTH 40, 50: VIEW PRINT 2 TO 3: INPUT ; a, b$",
	} {
		f.Add([]byte(lines(source)))
	}
}

// FuzzCheck covers the lexer, the parser and the compiler.
func FuzzCheck(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, source []byte) {
		for _, fault := range qbasic.Check("A.BAS", source) {
			require.NotEmpty(t, fault.Message)
			require.True(t, fault.Line > 0 || fault.Advice != "", fault)
		}
	})
}

// FuzzRun runs what compiles, with no drive, and restores it from a snapshot.
func FuzzRun(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, source []byte) {
		m := start(t, qbasic.Config{Source: source})
		m.Connect(machines.Outputs{Sound: true})
		play(t, m, "1,2{left}{del}{return}", 200*time.Millisecond)
		requireSound(t, m)
		m.Picture()
		m.Variables(2)
		require.NoError(t, m.UnmarshalBinary(save(t, m)))
	})
}
