// Package klaus runs Klaus Dormann's test suites for the 6502 and the 65C02 on package cpu6502. It has only tests.
//
// The images are under the GPL and are not kept here; `make sources` fetches them. Each must reach its success
// address in exactly the number of cycles that other implementations take.
//
//	go test ./klaus-tests
//	go test ./klaus-tests -run - -bench .    # the core's speed in MHz
package klaus
