package dos

import (
	"strings"

	"github.com/ready/ready/media/d64"
)

const nameSize = 16

// anyType stands where no file type was asked for.
const anyType d64.FileType = 0xFF

var typeLetters = map[byte]d64.FileType{'D': d64.DEL, 'S': d64.SEQ, 'P': d64.PRG, 'U': d64.USR, 'L': d64.REL}

// The modes of access.
const (
	modeRead   = 'R'
	modeWrite  = 'W'
	modeAppend = 'A'
	modeSplat  = 'M' // reads a file that was never closed
)

// request is what OPEN asks for: [@][0:]NAME[,type][,mode], or NAME,L,length.
type request struct {
	name         string
	fileType     d64.FileType
	mode         byte
	replace      bool
	recordLength byte
}

func parseRequest(text string) (r request, err error) {
	r = request{fileType: anyType, mode: modeRead, replace: text[0] == '@'}
	if text, err = dropDrive(text); err != nil {
		return r, err
	}
	name, options, _ := strings.Cut(text, ",")
	name, _, _ = strings.Cut(name, "=")
	r.name = shorten(name)
	for options != "" {
		letter := options[0]
		_, options, _ = strings.Cut(options, ",")
		if fileType, ok := typeLetters[letter]; ok {
			r.fileType = fileType
		} else if strings.IndexByte("RWAM", letter) >= 0 {
			r.mode = letter
		}
		if letter == 'L' && options != "" {
			r.recordLength, options = options[0], ""
		}
	}
	return r, nil
}

// dropDrive returns what follows "0:". A 1541 is the first half of a double drive, and has no second.
func dropDrive(text string) (string, error) {
	prefix, rest, found := strings.Cut(text, ":")
	switch {
	case !found || strings.Contains(prefix, ","):
		return text, nil
	case strings.HasSuffix(prefix, "1"):
		return "", failure(notReady)
	}
	return rest, nil
}

// splitNames reads a list such as "A,0:B".
func splitNames(list string) (names []string, err error) {
	for _, item := range strings.Split(list, ",") {
		name, err := dropDrive(item)
		if err != nil {
			return nil, err
		}
		names = append(names, shorten(name))
	}
	return names, nil
}

func shorten(name string) string { return name[:min(len(name), nameSize)] }

func isPattern(name string) bool { return strings.ContainsAny(name, "*?") }
