package klaus

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ready/ready/cpu6502"
)

var functional = suite{
	name:   "functional",
	path:   "6502_65C02_functional_tests/bin_files/6502_functional_test.bin",
	sha256: "fa12bfc761e6f9057e4cc01a665a7b800ff01ae91f598af1e39a1201d01953fd",
	start:  0x0400, success: 0x3469, cycles: 96_241_364,
}

var suites = []suite{
	functional,
	{
		name:   "decimal",
		path:   "Gopher2600/hardware/cpu/tests/klaus2m5/decimal_mode/6502_decimal_test.bin",
		sha256: "03798ab778456cc350044fdbe28b4078278648892712b994cdbdda09018674e7",
		load:   0x0200, start: 0x0200, success: 0x024B, cycles: 53_953_825, errorFlag: 0x000B,
	},
	{
		name:   "interrupt",
		path:   "sbfaulkner-functional-tests/bin_files/6502_interrupt_test.bin",
		sha256: "2657b5ce08bb59e2de69363c9174c4d0f7f475bcf2ce844eb20cccfbe4374c72",
		load:   0x000A, start: 0x0400, success: 0x06F5, cycles: 3_013, feedback: true,
	},
	{
		name: "65C02 extended", model: cpu6502.WDC65C02,
		path:   "6502_65C02_functional_tests/bin_files/65C02_extended_opcodes_test.bin",
		sha256: "10a2a07fa240666fa610c46accebe8d42b1000feef3aae619da15a8d152869b2",
		start:  0x0400, success: 0x24F1, cycles: 66_907_081,
	},
	{
		name: "65C02 decimal", model: cpu6502.WDC65C02,
		path:   "sbfaulkner-functional-tests/bin_files/6502_decimal_test.bin",
		sha256: "abf6689dd8d27b74319a6067019db71a9f91f645fc0be113d8e56a90a7f93986",
		load:   0x0200, start: 0x0200, success: 0x024B, cycles: 56_640_801, errorFlag: 0x000B,
	},
}

var paths = []struct {
	name string
	run  func(*suite, *board)
}{{"Run", (*suite).run}, {"Step", (*suite).step}}

func TestSuites(t *testing.T) {
	for _, s := range suites {
		for _, path := range paths {
			t.Run(s.name+"/"+path.name, func(t *testing.T) {
				image := s.image(t)
				b := s.boot(image)
				path.run(&s, b)
				require.NoError(t, s.verdict(b, image))
			})
		}
	}
}

func TestFailuresAreExplained(t *testing.T) {
	image := []byte{0xA9, 0x07, 0x85, 0x0B, 0xD0, 0xFE} // LDA #7; STA $0B; BNE to itself
	for want, s := range map[string]suite{
		`(?s)trapped at \$0204.*0202  STA \$0B +A=07.*0204  BNE \$0204[^\n]*\n$`: {success: 0x0206, cycles: 100},
		`(?s)error flag set.*0202  STA \$0B`:                                     {success: 0x0204, cycles: 100, errorFlag: 0x0B},
		`took 5 cycles, not 100`:                                                 {success: 0x0204, cycles: 100},
	} {
		s.load, s.start = 0x0200, 0x0200
		b := s.boot(image)
		s.run(b)
		err := s.verdict(b, image)
		require.Error(t, err)
		require.Regexp(t, want, err.Error())
	}
}

func BenchmarkFunctional(b *testing.B) {
	image := functional.image(b)
	for _, path := range paths {
		b.Run(path.name, func(b *testing.B) {
			for b.Loop() {
				board := functional.boot(image)
				path.run(&functional, board)
				require.NoError(b, functional.verdict(board, image))
			}
			b.ReportMetric(float64(functional.cycles)*float64(b.N)/b.Elapsed().Seconds()/1e6, "MHz")
		})
	}
}
