// Package product builds the ready binary for the tests that run it as a user does.
package product

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Patience bounds a wait for something that takes moments, with room for a loaded host.
const Patience = 2 * time.Minute

var folder string

// Main is the body of a package's TestMain.
func Main(m *testing.M) {
	var err error
	if folder, err = os.MkdirTemp("", "ready-test-"); err != nil {
		panic(err)
	}
	status := m.Run()
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

var build = sync.OnceValues(func() (string, error) {
	if given := os.Getenv("READY_BINARY"); given != "" {
		return exec.LookPath(given)
	}
	path := filepath.Join(folder, "ready.exe")
	if output, err := exec.Command("go", "build", "-o", path, "github.com/ready/ready/cmd/ready").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// User is somebody with an empty folder to work in, no settings and no display.
type User struct {
	t           testing.TB
	Dir, Home   string
	Stdin       string
	Environment []string // on top of the usual
}

// NewUser returns a user whose files go away with the test.
func NewUser(t testing.TB) *User { return &User{t: t, Dir: t.TempDir(), Home: t.TempDir()} }

// Command prepares a call of ready, which is killed if it outlives the test.
func (u *User) Command(args ...string) *exec.Cmd {
	u.t.Helper()
	binary, err := build()
	require.NoError(u.t, err)
	ctx, cancel := context.WithTimeout(u.t.Context(), 2*Patience)
	u.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, binary, args...)
	command.Dir = u.Dir
	command.Env = append(os.Environ(), "READY_HOME="+u.Home, "DISPLAY=", "WAYLAND_DISPLAY=")
	command.Env = append(command.Env, u.Environment...)
	return command
}

// Result is what a call of ready left on its standard streams.
type Result struct {
	Status         int
	Stdout, Stderr string
}

// Run calls ready and waits for it.
func (u *User) Run(args ...string) Result {
	u.t.Helper()
	var stdout, stderr bytes.Buffer
	command := u.Command(args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(u.Stdin), &stdout, &stderr
	err := command.Run()
	require.True(u.t, command.ProcessState != nil && command.ProcessState.Exited(), "ready %q: %v", args, err)
	return Result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// Succeed is Run for a call that must end with status 0. It returns the standard output.
func (u *User) Succeed(args ...string) string {
	u.t.Helper()
	result := u.Run(args...)
	require.Zero(u.t, result.Status, "ready %q: %s%s", args, result.Stdout, result.Stderr)
	return result.Stdout
}

// Path names a file in the user's folder.
func (u *User) Path(name string) string { return filepath.Join(u.Dir, name) }

// Write puts a file into the user's folder.
func (u *User) Write(name, content string) {
	u.t.Helper()
	require.NoError(u.t, os.MkdirAll(filepath.Dir(u.Path(name)), 0o777))
	require.NoError(u.t, os.WriteFile(u.Path(name), []byte(content), 0o666))
}

// Read returns a file of the user's folder.
func (u *User) Read(name string) string {
	u.t.Helper()
	return ReadFile(u.t, u.Path(name))
}

// ReadFile returns a file's content.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// ReadPNG decodes a picture.
func ReadPNG(t testing.TB, path string) image.Image {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(ReadFile(t, path)))
	require.NoError(t, err)
	return picture
}

// Stream is an output of a running command that a test may look at meanwhile.
type Stream struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (s *Stream) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.Write(data)
}

func (s *Stream) String() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.String()
}

// Await waits until look returns a text that holds want.
func Await(t testing.TB, want string, look func() string) {
	t.Helper()
	for end := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		got := look()
		if strings.Contains(got, want) {
			return
		}
		require.True(t, time.Now().Before(end), "waited in vain for %q in:\n%s", want, got)
	}
}
