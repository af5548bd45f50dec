// Package conformance runs small programs and compares what they leave with recordings of the original systems.
// README.md describes the cases.
package conformance
