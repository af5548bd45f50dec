// Package window drives the real window on a virtual X server: xdotool presses the keys, xclip holds the clipboard,
// and the tests read the pixels and drag the files. They need cgo and Linux.
package window
