package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ready/ready/machines/qbasic/internal/basic"
	"github.com/ready/ready/machines/qbasic/internal/code"
	"github.com/ready/ready/machines/qbasic/internal/syntax"
)

const maxBlocks = 500

// block is a control statement that has not been closed yet.
type block struct {
	keyword string
	at      basic.Position
	top     code.Operand
	exits   []code.Operand // jumps to its end
	others  []code.Operand // jumps to its next branch
	started bool           // SELECT has had a CASE
	final   bool           // the branch is the ELSE

	selector value
	counter  place
	limit    code.Operand
}

// oneLineIf keeps the statements of such an IF from closing a block outside it.
const oneLineIf = "THEN"

var unclosedMessages = map[string]string{
	"IF": "Block IF without END IF", "SELECT": "SELECT without END SELECT", "FOR": "FOR without NEXT",
	"DO": "DO without LOOP", "WHILE": "WHILE without WEND", "DEF": "DEF without END DEF",
}

func (c *compiler) open(keyword string, at syntax.Stmt) *block {
	c.needCase()
	if len(c.nest) >= maxBlocks {
		basic.Fail(at.Pos(), basic.ErrOutOfMemory.Error(), fmt.Sprintf("blocks nest at most %d deep", maxBlocks))
	}
	b := &block{keyword: keyword, at: at.Pos(), top: c.here()}
	c.nest = append(c.nest, b)
	return b
}

func (c *compiler) innermost(keyword string, at syntax.Stmt, complaint string) *block {
	if len(c.nest) == 0 {
		fail(at, complaint)
	}
	b := c.nest[len(c.nest)-1]
	if b.keyword != keyword {
		advice := ""
		if b.keyword != oneLineIf {
			advice = fmt.Sprintf("the %s of line %d is still open", b.keyword, b.at.Line)
		}
		basic.Fail(at.Pos(), complaint, advice)
	}
	return b
}

func (c *compiler) close(keyword string, at syntax.Stmt, complaint string) *block {
	b := c.innermost(keyword, at, complaint)
	c.nest = c.nest[:len(c.nest)-1]
	return b
}

// closeNest reports the blocks that are still open above a depth, unless an earlier problem may be the cause.
func (c *compiler) closeNest(depth int) {
	if len(c.nest) > depth && len(c.problems) == 0 {
		b := c.nest[len(c.nest)-1]
		c.report(b.at, unclosedMessages[b.keyword])
	}
	c.nest = c.nest[:depth]
}

func (c *compiler) needCase() {
	if n := len(c.nest); n > 0 && c.nest[n-1].keyword == "SELECT" && !c.nest[n-1].started {
		basic.Fail(c.at, "Statements/labels illegal between SELECT CASE and CASE", "")
	}
}

func (c *compiler) control(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.If:
		c.lineIf(s)
	case *syntax.Head:
		c.head(s)
	case *syntax.Case:
		c.caseStatement(s)
	case *syntax.For:
		c.forStatement(s)
	case *syntax.Next:
		c.next(s)
	case *syntax.Loop:
		c.loop(s)
	case *syntax.Word:
		c.word(s)
	default:
		return false
	}
	return true
}

func (c *compiler) lineIf(s *syntax.If) {
	c.needCase()
	skip := c.branch(s.Test, false)
	c.lineBranch(s, s.Then)
	if len(s.Else) > 0 {
		c.hiddenStatement()
		end := c.emit(code.Jump, 0, 0, 0)
		c.land(skip)
		c.lineBranch(s, s.Else)
		skip = end
	}
	c.land(skip)
}

func (c *compiler) lineBranch(s *syntax.If, list []syntax.Stmt) {
	c.open(oneLineIf, s)
	depth := len(c.nest)
	c.statements(list)
	c.closeNest(depth)
	c.nest = c.nest[:depth-1]
}

func (c *compiler) head(s *syntax.Head) {
	switch s.Keyword {
	case "IF":
		b := c.open("IF", s)
		b.others = []code.Operand{c.branch(s.X, false)}
	case "ELSEIF":
		b := c.nextBranch("IF", s, "ELSE without IF")
		b.others = []code.Operand{c.branch(s.X, false)}
	default:
		b := c.open("SELECT", s)
		v := c.expression(s.X)
		b.selector = value{kind: v.kind, slot: c.lastingSlot(v.kind)}
		c.move(b.selector.slot, c.convert(v, v.kind, s.X))
	}
}

// nextBranch ends a branch of an IF or a SELECT CASE.
func (c *compiler) nextBranch(keyword string, at syntax.Stmt, complaint string) *block {
	b := c.innermost(keyword, at, complaint)
	if b.final && keyword == "IF" {
		fail(at, complaint)
	}
	if b.started || keyword == "IF" {
		c.hiddenStatement()
		b.exits = append(b.exits, c.emit(code.Jump, 0, 0, 0))
	}
	c.land(b.others...)
	b.others, b.started = nil, true
	c.startStatement(false)
	return b
}

