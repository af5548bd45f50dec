package syntax

import "slices"

// plainCommands are a keyword and a list of expressions, any of which the syntax lets one leave out.
var plainCommands = wordSet(`BEEP BLOAD BSAVE CHAIN CHDIR CLEAR CLS COLOR DRAW ENVIRON ERROR FILES KILL LOCATE MKDIR
	OUT PCOPY POKE RANDOMIZE RESET RMDIR SCREEN SHELL SLEEP SOUND SWAP TROFF TRON WAIT`)

// command reads a statement that the runtime carries out.
func (p *parser) command(at Node, keyword string) bool {
	c := &Command{Node: at, Name: keyword}
	switch {
	case p.inputOutput(at, keyword):
		return true
	case plainCommands[keyword]:
		p.plainArguments(c)
	case p.graphics(c) || p.fileCommand(c) || p.eventCommand(c) || p.assignedCommand(c):
	default:
		return false
	}
	p.emit(c)
	return true
}

func (p *parser) plainArguments(c *Command) {
	if !p.atEnd() {
		c.Args = list(p, p.optional)
	}
}

// assignedCommand reads the statements that look like an assignment to a function.
func (p *parser) assignedCommand(c *Command) bool {
	switch c.Name {
	case "MID$":
		p.expect("(")
		c.Args = []Expr{p.use(), nil, nil}
		p.expect(",")
		if c.Args[1] = p.expression(); p.accept(",") {
			c.Args[2] = p.expression()
		}
		p.expect(")")
	case "DATE$", "TIME$":
	default:
		return false
	}
	p.expect("=")
	c.Name, c.Args = c.Name+" =", append(c.Args, p.expression())
	return true
}

var switches = []string{"OFF", "ON", "STOP"}

func (p *parser) eventCommand(c *Command) bool {
	switched := slices.ContainsFunc(switches, p.is)
	var arg Expr
	switch c.Name {
	case "TIMER", "PEN":
	case "PLAY":
		if !switched {
			p.plainArguments(c)
			return true
		}
	case "KEY":
		if !p.is("(") {
			p.softKeys(c)
			return true
		}
		arg = p.eventArgument()
	case "STRIG", "COM":
		if !switched {
			arg = p.eventArgument()
		}
	default:
		return false
	}
	state := slices.Index(switches, p.oneOf(switches...))
	c.Name, c.Args = "switch event", []Expr{&Text{c.Node, c.Name}, arg, p.flag(state)}
	return true
}

func (p *parser) softKeys(c *Command) {
	words := []string{"OFF", "ON", "LIST"}
	if i := p.choice(words...); i > 0 {
		c.Name += " " + words[i-1]
	} else {
		p.plainArguments(c)
	}
}

func (p *parser) fileCommand(c *Command) bool {
	switch c.Name {
	case "OPEN":
		p.open(c)
	case "GET", "PUT":
		c.Name, c.Args = c.Name+" #", append([]Expr{p.fileNumber()}, p.options(2)...)
	case "SEEK", "IOCTL":
		c.Name, c.Args = c.Name+" #", append([]Expr{p.fileNumber()}, p.options(1)...)
	case "LOCK", "UNLOCK":
		c.Name, c.Args = "LOCK", append([]Expr{p.fileNumber()}, nil, nil)
		if p.accept(",") && !p.is("TO") {
			c.Args[1] = p.expression()
		}
		if p.accept("TO") {
			c.Args[2] = p.expression()
		}
	case "NAME":
		c.Args = []Expr{p.expression()}
		p.expect("AS")
		c.Args = append(c.Args, p.expression())
	case "WIDTH":
		p.width(c)
	default:
		return false
	}
	return true
}

func (p *parser) width(c *Command) {
	if p.accept("#") {
		c.Name = "WIDTH #"
	} else if p.accept("LPRINT") {
		c.Name = "WIDTH LPRINT"
	}
	p.plainArguments(c)
}

