// Package commandline runs the binary as scripts do, and checks its output, its files and its exit statuses.
package commandline
