package commandline

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/tests/internal/product"
)

var (
	// A block that is marked "sh" is run, unless it needs the checkout.
	needsCheckout = regexp.MustCompile(`(?m)^(\w+=\S+ )*(make|go) `)
	script        = regexp.MustCompile("(?s)```sh\n(.*?)```")
	link          = regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	flag          = regexp.MustCompile(`(?m)^ +(--[a-z-]+)`)
)

func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	for _, path := range append(pages, "../../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path, product.ReadFile(t, path)) })
	}
}

func TestTheManualsScriptsRun(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		user := product.NewUser(t)
		ready := user.Command()
		for _, found := range script.FindAllStringSubmatch(text, -1) {
			if needsCheckout.MatchString(found[1]) {
				continue
			}
			shell := exec.CommandContext(t.Context(), "sh", "-ec", `ready() { "$0" "$@"; }; `+found[1], ready.Path)
			shell.Dir, shell.Env = ready.Dir, ready.Env
			output, err := shell.CombinedOutput()
			assert.NoError(t, err, "%s\n%s", found[1], output)
		}
	})
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), found[1]))
			assert.NoError(t, err)
		}
	})
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	page := product.ReadFile(t, "../../docs/command-line.md")
	flags := flag.FindAllStringSubmatch(product.NewUser(t).Succeed("run", "--help"), -1)
	require.NotEmpty(t, flags)
	for _, found := range flags {
		assert.True(t, strings.Contains(page, "`"+found[1]), found[1])
	}
}
