package command

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/ready/ready/machines/headless"
)

// patience is how long a busy program waits for a pipe's next line. Input that keeps up is typed ahead exactly as
// --keys would be, so the run is deterministic; after one longer silence it is typed whenever it comes.
const patience = time.Second

// lineReader is standard input as the keyboard.
type lineReader struct {
	ctx   context.Context
	lines chan string
	err   error // set before lines is closed
	live  bool  // a person or a slow program is at the other end
}

func newLineReader(ctx context.Context, stdin io.Reader) *lineReader {
	r := &lineReader{ctx: ctx, lines: make(chan string), live: isTerminal(stdin)}
	go r.read(bufio.NewReaderSize(stdin, 64<<10))
	return r
}

func (r *lineReader) read(input *bufio.Reader) {
	defer close(r.lines)
	for r.err == nil {
		line, err := input.ReadSlice('\n')
		if !errors.Is(err, bufio.ErrBufferFull) {
			r.err = err
		}
		select {
		case r.lines <- strings.TrimPrefix(string(line), "\uFEFF"):
		case <-r.ctx.Done():
			r.err = context.Cause(r.ctx)
		}
	}
}

// next waits for a line as long as need be if the machine can do nothing without one.
func (r *lineReader) next(needed bool) (*headless.Keys, error) {
	var giveUp <-chan time.Time
	switch {
	case needed:
	case !r.live:
		giveUp = time.After(patience)
	default:
		giveUp = alreadyPast
	}
	select {
	case line, open := <-r.lines:
		if open {
			return headless.TextKeys(line), nil
		}
		return nil, fmt.Errorf("standard input: %w", r.err)
	case <-giveUp:
		r.live = true
		return nil, nil
	case <-r.ctx.Done():
		return nil, context.Cause(r.ctx)
	}
}

var alreadyPast = func() <-chan time.Time {
	c := make(chan time.Time)
	close(c)
	return c
}()

func isTerminal(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}
