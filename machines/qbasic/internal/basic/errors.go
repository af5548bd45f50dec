// Package basic holds what every stage of the QBasic runtime shares: types, error codes, and numbers as text.
package basic

import "errors"

// Error is a run-time error, by the code that ERR gives.
type Error uint8

// The errors that the runtime raises.
const (
	ErrSyntax             Error = 2
	ErrReturnWithoutGosub Error = 3
	ErrOutOfData          Error = 4
	ErrIllegalCall        Error = 5
	ErrOverflow           Error = 6
	ErrOutOfMemory        Error = 7
	ErrSubscript          Error = 9
	ErrDuplicate          Error = 10
	ErrDivisionByZero     Error = 11
	ErrTypeMismatch       Error = 13
	ErrStringSpace        Error = 14
	ErrNoResume           Error = 19
	ErrResumeWithoutError Error = 20
	ErrStackSpace         Error = 28
	ErrVariableRequired   Error = 40
	ErrFieldOverflow      Error = 50
	ErrInternal           Error = 51
	ErrBadFileNumber      Error = 52
	ErrFileNotFound       Error = 53
	ErrBadFileMode        Error = 54
	ErrFileAlreadyOpen    Error = 55
	ErrFieldActive        Error = 56
	ErrDeviceIO           Error = 57
	ErrFileExists         Error = 58
	ErrRecordLength       Error = 59
	ErrDiskFull           Error = 61
	ErrInputPastEnd       Error = 62
	ErrRecordNumber       Error = 63
	ErrBadFileName        Error = 64
	ErrDeviceUnavailable  Error = 68
	ErrPermission         Error = 70
	ErrDiskNotReady       Error = 71
	ErrFeatureUnavailable Error = 73
	ErrPathAccess         Error = 75
	ErrPathNotFound       Error = 76
)

var messages = [...]string{
	1: "NEXT without FOR", 2: "Syntax error", 3: "RETURN without GOSUB", 4: "Out of DATA",
	5: "Illegal function call", 6: "Overflow", 7: "Out of memory", 8: "Label not defined",
	9: "Subscript out of range", 10: "Duplicate definition", 11: "Division by zero", 12: "Illegal in direct mode",
	13: "Type mismatch", 14: "Out of string space", 16: "String formula too complex", 17: "Cannot continue",
	18: "Function not defined", 19: "No RESUME", 20: "RESUME without error", 24: "Device timeout",
	25: "Device fault", 26: "FOR without NEXT", 27: "Out of paper", 28: "Out of stack space",
	29: "WHILE without WEND", 30: "WEND without WHILE", 33: "Duplicate label", 35: "Subprogram not defined",
	37: "Argument-count mismatch", 38: "Array not defined", 40: "Variable required", 50: "FIELD overflow",
	51: "Internal error", 52: "Bad file name or number", 53: "File not found", 54: "Bad file mode",
	55: "File already open", 56: "FIELD statement active", 57: "Device I/O error", 58: "File already exists",
	59: "Bad record length", 61: "Disk full", 62: "Input past end of file", 63: "Bad record number",
	64: "Bad file name", 67: "Too many files", 68: "Device unavailable", 69: "Communication-buffer overflow",
	70: "Permission denied", 71: "Disk not ready", 72: "Disk-media error", 73: "Advanced feature unavailable",
	74: "Rename across disks", 75: "Path/File access error", 76: "Path not found",
}

func (e Error) Error() string {
	if int(e) < len(messages) && messages[e] != "" {
		return messages[e]
	}
	return "Unprintable error"
}

// Position is a place in the source; both parts count from 1.
type Position struct {
	Line, Column int32
}

// Problem is something wrong with a program, at a place in its source.
type Problem struct {
	Position
	Message string
	Advice  string
}

// Fail abandons the statement that is being read or compiled, up to the nearest Catch.
func Fail(at Position, message, advice string) {
	panic(Problem{at, message, advice})
}

// Catch adds the problem that Fail gave to a list. It must be deferred.
func Catch(problems *[]Problem) {
	switch failure := recover().(type) {
	case nil:
	case Problem:
		*problems = append(*problems, failure)
	default:
		panic(failure)
	}
}

// Advised is an error with a word on what to do about it.
type Advised struct {
	Code   Error
	Advice string
}

// Advise adds advice to an error.
func Advise(code Error, advice string) error { return Advised{code, advice} }

func (a Advised) Error() string { return a.Code.Error() }

// Explain gives the code and the advice of any error that stops a statement.
func Explain(err error) Advised {
	var a Advised
	if errors.As(err, &a.Code) || errors.As(err, &a) {
		return a
	}
	return Advised{ErrDeviceIO, err.Error()}
}
