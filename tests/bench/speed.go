package main

import (
	"errors"
	"fmt"
	"strconv"
)

// The peers as they were recorded on a core where sim65 ran at recordedYardstick MHz. A peer that cannot be run
// here is taken to have changed as sim65 has.
const (
	recordedYardstick = 250.0
	recordedX64sc     = 10.8 // times real time, in warp
	recordedIzapple2  = 4.0  // times real time, with every frame drawn
)

const (
	appleMHz = 1.020484
	c64Hz    = 985_248
)

// assemble links a program of the bench without any start-up code.
func (b *bench) assemble(source, output string, options ...string) {
	b.run(command(append([]string{"ca65", source, "-o", "object.o"}, options...)...))
	b.run(command("ld65", "-t", "none", "-S", strconv.Itoa(int(sim65Origin)), "object.o", "-o", output))
}

// processors measures sim65 and cpu6502 on the same program, sets the yardstick, and returns cpu6502's MHz.
func (b *bench) processors() float64 {
	b.assemble("mix.s", "mix.bin", "-D", "ROUNDS=1000")
	b.write("mix.sim", sim65Header+b.read("mix.bin"))
	results := b.best(2*b.rounds,
		command("sim65", "-c", "mix.sim").printing(" cycles"), command(b.self, "drive-cpu", "mix.sim").printing(" cycles"))
	theirs, ours := results[0], results[1]
	if theirs.status != ours.status {
		check(errors.New("sim65 and cpu6502 come to different checksums"))
	}
	millions := numberIn(ours.output, `(\d+) cycles`) / 1e6
	b.yardstick = millions / theirs.cpu
	return millions / ours.cpu
}

// hostSpeed is this core's speed as a multiple of the one on which the peers were recorded.
func (b *bench) hostSpeed() float64 {
	if b.yardstick == 0 {
		b.processors()
	}
	return b.yardstick / recordedYardstick
}

// peer is what a row is compared with.
type peer struct {
	name  string
	speed float64
}

// x64sc runs VICE in warp on our ROMs, with no window and no drive.
func (b *bench) x64sc(file string) peer {
	if !onPath("x64sc") {
		return peer{"x64sc, recorded", recordedX64sc * b.hostSpeed()}
	}
	return peer{"x64sc", b.timesRealTime(func(seconds int) job {
		return command("x64sc", "-default", "-console", "-warp", "-sounddev", "dummy", "-drive8type", "0",
			"-kernal", "roms/c64-kernal.bin", "-basic", "roms/c64-basic.bin", "-chargen", "roms/c64-characters.bin",
			"-autostartprgmode", "1", "+autostart-delay-random", "-limitcycles", strconv.Itoa(seconds*c64Hz), file,
		).printing("AUTOSTART: Done")
	}, 10)}
}

func (b *bench) speed() table {
	b.assemble("raster.s", "raster.prg")
	b.run(command(b.ready, "rom", "export", "roms"))
	for _, name := range []string{"loop", "scroll"} {
		b.run(command(b.ready, "convert", name+".bas", name+".prg", "--machine", "c64"))
	}
	t := table{{"work", "ready", "peer", "ratio", "goal"}}
	row := func(work, unit string, ours float64, p peer, goal float64) {
		t = append(t, []string{
			work, figure(ours) + unit, figure(p.speed) + unit + " (" + p.name + ")", figure(ours / p.speed),
			verdict(fmt.Sprint(goal), ours/p.speed >= goal),
		})
	}
	const mhz, realTime = " MHz", " × real time"
	ours := b.processors()
	sim65 := peer{"sim65", b.yardstick}
	row("the processor alone", mhz, ours, sim65, 2.5)
	row("Apple II, a BASIC loop, headless", mhz, appleMHz*b.timesRealTime(b.headless("apple2", "loop.bas"), 300), sim65, 1.2)
	row("Apple II, hi-res, text and sound, every frame drawn", realTime, b.timesRealTime(b.drawn("apple2", "hires.bas"), 60),
		peer{"izapple2, recorded", recordedIzapple2 * b.hostSpeed()}, 15)
	row("C64, a BASIC loop, headless", realTime, b.timesRealTime(b.headless("c64", "loop.prg"), 150), b.x64sc("loop.prg"), 10)
	row("C64, scrolling text, every frame drawn, with sound", realTime,
		b.timesRealTime(b.drawn("c64", "scroll.prg"), 40), b.x64sc("scroll.prg"), 4)
	row("C64, multiplexed sprites, raster splits and three voices", realTime,
		b.timesRealTime(b.drawn("c64", "raster.prg"), 20), b.x64sc("raster.prg"), 1.5)
	return t
}

// figure has no more digits than a measurement deserves.
func figure(x float64) string {
	if x < 10 {
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}

func milliseconds(seconds float64) string { return figure(1000*seconds) + " ms" }
