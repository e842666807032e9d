package script

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// How much print shows: so many bytes of one line, and tables so deep.
const maxPrinted, maxPrintDepth = 2000, 6

// printValues is Lua's print. It does the same work whether or not anyone reads it, so that tracing changes no game.
func printValues(c call) {
	p := printer{VM: c.VM}
	for n := 1; n <= c.count; n++ {
		if n > 1 {
			p.line.WriteString("  ")
		}
		p.write(c.arg(n))
	}
	c.charge(callSteps + p.line.Len()/scansPerStep)
	if c.Print != nil {
		c.Print(c.Running().Path, c.line(), text.Clip(p.line.String(), maxPrinted))
	}
}

// A printer writes values for an author to read.
type printer struct {
	*VM
	line strings.Builder
	// open lists the tables that are being written, the outermost first.
	open []*lua.LTable
}

func (p *printer) full() bool { return p.line.Len() > maxPrinted }

func (p *printer) write(value lua.LValue) {
	if p.full() {
		return
	}
	switch value := value.(type) {
	case *lua.LTable:
		p.writeTable(value)
	case *lua.LUserData:
		p.line.WriteString(p.nameOf(value))
	case lua.LString:
		shown := string(value[:min(len(value), maxPrinted+1)])
		if p.open != nil {
			shown = strconv.Quote(shown)
		}
		p.line.WriteString(shown)
	default:
		p.line.WriteString(describe(value))
	}
}

// writeTable writes a table as a script would, but for one that holds itself.
func (p *printer) writeTable(t *lua.LTable) {
	if len(p.open) == maxPrintDepth || slices.Contains(p.open, t) {
		p.line.WriteString("{…}")
		return
	}
	outer, written := p.open, 0
	p.open = append(p.open, t)
	p.line.WriteString("{")
	for key, value := range p.pairs(t) {
		if p.full() {
			break
		}
		if written > 0 {
			p.line.WriteString(", ")
		}
		written++
		if name, isName := key.(lua.LString); isName {
			p.line.WriteString(string(name[:min(len(name), maxPrinted)]) + " = ")
		} else if key != whole(written) {
			p.line.WriteString("[" + describe(key) + "] = ")
		}
		p.write(value)
	}
	p.line.WriteString("}")
	p.open = outer
}
