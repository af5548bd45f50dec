package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// job is a command, and how to tell that it did its work.
type job struct {
	args  []string
	stdin string
	want  string // a part of its output; if empty, its status must be 0
}

func command(args ...string) job { return job{args: args} }

func (j job) printing(want string) job {
	j.want = want
	return j
}

// result is what a job cost, in seconds, and what it left.
type result struct {
	cpu, elapsed float64
	megabytes    float64 // resident at most; 0 where the system does not tell
	status       int
	output       string
}

const timeLimit = 10 * time.Minute

func (b *bench) run(j job) (r result) {
	var output bytes.Buffer
	process := exec.Command(j.args[0], j.args[1:]...)
	process.Dir, process.Stdin, process.Stdout, process.Stderr = b.dir, strings.NewReader(j.stdin), &output, &output
	process.Env = append(os.Environ(), "HOME="+b.dir, "READY_HOME="+b.dir, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
	start, done := time.Now(), make(chan error)
	check(process.Start())
	go func() { done <- process.Wait() }()
	for {
		select {
		case err := <-done:
			state := process.ProcessState
			r.elapsed, r.cpu = time.Since(start).Seconds(), (state.UserTime() + state.SystemTime()).Seconds()
			r.status, r.output = state.ExitCode(), output.String()
			if !state.Exited() || j.want == "" && err != nil || !strings.Contains(r.output, j.want) {
				check(fmt.Errorf("%s: %s, and its output ends:\n%s", process, state, r.output[max(len(r.output)-800, 0):]))
			}
			return r
		case <-time.After(20 * time.Millisecond):
			r.megabytes = max(r.megabytes, peakMegabytes(process.Process.Pid))
			if time.Since(start) > timeLimit {
				_ = process.Process.Kill()
			}
		}
	}
}

// peakMegabytes asks Linux. The figure that comes with the exit status would count the parent's memory too.
func peakMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return numberIn(string(status), `VmHWM:\s*(\d+) kB`) / 1024
}

// numberIn is the first group of a pattern in a text, or 0.
func numberIn(text, pattern string) (number float64) {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
		number, _ = strconv.ParseFloat(match[1], 64)
	}
	return number
}

// best runs the jobs in turn, so that they meet the same load, and keeps the least times of each.
func (b *bench) best(rounds int, jobs ...job) []result {
	results := make([]result, len(jobs))
	for i := range results {
		results[i].cpu, results[i].elapsed = math.Inf(1), math.Inf(1)
	}
	for range rounds {
		for i, j := range jobs {
			r := b.run(j)
			r.cpu, r.elapsed = min(r.cpu, results[i].cpu), min(r.elapsed, results[i].elapsed)
			results[i] = r
		}
	}
	return results
}

// emulation is a job for any number of emulated seconds.
type emulation func(seconds int) job

// leadIn is the emulated seconds in which a program has surely started.
const leadIn = 4

// timesRealTime leaves out the start, by taking the cost of a short run from that of a longer one.
func (b *bench) timesRealTime(e emulation, seconds int) float64 {
	results := b.best(b.rounds, e(leadIn), e(leadIn+seconds))
	return float64(seconds) / (results[1].cpu - results[0].cpu)
}

func (b *bench) headless(machine, file string) emulation {
	return func(seconds int) job {
		return command(b.ready, machine, file, "--headless", "--screen", "screen.txt", "--seconds", strconv.Itoa(seconds))
	}
}

func (b *bench) drawn(machine, file string) emulation {
	return func(seconds int) job { return command(b.self, "drive-frames", machine, file, strconv.Itoa(seconds)) }
}
