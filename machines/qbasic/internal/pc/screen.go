package pc

import (
	"github.com/ready/ready/machines/qbasic/internal/basic"
	"github.com/ready/ready/machines/qbasic/internal/code"
	"github.com/ready/ready/machines/qbasic/internal/vga"
	"github.com/ready/ready/machines/qbasic/internal/vm"
)

func screenServices() services {
	return services{
		"SCREEN":        {"NNNN", 0, 60, (*PC).screen},
		"SCREEN()":      {"nnN", '%', 20, (*PC).screenFunction},
		"WIDTH":         {"AN", 0, 60, (*PC).width},
		"CLS":           {"N", 0, 100, (*PC).cls},
		"COLOR":         {"NNN", 0, 15, (*PC).color},
		"LOCATE":        {"NNNNN", 0, 30, (*PC).locate},
		"VIEW PRINT":    {"NN", 0, 30, (*PC).viewPrint},
		"CSRLIN":        {"", '%', 3, func(pc *PC, c *vm.Call) { row, _ := pc.Console.Position(); c.ReturnInt(row) }},
		"POS":           {"a", '%', 3, func(pc *PC, c *vm.Call) { _, column := pc.Console.Position(); c.ReturnInt(column) }},
		"PCOPY":         {"nn", 0, 100, (*PC).pcopy},
		"PALETTE":       {"NN", 0, 400, (*PC).palette},
		"PALETTE USING": {"e", 0, 3000, (*PC).paletteUsing},
	}
}

func (pc *PC) setMode(mode vga.Mode) {
	pc.Display.SetMode(mode)
	pc.Console.Reset()
	pc.canvas.Reset()
}

// changeMode leaves the screen alone if it is in that mode already.
func (pc *PC) changeMode(mode vga.Mode) {
	if mode != pc.Display.Mode {
		pc.setMode(mode)
		pc.spend(30_000 * code.Microsecond)
	}
}

func (pc *PC) screen(c *vm.Call) {
	d := &pc.Display
	mode, number := d.Mode, c.WithinOr(0, 0, 255, d.Mode.Number)
	if number != mode.Number {
		var ok bool
		if mode, ok = vga.FindMode(number, mode.Columns, 0); !ok {
			mode, ok = vga.FindMode(number, 0, 0)
		}
		require(ok)
	}
	active, visible := d.Active, d.Visible
	if mode != d.Mode {
		active, visible = 0, 0
	}
	if c.Has(2) {
		active = c.Within(2, 0, mode.Pages-1)
		visible = active
	}
	visible = c.WithinOr(3, 0, mode.Pages-1, visible)
	pc.changeMode(mode)
	d.Active, d.Visible = active, visible
}

// otherWidth is the mode that WIDTH changes a graphics mode to.
var otherWidth = map[int]int{1: 2, 2: 1, 7: 8, 8: 7, 9: 7, 11: 13, 12: 13, 13: 12}

func (pc *PC) width(c *vm.Call) {
	if c.Has(0) && !c.Kind(0).Numeric() { // a device's
		return
	}
	now := pc.Display.Mode
	columns, rows := c.WithinOr(0, 1, 255, now.Columns), c.WithinOr(1, 1, 255, now.Rows)
	mode, ok := vga.FindMode(now.Number, columns, rows)
	if other, changes := otherWidth[now.Number]; !ok && changes && columns != now.Columns {
		mode, ok = vga.FindMode(other, columns, c.IntOr(1, 0))
	}
	require(ok)
	pc.changeMode(mode)
}

func (pc *PC) cls(c *vm.Call) {
	const everything, graphicsView, textView = 0, 1, 2
	graphics, choice := !pc.Display.Mode.IsText(), everything
	if graphics && pc.canvas.Viewed() {
		choice = graphicsView
	} else if pc.Console.Viewed() {
		choice = textView
	}
	switch choice = c.WithinOr(0, everything, textView, choice); {
	case choice != graphicsView:
		pc.Console.Clear(choice == everything)
	case pc.canvas.Viewed():
		pc.canvas.Clear()
	case graphics:
		pc.Console.Clear(true)
	}
	pc.canvas.Centre()
	pc.labelKeys(pc.system.keysShown)
	pc.chargeScreen()
}

func (pc *PC) color(c *vm.Call) {
	text, d := &pc.Console, &pc.Display
	switch number := d.Mode.Number; number {
	case 0:
		foreground, background := c.WithinOr(0, 0, 31, text.Foreground), c.WithinOr(1, 0, 15, text.Background)
		c.WithinOr(2, 0, 15, 0) // the border, which is not shown
		text.Foreground, text.Background = foreground, background
	case 1:
		if c.Has(0) {
			vm.Raise(d.SetColour(0, c.Within(0, 0, 255)%16))
		}
		if c.Has(1) {
			d.SetCGAPalette(c.Within(1, 0, 255))
		}
	default:
		require(number != 2 && number != 11 && (number < 12 || !c.Has(1)))
		foreground := c.WithinOr(0, 0, d.Mode.Colours-1, text.Foreground)
		if c.Has(1) {
			vm.Raise(d.SetColour(0, c.Within(1, 0, 255)))
		}
		text.Foreground = foreground
		pc.canvas.SetDrawColour(-1)
	}
}

func (pc *PC) locate(c *vm.Call) {
	text := &pc.Console
	if row, column := text.Position(); c.Has(0) || c.Has(1) {
		vm.Raise(text.Locate(c.IntOr(0, row), c.IntOr(1, column)))
	}
	if c.Has(2) {
		text.CursorShown = c.Within(2, 0, 255) != 0
	}
	if c.Has(3) { // lines are those of a cell of 8, unless they are too many for that
		top := c.Within(3, 0, 31)
		end := c.WithinOr(4, 0, 31, top)
		if end > 7 {
			top, end = top/2, end/2
		}
		text.CursorTop, text.CursorEnd = min(top, 8), min(end, 7)
	}
}

func (pc *PC) viewPrint(c *vm.Call) {
	vm.Raise(pc.Console.View(c.IntOr(0, 1), c.IntOr(1, pc.Display.Mode.Rows)))
}

func (pc *PC) screenFunction(c *vm.Call) {
	mode := &pc.Display.Mode
	value, attribute := pc.Console.Character(c.Within(0, 1, mode.Rows), c.Within(1, 1, mode.Columns))
	if c.IntOr(2, 0) != 0 {
		value = attribute
	}
	c.ReturnInt(int(value))
}

func (pc *PC) pcopy(c *vm.Call) {
	mode := &pc.Display.Mode
	pc.Display.CopyPage(c.Within(0, 0, mode.Pages-1), c.Within(1, 0, mode.Pages-1))
	pc.spend(code.Work(mode.Width * mode.Height * mode.Planes / 4))
}

func (pc *PC) palette(c *vm.Call) {
	if !c.Has(0) && !c.Has(1) {
		pc.Display.ResetPalette()
		return
	}
	require(c.Has(0) && c.Has(1))
	vm.Raise(pc.Display.SetColour(c.Int(0), c.Long(1)))
}

func (pc *PC) paletteUsing(c *vm.Call) {
	v := c.Variable(0)
	if v.Kind > basic.Long {
		vm.Raise(basic.ErrTypeMismatch)
	}
	array, size := pc.VM.Tail(v.Ref), v.Kind.Size()
	require(len(array) >= size*pc.Display.Mode.Colours)
	for i := range pc.Display.Mode.Colours {
		vm.Raise(pc.Display.SetColour(i, int(v.Kind.Load(array[i*size:]))))
	}
}
