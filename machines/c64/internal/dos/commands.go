package dos

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ready/ready/media/d64"
)

// command obeys a line from the command channel. Only the first letter of its word counts.
func (d *DOS) command(line string) error {
	text := trimReturn(line)
	switch text[0] {
	case 'M':
		return d.memoryCommand(line)
	case 'P':
		return d.position(line)
	case 'B':
		return d.blockCommand(text)
	case 'U':
		return d.userCommand(text)
	case '&':
		return d.refuseCode()
	case 'I', 'V', 'N', 'S', 'R', 'C':
		return d.diskCommand(text)
	}
	return failure(unknownCommand)
}

func (d *DOS) diskCommand(text string) error {
	word, arguments, hasColon := strings.Cut(text, ":")
	switch {
	case text[0] == 'C' && !hasColon:
		return failure(unknownCommand)
	case text[0] != 'I' && text[0] != 'V' && !hasColon:
		return failure(noName)
	case d.volume == nil || strings.HasSuffix(word, "1"):
		return failure(notReady)
	}
	switch text[0] {
	case 'V':
		return d.validate()
	case 'N':
		return d.format(arguments)
	case 'S':
		return d.scratch(arguments)
	case 'R':
		return d.rename(arguments)
	case 'C':
		return d.copy(arguments)
	}
	d.lastProgram = ""
	return nil
}

func (d *DOS) validate() error {
	if image, err := d.image(); err == nil {
		return image.Validate()
	}
	return nil
}

// format takes NAME[,ID]. It does not empty a folder.
func (d *DOS) format(arguments string) error {
	image, err := d.image()
	if err != nil {
		return failure(d64.WriteProtectOn)
	}
	name, id, _ := strings.Cut(arguments, ",")
	if err := image.Format(shorten(name), id); err != nil {
		return err
	}
	for i := range d.files {
		if d.files[i].kind != direct {
			d.files[i] = file{}
		}
	}
	return nil
}

// scratch takes PATTERN[,PATTERN]. It spares the files that are locked or open.
func (d *DOS) scratch(arguments string) error {
	list, letter, _ := strings.Cut(arguments, "=")
	patterns, err := splitNames(list)
	if err != nil {
		return err
	}
	entries, damage := d.volume.Directory()
	var count byte
	for _, e := range entries {
		matches := func(pattern string) bool { return d64.Match(pattern, e.Name) }
		inUse := d.isOpen(e.Name, reading) || d.isOpen(e.Name, writing) || d.isOpen(e.Name, relative)
		if e.Locked || inUse || !slices.ContainsFunc(patterns, matches) || letter != "" && letter[0] != e.Type.String()[0] {
			continue
		}
		if d.volume.WriteProtected() {
			return errProtected
		}
		if err := d.volume.Remove(e); err != nil {
			return err
		}
		count++
	}
	return cmp.Or[error](damage, d64.Error{Code: filesScratched, Place: d64.Place{Track: count}})
}

// assignment reads NEW=OLD[,OLD], and finds the old files.
func (d *DOS) assignment(arguments string) (name string, sources []d64.Entry, err error) {
	name, list, found := strings.Cut(arguments, "=")
	if !found || isPattern(arguments) || strings.Contains(name, ",") {
		return "", nil, failure(badSyntax)
	}
	names, err := splitNames(list)
	if err != nil {
		return "", nil, err
	}
	for _, old := range names {
		e, err := d.volume.Find(old)
		if err != nil {
			return "", nil, err
		}
		sources = append(sources, e)
	}
	name = shorten(name)
	switch _, err := d.lookUp(name); {
	case err == nil || d.isOpen(name, writing):
		return "", nil, failure(d64.FileExists)
	case !errors.Is(err, failure(d64.FileNotFound)):
		return "", nil, err
	case d.volume.WriteProtected():
		return "", nil, errProtected
	}
	return name, sources, nil
}

func (d *DOS) rename(arguments string) error {
	if strings.Contains(arguments, ",") {
		return failure(badSyntax)
	}
	name, sources, err := d.assignment(arguments)
	if err != nil {
		return err
	}
	if err := d.volume.Rename(sources[0], name); err != nil {
		return err
	}
	for i := range d.files {
		if f := &d.files[i]; f.name == sources[0].Name {
			f.name = name
		}
	}
	return nil
}

// copy joins the old files into a new one, of the first one's type.
func (d *DOS) copy(arguments string) error {
	name, sources, err := d.assignment(arguments)
	if err != nil {
		return err
	}
	var joined []byte
	for _, e := range sources {
		if len(sources) > 1 && e.Type == d64.REL {
			return failure(d64.FileTypeMismatch)
		}
		data, err := d.volume.Read(e)
		if err != nil {
			return err
		}
		joined = append(joined, data...)
	}
	return d.volume.Create(d64.Entry{Name: name, Type: sources[0].Type, RecordLength: sources[0].RecordLength}, joined)
}

// userCommand is U1 to U9 and U:, which are also UA to UJ.
func (d *DOS) userCommand(text string) error {
	if len(text) < 2 {
		return failure(unknownCommand)
	}
	switch number := text[1] & 0x0F; {
	case number == 1, number == 2:
		return d.transferBlock(numbers(text, 2), number == 2, false)
	case number == 0, number == 9 && len(text) > 2 && (text[2] == '+' || text[2] == '-'):
		return nil // the latter picks the bus's speed for a VIC-20 or a C64
	case number >= 9:
		d.Reset()
		return failure(dosVersion)
	}
	return d.refuseCode()
}
