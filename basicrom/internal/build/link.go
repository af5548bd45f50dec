package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// link runs ld65 on pieces, which are in the order of their addresses, and copies their bytes into memory.
func (b builder) link(m *module, pieces []*piece, memory *[addressSpace]byte) error {
	if len(pieces) == 0 {
		return nil
	}
	var segments, jumps strings.Builder
	for _, p := range pieces {
		fmt.Fprintf(&segments, "P_%s: load = ALL, type = ro, start = $%04X;\n", p.name, p.start)
		if p.jumpTo != "" {
			fmt.Fprintf(&jumps, ".segment \"P_%s\"\njmp %s\n", p.name, p.jumpTo)
		}
	}
	if _, err := b.assembleText(m, jumps.String(), "--auto-import"); err != nil {
		return err
	}

	config, output := filepath.Join(b.scratch, "link.cfg"), filepath.Join(b.scratch, "link.bin")
	text := "MEMORY { ALL: start = 0, size = $10000, fill = yes, file = %O; }\nSEGMENTS {\n" + segments.String() + "}\n"
	if err := os.WriteFile(config, []byte(text), 0o600); err != nil {
		return err
	}
	if _, err := runTool("ld65", append([]string{"-C", config, "-o", output}, m.objects...)...); err != nil {
		return err
	}
	linked, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	for _, p := range pieces {
		copy(memory[p.start:], linked[p.start:p.at(p.start).end])
	}
	return nil
}
