// Package install tests the ways of installing ready: its packages, and go install.
package install
