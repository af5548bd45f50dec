package video

import (
	"image"

	"github.com/ready/ready/machines/apple2/internal/clock"
)

// Still shows memory as it is in the cycle now, and leaves the scan where it is.
func (v *Video) Still(now clock.Cycle) *image.Paletted {
	twin := *v
	twin.freeze(now)
	return v.painter.paint(&twin.whole)
}
