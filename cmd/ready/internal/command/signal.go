package command

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"
)

// untilSignal returns a context that ends at the first signal to stop, with the shell's status for it as the cause.
// That gives a run the time to save its disks; a second Ctrl-C ends the process at once.
// A Ctrl-C for which taken returns true does not count.
func untilSignal(parent context.Context, taken func() bool) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for ctx.Err() == nil {
			select {
			case received := <-signals:
				if received == os.Interrupt && taken() {
					continue
				}
				signal.Reset(os.Interrupt)
				number, _ := received.(syscall.Signal)
				cancel(signalExit(number))
			case <-ctx.Done():
			}
		}
	}()
	return ctx, func() { signal.Stop(signals); cancel(nil) }
}

func signalExit(number syscall.Signal) error {
	return cli.Exit("", statusSignal+int(number))
}
