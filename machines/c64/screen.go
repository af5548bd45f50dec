package c64

import (
	"strings"

	"github.com/ready/ready/machines/c64/internal/petscii"
)

const (
	screenColumns = 40
	screenRows    = 25
)

// Screen is the video matrix that the VIC-II shows. Its letters are capitals in either character set.
func (m *Machine) Screen() []string {
	offset := m.vic.MatrixOffset()
	matrix := m.vic.Bank[offset/blockSize][offset%blockSize:]
	rows := make([]string, screenRows)
	for i := range rows {
		var row [screenColumns]rune
		for column := range row {
			row[column] = petscii.Glyph(matrix[i*screenColumns+column], m.vic.LowerCase())
			if row[column] >= 'a' && row[column] <= 'z' {
				row[column] -= 'a' - 'A'
			}
		}
		rows[i] = strings.TrimRight(string(row[:]), " ")
	}
	return rows
}
