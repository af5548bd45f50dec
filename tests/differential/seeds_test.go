package differential

import (
	"iter"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// seeds yields those that READY_SEEDS asks for, or else the first few.
func seeds(t *testing.T, few uint64) iter.Seq[uint64] {
	t.Helper()
	first, last := uint64(1), few
	if setting := os.Getenv("READY_SEEDS"); setting != "" {
		from, to, isRange := strings.Cut(setting, "-")
		if !isRange {
			from, to = "1", from
		}
		var err error
		first, err = strconv.ParseUint(from, 10, 32)
		require.NoError(t, err, "READY_SEEDS")
		last, err = strconv.ParseUint(to, 10, 32)
		require.NoError(t, err, "READY_SEEDS")
	}
	return func(yield func(uint64) bool) {
		for seed := first; seed <= last && yield(seed); seed++ {
			continue
		}
	}
}
