// Ready runs an old BASIC program as it ran then: on an Apple II Plus, on a Commodore 64 or in QBasic.
// See `ready --help`, and docs/command-line.md.
package main

import (
	"os"

	"github.com/ready/ready/cmd/ready/internal/command"
)

func main() {
	os.Exit(command.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
