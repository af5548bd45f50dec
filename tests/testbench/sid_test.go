package testbench

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/rom"
)

// TestSID runs the programs for a 6581, which are not among the 701.
func TestSID(t *testing.T) {
	programs := listedPrograms(t, []string{"SID"}, append([]string{"sid-old", "mountd64"}, stockOptions...))
	require.Len(t, programs, 104)
	if !*all {
		programs = sample(programs)
	}
	runAll(t, programs, rom.Set{}, knownFailures(t, "SID programs that fail"))
}
