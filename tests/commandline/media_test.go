package commandline

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/tests/internal/product"
	"github.com/ready/ready/tests/sources"
)

const greeting = "10 PRINT \"HELLO\";6*7\n"

func TestAConvertedProgramRunsAndComesBack(t *testing.T) {
	for _, name := range []string{"x.prg", "x.d64", "x.dsk", "x.nib", "x.po", "x.2mg", "x#fc0801"} {
		user := product.NewUser(t)
		user.Write("in.bas", greeting)
		user.Succeed("convert", "in.bas", name)
		user.Succeed("convert", "in.bas", name) // again, as after an edit
		require.NoError(t, os.Rename(user.Path(name), user.Path("nameless")))
		before := user.Read("nameless")
		assert.Regexp(t, "HELLO ?42", user.Succeed("run", "nameless", "--headless"), name)
		assert.Equal(t, greeting, user.Succeed("convert", "nameless", "-"), name)
		assert.True(t, before == user.Read("nameless"), "%s has changed", name)
	}
}

func TestAFileThatFillsTheStackStartsItself(t *testing.T) {
	user := product.NewUser(t)
	user.Write("x.prg", "\x02\x01"+strings.Repeat("\x02", 0x101)+"\xA9\x07\x8D\xFF\xD7") // at $0203: LDA #7, STA $D7FF
	assert.Equal(t, 7, user.Run("x.prg", "--headless", "--debug-exit", "--seconds", "1").Status)
}

func TestEveryByteOfAPRGSurvivesAListing(t *testing.T) {
	text := make([]byte, 255)
	for i := range text {
		text[i] = byte(i + 1)
	}
	prg := "\x01\x08\x05\x09\xFF\xFF" + string(text) + "\x00\x00\x00\xA9\x00\x60"
	user := product.NewUser(t)
	user.Write("a.prg", prg)
	user.Succeed("convert", "a.prg", "b.bas")
	user.Succeed("convert", "b.bas", "c.d64")
	user.Succeed("convert", "c.d64", "d.prg")
	assert.Equal(t, prg, user.Read("d.prg"))
}

func TestDiskCommands(t *testing.T) {
	for _, image := range []string{"x.d64", "x.dsk", "x.po"} {
		user := product.NewUser(t)
		user.Write("game.bas", greeting)
		user.Write("scores.txt", "10 Ann\n20 Bob\n")
		user.Write("noise.bin", "\x00\x01\xFF\r\n\x00")
		user.Succeed("disk", "new", image)
		empty := user.Succeed("disk", "ls", image)
		user.Succeed("disk", "put", image, "game.bas")
		user.Succeed("disk", "put", image, "scores.txt", "high")
		user.Succeed("disk", "put", image, "noise.bin")
		assert.Regexp(t, `(?s)GAME\n.*HIGH\n.*NOISE\n`, user.Succeed("disk", "ls", "--check", image))
		assert.Equal(t, greeting, user.Succeed("disk", "get", image, "game", "--text"))
		user.Succeed("disk", "get", image, "HIGH", "out.txt")
		assert.Equal(t, user.Read("scores.txt"), user.Read("out.txt"), image)
		assert.Equal(t, user.Read("noise.bin"), user.Succeed("disk", "get", image, "N*", "-"))

		full := user.Read(image)
		for _, args := range [][]string{
			{"disk", "new", image}, {"disk", "put", image, "game.bas"}, {"disk", "rm", image, "GAME", "ABSENT"},
			{"disk", "get", image, "GAME", image}, {"convert", "game.bas", image},
		} {
			assert.Equal(t, 2, user.Run(args...).Status, args)
			require.True(t, full == user.Read(image), "%q changed the image", args)
		}

		copied := "copy" + filepath.Ext(image)
		user.Succeed("disk", "new", copied)
		for file := range strings.FieldsSeq(user.Succeed("disk", "get", image, "*", "all")) {
			user.Succeed("disk", "put", copied, file)
		}
		_, want, _ := strings.Cut(user.Succeed("disk", "ls", image), "\n")
		assert.Contains(t, user.Succeed("disk", "ls", copied), want)
		user.Succeed("disk", "rm", image, "*")
		assert.Equal(t, empty, user.Succeed("disk", "ls", image))
	}
}

