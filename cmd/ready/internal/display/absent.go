//go:build !cgo

package display

import "errors"

// Open fails: SDL2 needs cgo.
func Open() (Display, error) {
	return nil, errors.New("this build has no window; add --headless, or build it with SDL2 by 'make run'")
}
