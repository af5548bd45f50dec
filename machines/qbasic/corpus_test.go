package qbasic_test

import (
	"flag"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines/qbasic"
)

var (
	corpus   = flag.String("corpus", "", "a folder of other people's programs, which TestCorpus runs in a copy")
	pictures = flag.String("pictures", "", "a folder for TestCorpus's screenshots")
)

// TestCorpus runs every program for a minute with a few likely keys, and prints a line on how each ended.
func TestCorpus(t *testing.T) {
	if *corpus == "" {
		return // a survey, not one of the checks that a skip would report as missing
	}
	copied := t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS(*corpus)))
	seen := map[string]bool{}
	require.NoError(t, fs.WalkDir(os.DirFS(*corpus), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.EqualFold(filepath.Ext(name), ".bas") {
			return err
		}
		source, err := os.ReadFile(filepath.Join(*corpus, name))
		if err == nil && !seen[string(source)] {
			seen[string(source)] = true
			config := qbasic.Config{Name: name, Source: source, Dir: filepath.Dir(filepath.Join(copied, name))}
			fmt.Printf("%s\t%s\n", name, survey(t, config))
		}
		return err
	}))
}

func survey(t *testing.T, config qbasic.Config) string {
	if faults := qbasic.Check(config.Name, config.Source); len(faults) > 0 {
		f := faults[0]
		return fmt.Sprintf("refused\t%s\t%d:%d\t%.200s\t%s", f.Message, f.Line, f.Column, strings.TrimSpace(f.Source), f.Advice)
	}
	m, began := start(t, config), time.Now()
	play(t, m, strings.Repeat("{wait 2}1{return}{wait 2}2{return}{wait 1}y{return}{up}{space}{left}", 8), time.Minute)
	requireSound(t, m)
	restored := start(t, qbasic.Config{})
	require.NoError(t, restored.UnmarshalBinary(save(t, m)), config.Name)
	require.Equal(t, m.Picture().Pix, restored.Picture().Pix, config.Name)
	if *pictures != "" {
		file, err := os.Create(filepath.Join(*pictures, strings.ReplaceAll(config.Name, "/", "_")+".png"))
		require.NoError(t, err)
		require.NoError(t, png.Encode(file, m.Picture()))
		require.NoError(t, file.Close())
	}
	if f := m.Status().Fault; f != nil {
		return fmt.Sprintf("stopped\t%s\t%d:%d\t%.200s\t%s", f.Message, f.Line, f.Column, strings.TrimSpace(f.Source), f.Advice)
	}
	return fmt.Sprintf("ran\t%d ms", time.Since(began).Milliseconds())
}
