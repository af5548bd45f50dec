package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTablesAreMarkdown(t *testing.T) {
	assert.Equal(t, "| work | ×    |\n| ---- | ---- |\n| a    | 12.5 |\n", table{{"work", "×"}, {"a", "12.5"}}.String())
}

func TestAJobThatDidNotDoItsWorkIsNotTimed(t *testing.T) {
	b := &bench{dir: t.TempDir()}
	assert.Positive(t, b.run(command("go", "version").printing("go version")).elapsed)
	assert.Panics(t, func() { b.run(command("go", "version").printing("checksum")) })
	assert.Panics(t, func() { b.run(command("go", "no-such-command")) })
}

func TestAnUnknownTableIsRefused(t *testing.T) {
	assert.ErrorContains(t, run("ready", 1, []string{"sped"}), `no table "sped", only speed, `)
}
