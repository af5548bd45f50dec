// Package userdata is what ready keeps for its user between runs: settings, typed programs, snapshots and disks.
package userdata

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/ready/ready/cmd/ready/internal/hostfile"
)

// Path names a file in the user's folder, which is $READY_HOME or else "ready" in the system's place for settings.
func Path(elements ...string) (string, error) {
	root := os.Getenv("READY_HOME")
	if root == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", errors.New("there is no home folder to keep files in; set READY_HOME")
		}
		root = filepath.Join(config, "ready")
	}
	return filepath.Join(append([]string{root}, elements...)...), nil
}

// Write replaces a file in the user's folder, makes the folders that it needs, and returns its path.
func Write(data []byte, elements ...string) (string, error) {
	path, err := Path(elements...)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", hostfile.Error(filepath.Dir(path), err)
	}
	return path, hostfile.Write(path, data)
}
