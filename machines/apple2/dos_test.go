package apple2

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
	"github.com/ready/ready/media/appledisk"
	"github.com/ready/ready/media/volume"
	"github.com/ready/ready/rom"
)

func newDOSDisk(t testing.TB) *appledisk.Image {
	t.Helper()
	var roms rom.Set
	disk, err := volume.NewDOS33(roms.Image(rom.Apple2DOS))
	require.NoError(t, err)
	return disk
}

// withDisks plays keys on a machine that has booted the first disk.
func withDisks(t testing.TB, keys string, disks ...*appledisk.Image) string {
	t.Helper()
	config := Config{Boot: true}
	copy(config.Disks[:], disks)
	m := newMachine(t, config)
	text := play(t, m, keys)
	m.FlushDisks()
	return text
}

func TestOurDOSBootsQuietlyWithoutAGreeting(t *testing.T) {
	text := withDisks(t, "PRINT PEEK(115)+256*PEEK(116)\n", newDOSDisk(t))
	assert.Equal(t, "38400", strings.TrimSpace(text))
}

func TestADiskThatOurDOSFormatsBoots(t *testing.T) {
	nibbles, err := appledisk.NewNib(appledisk.New())
	require.NoError(t, err)
	for name, blank := range map[string]*appledisk.Image{"x.dsk": appledisk.New(), "x.nib": nibbles} {
		t.Run(name, func(t *testing.T) {
			withDisks(t, "10 PRINT \"GREETING\"\nINIT FIRST,D2,V9\n", newDOSDisk(t), blank)
			reopened, err := appledisk.Open(name, blank.Bytes())
			require.NoError(t, err)
			text := withDisks(t, "SAVE SECOND\nCATALOG\n", reopened)
			assert.Contains(t, text, "GREETING")
			assert.Contains(t, text, "DISK VOLUME 009")
			assert.Equal(t, []string{"FIRST", "SECOND"}, fileNames(t, reopened))
		})
	}
}

func TestAGreetingCanBeAnExecFile(t *testing.T) {
	disk := newDOSDisk(t)
	withDisks(t, `10 D$=CHR$(4):PRINT D$"INIT E":PRINT D$"DELETE E"
20 PRINT D$"OPEN E":PRINT D$"WRITE E":PRINT "PRINT 6*7":PRINT D$"CLOSE"
POKE 40514,20
RUN
`, disk)
	assert.Contains(t, withDisks(t, "", disk), "42")
}

func TestOurDOSLeavesAProtectedDiskAlone(t *testing.T) {
	for _, command := range []string{"SAVE NEW", "SAVE OLD", "DELETE OLD", "LOCK OLD", "RENAME OLD,NEW", "INIT NEW"} {
		t.Run(command, func(t *testing.T) {
			disk := newDOSDisk(t)
			withDisks(t, "SAVE OLD\n", disk)
			disk.SetWriteProtected(true)
			before := bytes.Clone(disk.Bytes())
			assert.Contains(t, withDisks(t, command+"\n", disk), "WRITE PROTECTED")
			assert.Equal(t, before, disk.Bytes())
		})
	}
}

func TestAnEmptyDriveIsAnIOError(t *testing.T) {
	text := withDisks(t, "CATALOG,D2\nCATALOG,D1\n", newDOSDisk(t))
	assert.Regexp(t, `(?s)I/O ERROR.*DISK VOLUME 254`, text)
}

func TestATypedCommandReportsItsErrorAfterONERR(t *testing.T) {
	assert.Contains(t, withDisks(t, "10 ONERR GOTO 20\n20 END\nRUN\nLOAD NONE\n", newDOSDisk(t)), "FILE NOT FOUND")
}

// Whenever the power fails, every sector that a file names is marked as used.
func TestTheDiskIsSoundThroughoutASave(t *testing.T) {
	disk := newDOSDisk(t)
	m := newMachine(t, Config{DOS: true, Disks: [2]*appledisk.Image{disk}})
	play(t, m, "BSAVE BIG,A2048,L32000")
	m.Type(machines.Key{Code: machines.KeyReturn})
	checks, seen := 0, disk.Changes()
	for m.Run(time.Millisecond); m.Status().Activity != machines.AtPrompt; m.Run(20 * time.Millisecond) {
		if m.FlushDisks(); disk.Changes() != seen {
			fileNames(t, disk)
			checks, seen = checks+1, disk.Changes()
		}
	}
	assert.Greater(t, checks, 8)
	assert.Equal(t, []string{"BIG"}, fileNames(t, disk))
}
