package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const qbasicCases = "tests/conformance/testdata/qbasic/bench-*.txtar"

// recordedQB64 is the seconds that the quickest of the cases took as QB64pe's optimised binary.
const recordedQB64 = 0.040

var caseLayout = regexp.MustCompile(`(?s)-- program\.bas --\n(.*?)-- screen --\n([^\n]*)`)

func (b *bench) qbasic() table {
	cases := must(filepath.Glob(qbasicCases))
	if len(cases) == 0 {
		check(fmt.Errorf("there is no %s: run the bench in the repository's top folder", qbasicCases))
	}
	t := table{{"QBasic, whole process", "ready", "QB64pe's binary", "QBasic in DOSBox", "goal"}}
	for _, path := range cases {
		parts := caseLayout.FindStringSubmatch(string(must(os.ReadFile(path))))
		if parts == nil {
			check(fmt.Errorf("%s has no program or no screen", path))
		}
		source, checksum := parts[1], parts[2]
		b.write("case.bas", source)
		ours := b.best(5*b.rounds, command(b.ready, "qbasic", "case.bas", "--headless").printing(checksum))[0].cpu
		compiled, how := b.qb64pe(source, checksum)
		t = append(t, []string{
			strings.TrimSuffix(filepath.Base(path), ".txtar"), milliseconds(ours), milliseconds(compiled) + how,
			b.dosbox(source), verdict("twice QB64pe", ours <= 2*compiled),
		})
	}
	return t
}

func (b *bench) qb64pe(source, checksum string) (seconds float64, how string) {
	if !onPath("qb64pe") {
		return recordedQB64 / b.hostSpeed(), " (recorded)"
	}
	b.write("qb64.bas", "$CONSOLE:ONLY\n"+source+"SYSTEM\n")
	binary := filepath.Join(b.dir, "qb64.exe")
	b.run(command("qb64pe", "-x", "-f:OptimizeCppProgram=true", filepath.Join(b.dir, "qb64.bas"), "-o", binary))
	return b.best(5*b.rounds, command(binary).printing(checksum))[0].cpu, ""
}

// dosbox needs the user's own QBASIC.EXE. It is timed to the end of the program, which leaves a file behind.
func (b *bench) dosbox(source string) string {
	interpreter := os.Getenv("QBASIC_EXE")
	if interpreter == "" || !onPath("dosbox") {
		return "not run"
	}
	b.write("QBASIC.EXE", string(must(os.ReadFile(interpreter))))
	b.write("DOS.BAS", strings.ReplaceAll(source+"OPEN \"DONE\" FOR OUTPUT AS #1: SYSTEM\n", "\n", "\r\n"))
	r := b.run(command("dosbox", "-c", "cycles max", "-c", "mount c .", "-c", "c:", "-c", "qbasic /run dos.bas", "-c", "exit"))
	if os.Remove(filepath.Join(b.dir, "DONE")) != nil {
		return "failed"
	}
	return milliseconds(r.cpu)
}
