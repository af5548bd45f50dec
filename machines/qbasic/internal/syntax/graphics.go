package syntax

import "slices"

// graphics reads the drawing statements. A point becomes three arguments: whether it has STEP, x and y.
func (p *parser) graphics(c *Command) bool {
	atPoint := p.is("(") || p.is("STEP")
	switch c.Name {
	case "PSET", "PRESET":
		c.Args = slices.Concat(p.point(), p.options(1))
	case "CIRCLE":
		c.Args = slices.Concat(p.point(), p.options(5))
	case "PAINT":
		c.Args = slices.Concat(p.point(), p.options(3))
	case "LINE":
		p.line(c)
	case "GET":
		if !atPoint {
			return false
		}
		c.Args = append(p.corners(), p.image())
	case "PUT":
		if !atPoint {
			return false
		}
		p.put(c)
	case "VIEW", "WINDOW":
		p.view(c)
	case "PALETTE":
		if p.accept("USING") {
			c.Name = "PALETTE USING"
		}
		p.plainArguments(c)
	default:
		return false
	}
	return true
}

func (p *parser) point() []Expr {
	step := p.flag(p.choice("STEP"))
	p.expect("(")
	x := p.expression()
	p.expect(",")
	y := p.expression()
	p.expect(")")
	return []Expr{step, x, y}
}

func (p *parser) corners() []Expr {
	first := []Expr{p.flag(1), p.flag(0), p.flag(0)}
	if !p.is("-") {
		first = p.point()
	}
	p.expect("-")
	return append(first, p.point()...)
}

func (p *parser) image() Expr {
	p.expect(",")
	return p.use()
}

func (p *parser) line(c *Command) {
	c.Args = slices.Concat(p.corners(), p.options(1))
	box := 0
	if p.accept(",") {
		if box = p.choice("B", "BF"); box == 0 && !p.is(",") && !p.atEnd() {
			p.expected("B or BF")
		}
	}
	c.Args = slices.Concat(c.Args, []Expr{p.flag(box)}, p.options(1))
}

func (p *parser) put(c *Command) {
	actions := []string{"XOR", "PSET", "PRESET", "AND", "OR"}
	c.Args = append(p.point(), p.image())
	action := 0
	if p.accept(",") {
		action = slices.Index(actions, p.oneOf(actions...))
	}
	c.Args = append(c.Args, p.flag(action))
}

func (p *parser) view(c *Command) {
	switch {
	case c.Name == "VIEW" && p.accept("PRINT"):
		if c.Name = "VIEW PRINT"; !p.atEnd() {
			top := p.expression()
			p.expect("TO")
			c.Args = []Expr{top, p.expression()}
		}
	case !p.atEnd():
		screen := p.flag(p.choice("SCREEN"))
		corners := p.corners()
		c.Args = []Expr{screen, corners[1], corners[2], corners[4], corners[5]}
		if c.Name == "VIEW" {
			c.Args = append(c.Args, p.options(2)...)
		}
	}
}
