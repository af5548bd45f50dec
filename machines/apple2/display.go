package apple2

import (
	"strings"

	"github.com/ready/ready/machines/apple2/internal/video"
)

// Monitor is a kind of screen.
type Monitor uint8

// The monitors. The colour one shows hi-res in the colours that NTSC makes of it; the others show each dot.
const (
	ColourMonitor = Monitor(video.Colour)
	GreenMonitor  = Monitor(video.Green)
	AmberMonitor  = Monitor(video.Amber)
	WhiteMonitor  = Monitor(video.White)
)

// screen takes an unknown monitor for the colour one.
func (m Monitor) screen() video.Monitor {
	if video.Monitor(m) >= video.Monitors {
		return video.Colour
	}
	return video.Monitor(m)
}

// SetMonitor plugs in another screen.
func (m *Machine) SetMonitor(monitor Monitor) { m.video.SetMonitor(monitor.screen()) }

// Screen is the 24 rows of text page 1, whatever is displayed. Inverse and flashing count as plain.
func (m *Machine) Screen() []string {
	rows := make([]string, video.Rows)
	for i := range rows {
		row := [video.Columns]byte(m.ram[video.Text.RowAddress(i):])
		for column, code := range row {
			row[column] = glyph(code)
		}
		rows[i] = strings.TrimRight(string(row[:]), " ")
	}
	return rows
}

// glyph is the ASCII of the character that a screen code shows: @ to _, then the blank to ?.
func glyph(code byte) byte { return code&0x3F ^ 0x20 + 0x20 }
