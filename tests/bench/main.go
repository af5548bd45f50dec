// Command bench measures ready beside its peers, and prints the tables of docs/performance.md.
//
// It runs in the repository's top folder, and needs cc65. Names of tables as arguments select those.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed programs
var programs embed.FS

// bench is one run of the benchmarks. All commands run in dir.
type bench struct {
	dir         string
	ready, self string
	rounds      int
	yardstick   float64 // sim65's MHz
}

// table is rows of cells, of which the first row is the heading.
type table [][]string

var tables = []struct {
	name    string
	measure func(*bench) table
}{
	{"speed", (*bench).speed},
	{"qbasic", (*bench).qbasic},
	{"footprint", (*bench).footprint},
	{"growth", (*bench).growth},
	{"window", (*bench).window},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if len(os.Args) > 1 && drivers[os.Args[1]] != nil {
		drivers[os.Args[1]](os.Args[2:])
		return
	}
	ready := flag.String("ready", "bin/ready", "the binary to measure")
	rounds := flag.Int("rounds", 3, "how often each command runs; the best time counts")
	flag.Parse()
	if err := run(*ready, max(*rounds, 1), flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// check panics, so that the measurements need not hand errors up to run.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func run(ready string, rounds int, wanted []string) (err error) {
	defer func() {
		if failed := recover(); failed != nil {
			err = fmt.Errorf("%v", failed)
		}
	}()
	var names []string
	for _, t := range tables {
		names = append(names, t.name)
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return fmt.Errorf("there is no table %q, only %s", name, strings.Join(names, ", "))
		}
	}
	if !onPath("sim65") {
		return errors.New("sim65 is the yardstick: install cc65")
	}
	b := &bench{ready: must(filepath.Abs(ready)), self: must(os.Executable()), rounds: rounds}
	b.dir = must(os.MkdirTemp("", "ready-bench-"))
	defer func() { _ = os.RemoveAll(b.dir) }()
	check(os.CopyFS(b.dir, must(fs.Sub(programs, "programs"))))

	for _, t := range tables {
		if len(wanted) == 0 || slices.Contains(wanted, t.name) {
			fmt.Println(t.measure(b))
		}
	}
	return nil
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

func (b *bench) write(name, content string) {
	check(os.WriteFile(filepath.Join(b.dir, name), []byte(content), 0o666))
}

func (b *bench) read(name string) string {
	return string(must(os.ReadFile(filepath.Join(b.dir, name))))
}

// String is Markdown, with the columns lined up.
func (t table) String() string {
	widths, rule := make([]int, len(t[0])), make([]string, len(t[0]))
	for _, row := range t {
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(cell)))
			rule[i] = strings.Repeat("-", widths[i])
		}
	}
	var text strings.Builder
	for _, row := range slices.Insert(slices.Clone(t), 1, rule) {
		for i, cell := range row {
			fmt.Fprintf(&text, "| %-*s ", widths[i], cell)
		}
		text.WriteString("|\n")
	}
	return text.String()
}

func verdict(goal string, reached bool) string {
	if reached {
		return goal + ": reached"
	}
	return goal + ": MISSED"
}
