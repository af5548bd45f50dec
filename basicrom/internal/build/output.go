package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// writeImage writes an image, its symbols, and the list of its dictated tables.
func (b builder) writeImage(im image, memory *[addressSpace]byte, pieces []*piece) error {
	var symbols, allowed strings.Builder
	for _, p := range pieces {
		if !im.holds(p.start) {
			continue
		}
		for _, l := range p.labels {
			fmt.Fprintf(&symbols, "%04X %s\n", p.start+l.offset, l.name)
		}
		if p.dictated != "" {
			at := p.at(p.start - im.start)
			fmt.Fprintf(&allowed, "%04X-%04X %s\n", at.start, at.end-1, p.dictated)
		}
	}
	return errors.Join(
		writeFile(b.out, im.name+".bin", memory[im.start:im.end]),
		writeFile(b.out, im.name+".sym", []byte(symbols.String())),
		b.writeAllowed(im.name, allowed.String()),
	)
}

func (b builder) writeAllowed(imageName, lines string) error {
	return writeFile(filepath.Join(b.source, "allowed"), imageName+".txt", []byte(lines))
}

func writeFile(folder, name string, data []byte) error {
	return os.WriteFile(filepath.Join(folder, name), data, 0o644)
}

func (b builder) reportPart(p part, pieces []*piece, used *space) error {
	var text strings.Builder
	total := 0
	for _, piece := range pieces {
		total += piece.size
		if b.listMap {
			fmt.Fprintf(&text, "  %04X %4d %s %s\n", piece.start, piece.size, piece.name, piece.jumpTo)
		}
	}
	fmt.Fprintf(&text, "%-17s %5d bytes; %s\n", p.name, total, describeGaps(used.gaps(p.room)))
	_, err := io.WriteString(b.report, text.String())
	return err
}

// describeGaps sums up gaps that are sorted by size.
func describeGaps(gaps []span) string {
	if len(gaps) == 0 {
		return "none free"
	}
	free := 0
	for _, gap := range gaps {
		free += gap.size()
	}
	return fmt.Sprintf("%d free, %d of them in one gap", free, gaps[len(gaps)-1].size())
}
