package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// event is a line of `go test -json`.
type event struct {
	Action, Package, Test, Output string
}

type testID struct{ pkg, name string }

type tally struct {
	out                     io.Writer
	passed, failed, skipped int
	output                  map[testID][]string // of the tests still running
	reasons                 map[string]int      // why tests were skipped
}

var logLine = regexp.MustCompile(`^\s+\S+\.go:\d+: (.*)`)

// report prints what `go test` would without -v, then the reasons for skipping and the counts.
func report(events io.Reader, out io.Writer) error {
	t := tally{out: out, output: map[testID][]string{}, reasons: map[string]int{}}
	for decoder := json.NewDecoder(events); ; {
		var e event
		if err := decoder.Decode(&e); errors.Is(err, io.EOF) {
			t.summarise()
			return nil
		} else if err != nil {
			return err
		}
		t.add(e)
	}
}

func (t *tally) add(e event) {
	if e.Test == "" {
		t.addOfPackage(e)
		return
	}
	id := testID{e.Package, e.Test}
	switch e.Action {
	case "output":
		if !strings.HasPrefix(e.Output, "=== ") {
			t.output[id] = append(t.output[id], e.Output)
		}
		return
	case "pass":
		t.passed++
	case "skip":
		t.skipped++
		t.reasons[lastLogged(t.output[id])]++
	case "fail":
		t.fail(id)
	default:
		return
	}
	delete(t.output, id)
}

func (t *tally) addOfPackage(e event) {
	if e.Output != "PASS\n" && !strings.HasSuffix(e.Output, "[no test files]\n") {
		fmt.Fprint(t.out, e.Output)
	}
	if e.Action != "fail" {
		return
	}
	// After a time-out or a crash the running tests get no verdict of their own.
	for id := range t.output {
		if id.pkg == e.Package {
			t.fail(id)
			delete(t.output, id)
		}
	}
}

func (t *tally) fail(id testID) {
	t.failed++
	fmt.Fprint(t.out, strings.Join(t.output[id], ""))
}

func lastLogged(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if found := logLine.FindStringSubmatch(line); found != nil {
			return found[1]
		}
	}
	return "no reason given"
}

func (t *tally) summarise() {
	fmt.Fprintln(t.out)
	absent := false
	for _, reason := range slices.Sorted(maps.Keys(t.reasons)) {
		fmt.Fprintf(t.out, "skipped %4d: %s\n", t.reasons[reason], reason)
		absent = absent || strings.HasPrefix(reason, "source absent:")
	}
	if absent {
		fmt.Fprintln(t.out, "`make sources` fetches the absent sources; it needs git and a network.")
	}
	fmt.Fprintf(t.out, "%d passed, %d failed, %d skipped\n", t.passed, t.failed, t.skipped)
}
