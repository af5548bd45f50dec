package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReportShowsFailuresAndEndsWithWhatWasSkipped(t *testing.T) {
	const events = `
{"Action":"output","Package":"p","Test":"TestGood","Output":"    a_test.go:1: chatter\n"}
{"Action":"pass","Package":"p","Test":"TestGood"}
{"Action":"output","Package":"p","Test":"TestPoker","Output":"    a_test.go:2: source absent: qbasic-poker\n"}
{"Action":"output","Package":"p","Test":"TestPoker","Output":"--- SKIP: TestPoker\n"}
{"Action":"skip","Package":"p","Test":"TestPoker"}
{"Action":"output","Package":"p","Test":"TestBad","Output":"    a_test.go:3: wrong\n"}
{"Action":"fail","Package":"p","Test":"TestBad"}
{"Action":"output","Package":"p","Test":"TestHung","Output":"panic: test timed out\n"}
{"Action":"fail","Package":"p"}`
	var out strings.Builder
	require.NoError(t, report(strings.NewReader(events), &out))
	assert.Equal(t, "    a_test.go:3: wrong\npanic: test timed out\n\n"+
		"skipped    1: source absent: qbasic-poker\n"+
		"`make sources` fetches the absent sources; it needs git and a network.\n"+
		"1 passed, 2 failed, 1 skipped\n", out.String())
}
