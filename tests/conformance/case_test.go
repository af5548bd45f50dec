package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/ready/ready/tests/internal/product"
	"github.com/ready/ready/tests/sources"
)

// recording is a case.
type recording struct {
	path, machine, name string
	settings, sections  map[string]string
}

var (
	sectionMark = regexp.MustCompile(`(?m)^-- (.+?) --\n`)
	settingLine = regexp.MustCompile(`\n(seconds|run|source|seed|disk|cycles): (.*)`)
)

// recordings returns the cases here and, unless they have the same name, those under $READY_CASES.
func recordings(t *testing.T) (all []recording) {
	t.Helper()
	seen := map[string]bool{}
	for _, folder := range []string{"testdata", os.Getenv("READY_CASES")} {
		if folder == "" {
			continue
		}
		paths, err := filepath.Glob(filepath.Join(folder, "*", "*.txtar"))
		require.NoError(t, err)
		require.NotEmpty(t, paths, "there are no cases under %s", folder)
		for _, path := range paths {
			if r := readRecording(t, path); !seen[r.name] {
				all, seen[r.name] = append(all, r), true
			}
		}
	}
	return all
}

func readRecording(t *testing.T, path string) recording {
	t.Helper()
	r := recording{path: path, machine: filepath.Base(filepath.Dir(path)), settings: map[string]string{}, sections: map[string]string{}}
	r.name = r.machine + "/" + strings.TrimSuffix(filepath.Base(path), ".txtar")
	text := product.ReadFile(t, path)
	parts := sectionMark.Split(text, -1)
	for _, setting := range settingLine.FindAllStringSubmatch(parts[0], -1) {
		r.settings[setting[1]] = strings.TrimSpace(setting[2])
	}
	for i, mark := range sectionMark.FindAllStringSubmatch(text, -1) {
		r.sections[mark[1]] = parts[i+1]
	}
	return r
}

// layOut gives the user the case's files, and returns the arguments that run it.
func (r recording) layOut(t *testing.T, user *product.User) []string {
	t.Helper()
	args := []string{r.machine, "--headless"}
	for name, text := range r.sections {
		file, beside := strings.CutPrefix(name, "files/")
		if beside || name == "program.bas" {
			user.Write(file, r.encode(t, text))
		}
		if name == "program.bas" {
			args = append(args, name)
		}
	}
	if source := r.settings["source"]; source != "" {
		program := sources.Path(t, source)
		require.NoError(t, os.CopyFS(user.Dir, os.DirFS(filepath.Dir(program))))
		args = append(args, filepath.Base(program))
	}
	if seed := r.settings["seed"]; seed != "" {
		user.Write(seed, product.ReadFile(t, filepath.Join(filepath.Dir(r.path), "..", "..", "seeds", seed)))
		args = append(args, seed)
	}
	switch disk := r.settings["disk"]; {
	case disk == "blank" && r.machine == "c64":
		args = append(args, "--disk", "blank.d64")
	case disk == "blank":
		args = append(args, "--disk", "blank.dsk")
	case disk != "":
		user.Write(filepath.Base(disk), product.ReadFile(t, sources.Path(t, disk)))
		args = append(args, filepath.Base(disk))
	}
	if keys, ok := r.sections["keys"]; ok {
		args = append(args, "--keys="+strings.ReplaceAll(keys, "\n", ""))
	}
	if seconds := r.settings["seconds"]; seconds != "" {
		args = append(args, "--seconds", seconds)
	}
	if r.settings["run"] == "no" {
		args = append(args, "--no-run")
	}
	return args
}

// encode makes a text the file that the machine's users had.
func (r recording) encode(t *testing.T, text string) string {
	t.Helper()
	if r.machine != "qbasic" {
		return text
	}
	file, err := charmap.CodePage437.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	require.NoError(t, err)
	return file
}
