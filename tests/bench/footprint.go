package main

import (
	"fmt"
	"strings"
)

const (
	startGoal     = 0.030 // seconds, on the core of recordedYardstick
	megabytesGoal = 40
	flatMegabytes = 2 // the most by which an hour may outgrow six minutes
	growthGoal    = 12
)

// footprint is what each machine costs besides its work.
func (b *bench) footprint() table {
	t := table{{"machine", "measure", "ready", "goal"}}
	b.write("end.bas", "10 END\n")
	startLimit := startGoal / b.hostSpeed()
	for _, m := range []struct{ name, machine, file string }{
		{"Apple II", "apple2", "hires.bas"}, {"C64", "c64", "scroll.bas"}, {"QBasic", "qbasic", "draw.bas"},
	} {
		start := b.best(10*b.rounds, command(b.ready, m.machine, "end.bas", "--headless"))[0]
		t = append(t, []string{
			m.name, "from the command to the end of `10 END`",
			milliseconds(start.elapsed) + " (" + milliseconds(start.cpu) + " of CPU)",
			verdict(milliseconds(startLimit), start.elapsed <= startLimit),
		})

		counted := strings.TrimSpace(b.run(b.drawn(m.machine, m.file)(20)).output)
		t = append(t, []string{"", "once running", counted, verdict("none", strings.HasPrefix(counted, "0 "))})

		run := b.headless(m.machine, m.file)
		if early, late := b.run(run(360)).megabytes, b.run(run(3600)).megabytes; late > 0 {
			t = append(t, []string{
				"", "resident after six emulated minutes, and after an hour", fmt.Sprintf("%.1f MB, %.1f MB", early, late),
				verdict(fmt.Sprintf("flat, under %d MB", megabytesGoal), late < megabytesGoal && late < early+flatMegabytes),
			})
		}
	}
	return t
}

// numbered repeats a format, whose argument counts from 1.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

// growth compares each kind of input with ten times as much.
func (b *bench) growth() table {
	file := func(machine, name, content string) job {
		b.write(name, content)
		return command(b.ready, machine, name, "--headless")
	}
	listing := func(machine string) func(int) job {
		return func(lines int) job {
			return file(machine, fmt.Sprint(machine, lines, ".bas"), numbered("%d A=A+1\n", lines)+"60000 PRINT A\n").
				printing(fmt.Sprint(lines))
		}
	}
	paste := func(machine string) func(int) job {
		return func(lines int) job {
			return job{[]string{b.ready, machine, "--headless"}, numbered("PRINT -%d\n", lines), fmt.Sprint(-lines)}
		}
	}
	t := table{{"input", "lines", "time", "ten times the lines", "ratio", "goal"}}
	for _, c := range []struct {
		name  string
		lines int
		job   func(lines int) job
	}{
		{"an Apple II listing", 300, listing("apple2")},
		{"a C64 listing", 300, listing("c64")},
		{"a QBasic source", 1000, func(lines int) job {
			source := numbered("l%[1]d: v%[1]d = n + 1: IF v%[1]d > 0 THEN n = v%[1]d ELSE GOTO l%[1]d\n", lines)
			return file("qbasic", fmt.Sprint("source", lines, ".bas"), source+"PRINT n\n").printing(fmt.Sprint(lines))
		}},
		{"a QBasic data file", 20_000, func(lines int) job {
			name := fmt.Sprint(lines, ".txt")
			b.write(name, numbered("%d,\"some text\"\r\n", lines))
			source := `OPEN "` + name + `" FOR INPUT AS #1: DO UNTIL EOF(1): INPUT #1, n&, a$: LOOP: PRINT n&`
			return file("qbasic", name+".bas", source).printing(fmt.Sprint(lines))
		}},
		{"text typed into the Apple II", 200, paste("apple2")},
		{"text typed into the C64", 100, paste("c64")},
	} {
		results := b.best(2*b.rounds, c.job(c.lines), c.job(10*c.lines))
		ratio := results[1].cpu / results[0].cpu
		t = append(t, []string{
			c.name, fmt.Sprint(c.lines), milliseconds(results[0].cpu), milliseconds(results[1].cpu), figure(ratio),
			verdict("about 10 at most", ratio <= growthGoal),
		})
	}
	return t
}
