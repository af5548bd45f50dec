package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGeneratedCodeIsCurrent(t *testing.T) {
	want, err := generate()
	require.NoError(t, err)
	got, err := os.ReadFile("../../fast_gen.go")
	require.NoError(t, err)
	assert.Equal(t, string(want), string(got), "run go generate ./cpu6502")
}
