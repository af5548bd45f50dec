package command

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/ready/ready/cmd/ready/internal/session"
)

const runHelp = `FILE is a listing, a tokenised program, a .prg, a disk, tape or cartridge image,
a snapshot, or the name of an example. Flags may stand before it and after it.

Examples:
   ready run game.bas
   ready run bug.bas --machine apple2
   ready run quiz.bas --headless --keys '42{return}' --screen -

Exit status:
   0  the program ended, or --seconds ran out
   1  it stopped on a BASIC error
   2  a wrong call, or a file that cannot be used
   3  it waits for a key and none is left`

func runCommands() []*cli.Command {
	command := func(name, operand, usage, description string) *cli.Command {
		return &cli.Command{
			Name: name, Usage: usage, UsageText: fmt.Sprintf("ready %s %s [flags]", name, operand),
			Description: description, Flags: runFlags(), Action: run,
		}
	}
	return []*cli.Command{
		command("run", "FILE", "run a file on the machine that it was written for", runHelp),
		command(string(session.Apple2), "[FILE]", "boot an Apple II Plus",
			"Examples:\n   ready apple2\n   ready apple2 master.dsk --monitor green\n   ready apple2 game.bas --disk saves.dsk"),
		command(string(session.C64), "[FILE]", "boot a Commodore 64",
			"Examples:\n   ready c64\n   ready c64 game.prg --ntsc\n   echo 'PRINT 2+2' | ready c64 --headless"),
		command(string(session.QBasic), "FILE", "run a QBasic program",
			"The program's folder is its drive.\n\nExamples:\n   ready qbasic GORILLA.BAS\n   ready qbasic PRIMES.BAS --pace none"),
	}
}

func run(c *cli.Context) error {
	o, err := readOptions(c)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(c.Context)
	defer stop()
	c.Context = ctx
	if o.headless {
		return runHeadless(c, o)
	}
	return errors.New("this build has no window; use --headless")
}

func exampleNames() []string { return nil }
