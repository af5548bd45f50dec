package check

import (
	"errors"

	"github.com/ready/ready/media"
)

// File checks the program in a file, and holds it to ten lines of a width unless that is 0.
func File(path string, file *media.File, width int) ([]Finding, error) {
	if file.Program == nil {
		return nil, errors.New("this is no BASIC program; 'ready disk get' takes one from a disk")
	}
	findings := Program(file.Program)
	if width > 0 {
		findings = append(findings, TenLines(file.Program, width)...)
	}
	for i := range findings {
		findings[i].File = path
	}
	return Sorted(findings), nil
}
