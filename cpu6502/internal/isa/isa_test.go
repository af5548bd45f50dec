package isa

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMnemonicsAndClassesFollowTheConstants(t *testing.T) {
	for _, test := range []struct {
		first, last Op
		names       string
		class       Class
	}{
		{ADC, SBX, "ADC SBX", Read}, {SAX, STZ, "SAX STZ", Write}, {SHA, SHY, "SHA SHY", WriteHigh},
		{ASL, TSB, "ASL TSB", Modify}, {CLC, TYA, "CLC TYA", Register}, {BCC, BVS, "BCC BVS", Branch},
		{BBR, WAI, "BBR WAI", Control},
	} {
		assert.Equal(t, test.names, test.first.String()+" "+test.last.String())
		assert.Equal(t, test.class, test.first.Class(), test.names)
		assert.Equal(t, test.class, test.last.Class(), test.names)
	}
}
