package c64

import "github.com/ready/ready/machines"

// basicErrors names BASIC's error codes, from 1.
var basicErrors = [...]string{
	"TOO MANY FILES", "FILE OPEN", "FILE NOT OPEN", "FILE NOT FOUND", "DEVICE NOT PRESENT", "NOT INPUT FILE",
	"NOT OUTPUT FILE", "MISSING FILE NAME", "ILLEGAL DEVICE NUMBER", "NEXT WITHOUT FOR", "SYNTAX",
	"RETURN WITHOUT GOSUB", "OUT OF DATA", "ILLEGAL QUANTITY", "OVERFLOW", "OUT OF MEMORY", "UNDEF'D STATEMENT",
	"BAD SUBSCRIPT", "REDIM'D ARRAY", "DIVISION BY ZERO", "ILLEGAL DIRECT", "TYPE MISMATCH", "STRING TOO LONG",
	"FILE DATA", "FORMULA TOO COMPLEX", "CAN'T CONTINUE", "UNDEF'D FUNCTION", "VERIFY", "LOAD", "BREAK",
}

const (
	// firstNoError and all codes above it only lead to the prompt.
	firstNoError = 0x80
	// firstDirectLine and all above it stand for a typed command.
	firstDirectLine = 0xFF00
)

// fault is the error that BASIC last reported.
type fault struct {
	raised bool
	code   byte
	line   int
}

func (f fault) report() *machines.Fault {
	if !f.raised {
		return nil
	}
	report := &machines.Fault{Message: "UNKNOWN ERROR", Direct: true}
	if f.code >= 1 && int(f.code) <= len(basicErrors) {
		report.Message = basicErrors[f.code-1] + " ERROR"
	}
	if f.line < firstDirectLine {
		report.Direct, report.Line = false, f.line
	}
	return report
}
