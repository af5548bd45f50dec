package folder

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ready/ready/media/d64"
)

const nameSize = 16

// plain is what stands for itself in a name, besides the letters. Any other byte is % and two hexadecimal digits.
const plain = "0123456789 !#$&'()+-.;@[]"

var endings = map[string]d64.FileType{".prg": d64.PRG, ".seq": d64.SEQ, ".usr": d64.USR}

func stem(host string) string { return strings.TrimSuffix(host, filepath.Ext(host)) }

func isListing(host string) bool { return strings.EqualFold(filepath.Ext(host), ".bas") }

// describe tells a file's name and type from its host name.
func describe(host string) item {
	it := item{host: host, Entry: d64.Entry{Name: toPETSCII(stem(host)), Closed: true}}
	ending := strings.ToLower(filepath.Ext(host))
	digits, isRelative := strings.CutPrefix(ending, ".l")
	length, err := strconv.ParseUint(digits, 16, 8)
	if fileType, ok := endings[ending]; ok {
		it.Type = fileType
	} else if isRelative && len(digits) == 2 && err == nil && length > 0 && length <= d64.BlockData {
		it.Type, it.RecordLength = d64.REL, byte(length)
	} else {
		it.Name, it.Type, it.untyped = toPETSCII(host), d64.PRG, true
	}
	return it
}

// toPETSCII gives letters of either case as unshifted ones. What the C64 lacks becomes the wildcard ?.
func toPETSCII(host string) string {
	var name []byte
	for text := []rune(strings.ToUpper(host)); len(text) > 0 && len(name) < nameSize; text = text[1:] {
		code, err := strconv.ParseUint(string(text[1:min(3, len(text))]), 16, 8)
		switch {
		case text[0] == '%' && len(text) >= 3 && err == nil:
			name, text = append(name, byte(code)), text[2:]
		case text[0] >= ' ' && text[0] <= '_' && !strings.ContainsRune(`",:=*`, text[0]):
			name = append(name, byte(text[0]))
		default:
			name = append(name, '?')
		}
	}
	return string(name)
}

// hostName is a name that no system takes for a path, a device or a hidden file.
func hostName(e d64.Entry) (string, error) {
	if e.Name == "" || len(e.Name) > nameSize {
		return "", d64.Error{Code: d64.InvalidName}
	}
	var host strings.Builder
	for i, b := range []byte(e.Name) {
		switch {
		case i == 0 && (b == '.' || !filepath.IsLocal(strings.Split(e.Name, ".")[0])):
			fmt.Fprintf(&host, "%%%02X", b)
		case b >= 'A' && b <= 'Z':
			host.WriteByte(b - 'A' + 'a')
		case strings.IndexByte(plain, b) >= 0:
			host.WriteByte(b)
		default:
			fmt.Fprintf(&host, "%%%02X", b)
		}
	}
	if e.Type == d64.REL {
		return fmt.Sprintf("%s.l%02x", &host, e.RecordLength), nil
	}
	ending := "." + strings.ToLower(e.Type.String())
	if _, ok := endings[ending]; !ok {
		return "", d64.Error{Code: d64.FileTypeMismatch}
	}
	return host.String() + ending, nil
}
