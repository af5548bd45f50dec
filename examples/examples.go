// Package examples holds the BASIC programs that come with ready.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed */*.bas
var files embed.FS

// Example is a listing. Its folder names the machine, and its first line is a remark: the name, a colon, the summary.
type Example struct {
	Name    string
	Machine string // as on the command line
	Summary string
	Source  []byte
}

// All returns the examples, by machine and name.
func All() (all []Example) {
	names, _ := fs.Glob(files, "*/*.bas") // the pattern is well formed, and the files are compiled in
	for _, name := range names {
		source, _ := files.ReadFile(name)
		remark, _, _ := strings.Cut(string(source), "\n")
		_, summary, _ := strings.Cut(remark, ": ")
		all = append(all, Example{
			Name: strings.TrimSuffix(path.Base(name), ".bas"), Machine: path.Dir(name),
			Summary: strings.ToLower(strings.TrimSpace(summary)), Source: source,
		})
	}
	return all
}
