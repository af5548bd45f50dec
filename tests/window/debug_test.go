//go:build cgo && linux

package window

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/tests/internal/product"
)

func TestTheDebuggerBesideTheWindow(t *testing.T) {
	for _, machine := range []string{"apple2", "c64", "qbasic"} {
		t.Run(machine, func(t *testing.T) {
			d := newDesktop(t)
			commands, terminal, err := os.Pipe()
			require.NoError(t, err)
			t.Cleanup(func() { _, _ = commands.Close(), terminal.Close() })
			d.stdin = commands
			ask := func(command, answer string) {
				asked := len(d.log.String())
				fmt.Fprintln(terminal, command)
				product.Await(t, answer, func() string { return d.log.String()[asked:] })
			}
			d.Write("a.bas", "1 PRINT \"FIRST\"\n2 INPUT A\n3 PRINT \"TWICE\";-2*A\n")
			d.open(machine, "a.bas", "--debug")
			ask("step", ">    2")
			d.awaitScreen("FIRST")
			ask("break 3\ncontinue", "continue")
			d.awaitScreen("?")
			d.typeLine("21")
			ask("print A", "= 21")
			require.NotContains(t, d.screen(), "TWICE")
			ask("continue", "The program has ended.")
			d.awaitScreen("TWICE-42")

			ask("continue", "continue")
			d.keys("ctrl+shift+n")
			d.awaitScreen("?")
			d.typeLine("5")
			ask("print A", "= 5")
			fmt.Fprintln(terminal, "quit")
			require.NoError(t, d.ready.Wait())
		})
	}
}
