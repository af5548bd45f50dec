// Runtests is `go test` with a closing account of what was skipped and why. Its arguments are passed on.
package main

import (
	"fmt"
	"os"
	"os/exec"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "go test:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	goTest := exec.Command("go", append([]string{"test", "-json"}, args...)...)
	goTest.Stderr = os.Stderr
	events, err := goTest.StdoutPipe()
	if err != nil {
		return err
	}
	if err := goTest.Start(); err != nil {
		return err
	}
	if err := report(events, os.Stdout); err != nil {
		return err
	}
	return goTest.Wait()
}
