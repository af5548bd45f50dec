// Package differential runs seeded random input on our ROMs and on the originals, and compares what comes of it.
// The originals are a black box: they are run, and never looked into.
//
// Each test tries a few seeds. READY_SEEDS=N tries N, and READY_SEEDS=FIRST-LAST a range:
//
//	READY_SEEDS=10000 go test -timeout 0 ./tests/differential
package differential
