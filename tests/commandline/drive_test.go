package commandline

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/tests/internal/product"
)

func TestAFolderIsDriveEight(t *testing.T) {
	user := product.NewUser(t)
	require.NoError(t, os.Mkdir(user.Path("games"), 0o777))
	user.Write("games/hello.bas", "10 print 6*7\n")
	keys := "load\"hello\",8\nsave\"copy\",8\nnew\nload\"copy\",8\nrun\n"

	refused := user.Run("c64", "--headless", "--disk", "games", "--read-only", "--keys", keys)
	assert.Contains(t, refused.Stderr, `did not save "COPY": the disk is write-protected`)
	assert.NoFileExists(t, user.Path("games/copy.prg"))

	assert.Contains(t, user.Succeed("c64", "--headless", "--disk", "games", "--keys", keys), " 42\n")
	assert.Equal(t, "\x01\x08\x0b\x08\x0a\x00\x99 6\xac7\x00\x00\x00", user.Read("games/copy.prg"))
}

func TestAProgramOnADiskReachesItsOtherFiles(t *testing.T) {
	user := product.NewUser(t)
	user.Succeed("c64", "--headless", "--disk", "x.d64", "--keys", "1 load\"two\",8\nsave\"one\",8\n1 ?2*4\nsave\"two\",8\n")
	assert.Equal(t, " 8\n", user.Succeed("x.d64", "--headless"))
}

func TestAFastLoaderGetsANotice(t *testing.T) {
	user := product.NewUser(t)
	user.Write("loader.bas", `10 open 15,8,15,"m-e"+chr$(0)+chr$(5):wait 56576,64,64`)
	assert.Contains(t, user.Run("c64", "--headless", "loader.bas").Stderr, "sends code of its own to drive 8")
}