func TestNamesStayInTheirFolderAndOffTheTerminal(t *testing.T) {
	user := product.NewUser(t)
	user.Write("data", "\x00")
	user.Succeed("disk", "new", "x.d64")
	for _, name := range []string{"../UP", "..", "/ROOT", `A\B:C`, "%1B[2J", "CON", "-F"} {
		user.Succeed("disk", "put", "x.d64", "--", "data", name)
	}
	assert.NotContains(t, user.Succeed("disk", "ls", "x.d64"), "\x1B")
	assert.Equal(t, "%2E.%2FUP.prg %2E%2E.prg %2FROOT.prg A%5CB%3AC.prg %1B[2J.prg _CON.prg %2DF.prg ",
		strings.NewReplacer("out/", "", "\n", " ").Replace(user.Succeed("disk", "get", "x.d64", "*", "out")))
}

func TestDamagedImagesAreRefusedAndLeftAlone(t *testing.T) {
	user := product.NewUser(t)
	user.Write("in.bas", greeting)
	user.Succeed("convert", "in.bas", "x.d64")
	whole := user.Read("x.d64")
	for want, image := range map[string]string{"cut short": whole[:100000], "loops at track 17, sector 0": whole[:0x15000] + "\x11\x00" + whole[0x15002:]} {
		user.Write("x.d64", image)
		for _, args := range [][]string{{"x.d64", "--headless"}, {"disk", "get", "x.d64", "IN"}, {"convert", "x.d64", "-"}, {"disk", "ls", "--check", "x.d64"}} {
			result := user.Run(args...)
			assert.Equal(t, 2, result.Status, args)
			assert.Regexp(t, "^ready: x.d64: .*"+want, result.Stderr)
		}
		assert.True(t, image == user.Read("x.d64"))
	}
}

func TestOurImagesPassThroughCbmconvert(t *testing.T) {
	if _, err := exec.LookPath("cbmconvert"); err != nil {
		t.Skip("cbmconvert is not installed")
	}
	user := product.NewUser(t)
	files := map[string]string{
		"SMALL.prg": "\x01\xC0\x00", "EXACT.seq": strings.Repeat("AB", 254), "LARGE.usr": strings.Repeat("0123456", 12000),
		"RECORDS.l64": strings.Repeat("\xFF"+strings.Repeat("\x00", 99), 400),
	}
	user.Succeed("disk", "new", "ours.d64")
	for name, content := range files {
		user.Write(name, content)
		user.Succeed("disk", "put", "ours.d64", name)
	}
	command := exec.Command("cbmconvert", "-v1", "-D4", "theirs.d64", "-d", "ours.d64")
	command.Dir = user.Dir
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Empty(t, string(output), "warnings")
	user.Succeed("disk", "ls", "--check", "theirs.d64")
	user.Succeed("disk", "get", "theirs.d64", "*", "back")
	for name, content := range files {
		assert.True(t, content == user.Read("back/"+name), name)
	}
}

func TestOtherSystemsReadWhatWePut(t *testing.T) {
	for image, keys := range map[string]string{"dos33.dsk": "{wait 20}", "ProDOS_2_4_3.po": "{wait 40}{right*3}{return}{wait 20}"} {
		user := product.NewUser(t)
		user.Write(image, product.ReadFile(t, sources.Path(t, "izapple2/resources/"+image)))
		user.Write("ours.bas", "5 REM "+strings.Repeat("LONG ", 40)+"\n6 REM "+strings.Repeat("LONG ", 45)+"\n7 REM "+strings.Repeat("LONG ", 40)+"\n"+greeting)
		user.Succeed("disk", "rm", image, "COPY*", "--force")
		user.Succeed("disk", "put", image, "ours.bas")
		assert.Contains(t, user.Succeed(image, "--headless", "--screen", "-", "--keys", keys+"RUN OURS{return}SAVE THEIRS{return}"), "HELLO42", image)
		assert.Equal(t, user.Succeed("disk", "get", image, "OURS", "--text"), user.Succeed("disk", "get", image, "THEIRS", "--text"))
		user.Succeed("disk", "ls", "--check", image)
	}
}
