package c64

import (
	"testing"
	"time"

	"github.com/ready/ready/machines"
)

const basicLoop = "10 FOR I=1 TO 1000:A=A+I*2:NEXT:GOTO 10"

// benchmark runs an emulated second each time, frame by frame.
func benchmark(b *testing.B, config Config, outputs machines.Outputs) {
	m := switchOn(b, config)
	m.Connect(outputs)
	for m.Now() < 4*time.Second {
		runFrame(m)
	}
	b.ReportAllocs()
	for b.Loop() {
		for range time.Second / frame {
			runFrame(m)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}

func runFrame(m *Machine) {
	runFor(m, frame)
	if m.outputs.Picture {
		m.Picture()
		m.Sound()
	}
}

var everything = machines.Outputs{Picture: true, Sound: true}

func BenchmarkBASICHeadless(b *testing.B) {
	benchmark(b, withListing(b, basicLoop), machines.Outputs{})
}

func BenchmarkBASICDrawn(b *testing.B) { benchmark(b, withListing(b, basicLoop), everything) }

func BenchmarkScrolling(b *testing.B) {
	benchmark(b, withListing(b, "10 PRINT I:I=I+1:GOTO 10"), everything)
}

func BenchmarkMultiplexer(b *testing.B) { benchmark(b, withCodeFile(b, "multiplexer.s"), everything) }