func (c *compiler) caseStatement(s *syntax.Case) {
	b := c.nextBranch("SELECT", s, "CASE without SELECT")
	var matches []code.Operand
	for i, test := range s.Tests {
		c.land(b.others...)
		b.others = nil
		r, limit := relations[test.Op], c.expressionAs(test.Value, b.selector.kind)
		if test.Upper != nil {
			b.others = append(b.others, c.jumpIf(r.opposite(), b.selector, limit))
			r, limit = relations["<="], c.expressionAs(test.Upper, b.selector.kind)
		}
		if i < len(s.Tests)-1 {
			matches = append(matches, c.jumpIf(r, b.selector, limit))
		} else {
			b.others = append(b.others, c.jumpIf(r.opposite(), b.selector, limit))
		}
	}
	c.land(matches...)
}

func (c *compiler) forStatement(s *syntax.For) {
	b := c.open("FOR", s)
	b.counter = c.target(s.Counter)
	if !b.counter.Kind.Numeric() || s.Counter.Indexed {
		b.counter = place{}
		mismatch(s.Counter)
	}
	kind := b.counter.Kind
	b.limit = c.lastingSlot(kind)
	step := c.lastingSlot(kind)
	from := c.keep(c.expressionAs(s.From, kind))
	c.move(b.limit, c.expressionAs(s.To, kind))
	if s.Step != nil {
		c.move(step, c.expressionAs(s.Step, kind))
	} else {
		c.move(step, integer(1))
	}
	c.store(b.counter, from, s.From)
	b.exits = append(b.exits, c.emit(code.SkipLoop, 0, c.load(b.counter, s).slot, b.limit))
	b.top = c.here()
}

func (c *compiler) next(s *syntax.Next) {
	const complaint = "NEXT without FOR"
	b := c.close("FOR", s, complaint)
	if s.Counter != nil && b.counter.Size > 0 && c.target(s.Counter).Arg != b.counter.Arg {
		basic.Fail(s.Counter.At, complaint, fmt.Sprintf("the FOR of line %d has another counter", b.at.Line))
	}
	next := code.NextInteger.For(b.counter.Kind)
	if b.counter.Indirect {
		counter := c.load(b.counter, s)
		c.emit(next, c.here()+1, counter.slot, b.limit)
		c.store(b.counter, counter, s)
		b.exits = append(b.exits, c.emit(code.SkipLoop, 0, counter.slot, b.limit))
		c.emit(code.Jump, b.top, 0, 0)
	} else {
		c.emit(next, b.top, b.counter.Slot, b.limit)
	}
	c.land(b.exits...)
}

func (c *compiler) loop(s *syntax.Loop) {
	if s.Keyword != "LOOP" {
		if b := c.open(s.Keyword, s); s.X != nil {
			b.exits = append(b.exits, c.branch(s.X, s.Until))
		}
		return
	}
	b := c.close("DO", s, "LOOP without DO")
	if s.X == nil {
		c.emit(code.Jump, b.top, 0, 0)
	} else {
		again := c.branch(s.X, !s.Until)
		c.Code[again].A = b.top
	}
	c.land(b.exits...)
}

func (c *compiler) word(s *syntax.Word) {
	first, second, _ := strings.Cut(s.Text, " ")
	switch s.Text {
	case "$DYNAMIC", "$STATIC":
		c.dynamic = s.Text == "$DYNAMIC"
	case "OPTION BASE 0", "OPTION BASE 1":
		c.base = int32(s.Text[len(s.Text)-1] - '0')
	case "ELSE":
		c.nextBranch("IF", s, "ELSE without IF").final = true
	case "END IF", "END SELECT":
		b := c.close(second, s, s.Text+" without "+strings.Replace(second, "IF", "block IF", 1))
		c.land(b.others...)
		c.land(b.exits...)
	case "WEND":
		b := c.close("WHILE", s, "WEND without WHILE")
		c.emit(code.Jump, b.top, 0, 0)
		c.land(b.exits...)
	case "EXIT FOR", "EXIT DO":
		c.exit(second, s)
	case "END DEF":
		c.closeDef(s)
	default:
		if p := c.scope.procedure; p == nil || p.Keyword != second || first != "END" && first != "EXIT" {
			fail(s, s.Text+" without "+second)
		}
		c.leave()
	}
}

func (c *compiler) exit(keyword string, at syntax.Stmt) {
	for _, b := range slices.Backward(c.nest) {
		if b.keyword == "DEF" {
			break
		}
		if b.keyword == keyword {
			b.exits = append(b.exits, c.emit(code.Jump, 0, 0, 0))
			return
		}
	}
	fail(at, map[string]string{"FOR": "EXIT not within FOR...NEXT", "DO": "EXIT DO not within DO...LOOP"}[keyword])
}
