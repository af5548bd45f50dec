package qbasic

import (
	"errors"

	"github.com/ready/ready/machines"
)

// Machine is a PC running one QBasic program.
type Machine struct {
	machines.Machine
}

// New compiles a program. One with a syntax error gives a machine that has ended with that fault.
func New(Config) (*Machine, error) {
	return nil, errors.New("the QBasic runtime is not part of this build")
}