// open gives both forms of OPEN the arguments mode, number, name, record length and access.
func (p *parser) open(c *Command) {
	first := p.expression()
	if p.accept(",") {
		c.Args = append([]Expr{first, p.fileNumber()}, p.options(2)...)
		return
	}
	mode := "RANDOM"
	if p.accept("FOR") {
		mode = p.oneOf("INPUT", "OUTPUT", "APPEND", "RANDOM", "BINARY")
	}
	var access, length Expr
	if p.accept("ACCESS") {
		access = p.flag(p.readWrite())
	}
	if !p.accept("SHARED") && p.accept("LOCK") {
		p.readWrite()
	}
	p.expect("AS")
	number := p.fileNumber()
	if p.accept("LEN") {
		p.expect("=")
		length = p.expression()
	}
	c.Args = []Expr{&Text{c.Node, mode}, number, first, length, access}
}

// readWrite gives 1 for READ, 2 for WRITE and 3 for both.
func (p *parser) readWrite() int {
	if p.oneOf("READ", "WRITE") == "WRITE" {
		return 2
	}
	return 1 + 2*p.choice("WRITE")
}

func (p *parser) inputOutput(at Node, keyword string) bool {
	switch {
	case keyword == "PRINT" || keyword == "LPRINT" || keyword == "WRITE":
		p.print(at, keyword)
	case keyword == "INPUT":
		p.input(at, keyword)
	case keyword == "LINE" && p.accept("INPUT"):
		p.input(at, "LINE INPUT")
	case keyword == "READ":
		p.emit(&Input{Node: at, Keyword: keyword, To: list(p, p.use)})
	case keyword == "ERASE":
		p.emit(&Each{Command{at, keyword, nil}, list(p, p.variable)})
	case keyword == "CLOSE" && p.atEnd():
		p.emit(&Command{at, "RESET", nil})
	case keyword == "CLOSE":
		p.emit(&Each{Command{at, keyword, nil}, list(p, p.fileNumber)})
	case keyword == "FIELD":
		p.field(at)
	default:
		return false
	}
	return true
}

func (p *parser) field(at Node) {
	s := &Each{Command: Command{at, "FIELD", []Expr{p.fileNumber()}}}
	for p.accept(",") {
		width := p.expression()
		p.expect("AS")
		s.Items = append(s.Items, width, p.use())
	}
	p.emit(s)
}

func (p *parser) channel() Expr {
	if !p.accept("#") {
		return nil
	}
	file := p.expression()
	if !p.atEnd() {
		p.expect(",")
	}
	return file
}

func (p *parser) print(at Node, keyword string) {
	s := &Print{Node: at, Keyword: keyword, File: p.channel()}
	for !p.atEnd() {
		s.Open = true
		switch t := p.peek(); {
		case p.accept(";"):
		case p.accept(","):
			if s.Using == nil && keyword != "WRITE" {
				s.Items = append(s.Items, PrintItem{})
			}
		case p.accept("USING"):
			s = p.using(s)
		case p.choice("TAB", "SPC") > 0:
			s.Items = append(s.Items, PrintItem{&Builtin{Node{t.at}, t.text, []Expr{p.eventArgument()}}})
		default:
			s.Items, s.Open = append(s.Items, PrintItem{p.expression()}), false
		}
	}
	p.emit(s)
}

// using starts the formatted part of a PRINT; what came before it is a statement of its own.
func (p *parser) using(s *Print) *Print {
	if len(s.Items) > 0 {
		p.emit(s)
		s = &Print{Node: s.Node, Keyword: s.Keyword, File: s.File, Open: true}
	}
	s.Using = p.expression()
	p.oneOf(";", ",")
	return s
}

func (p *parser) input(at Node, keyword string) {
	s := &Input{Node: at, Keyword: keyword, File: p.channel()}
	if s.File == nil {
		s.SameLine = p.accept(";")
		question := true
		if p.peek().class == tokenString {
			s.Prompt = p.take().text
			question = p.oneOf(";", ",") == ";"
		}
		if question && keyword == "INPUT" {
			s.Prompt += "? "
		}
	}
	if keyword == "INPUT" {
		s.To = list(p, p.use)
	} else {
		s.To = []*Use{p.use()}
	}
	p.emit(s)
}
