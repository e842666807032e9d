package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// A Hook is a moment that scripts can hear. The list of them is closed.
type Hook struct {
	Name string
	// Arg is its argument, as "name: Type", if it has one.
	Arg, Doc string
}

// The hooks that every game has.
const (
	RunHook    = "run"
	BarredHook = "barred"
	showHook   = "show"
)

func baseHooks() []Hook {
	return []Hook{
		{RunHook, "use: Use", "An event, reaction, action or command happens. A command has no use."},
		{BarredHook, "use: Use", "Returns why an action or command cannot be used now, or nothing. It may only look."},
		{showHook, "page: Page", "Writes a sheet. It may only look."},
	}
}

// maxLoadSteps bounds the top levels of all the scripts together.
const maxLoadSteps = 50_000_000

// A Script is a pack's Lua file.
type Script struct {
	script.Script
	Pack *pack.Pack
	// Hooks lists what it hears, once an entry has named it.
	Hooks []string

	file            *pack.File
	broken, checked bool
}

// Hears reports whether the script has a hook. It is safe on nil.
func (s *Script) Hears(hook string) bool { return s != nil && slices.Contains(s.Hooks, hook) }

// A ScriptName is the value of a `script` key.
type ScriptName struct{ *Script }

// Read implements pack.Reader.
func (name *ScriptName) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	c, from := b.Context.(*Content), n.File.Pack
	name.Script = c.findScript(from, n.Str)
	if name.Script != nil {
		c.checkHooks(name.Script)
	} else if _, unreadable := from.Lua[n.Str]; !unreadable {
		cure := "write that file"
		if near := text.Nearest(strings.TrimSuffix(n.Str, ".lua"), slices.Sorted(maps.Keys(from.Lua))); near != "" {
			cure = "did you mean " + pack.Quote(near) + "?"
		}
		b.Addf(n.Pos, "this pack has no script scripts/%s.lua; %s", n.Str, cure)
	}
}

// Shape implements pack.Reader.
func (*ScriptName) Shape() pack.Shape {
	return pack.Shape{Name: "script", Types: []pack.Type{pack.String}}
}

// findScript finds "NAME" in a pack, or "PACK/NAME" in one that it extends.
func (c *Content) findScript(from *pack.Pack, name string) *Script {
	if own := c.scripts[from.ID+"/"+name]; own != nil {
		return own
	}
	// A script that its pack has since put into keys is kept for the packs that name it.
	if other := cmp.Or(c.scripts[name], c.scripts[strings.Replace(name, "/", "/retired/", 1)]); other != nil && from.Sees(other.Pack) {
		return other
	}
	return nil
}

// PackOf returns the pack that a script belongs to.
func (c *Content) PackOf(s *script.Script) *pack.Pack { return c.scripts[s.Name].Pack }

// Scripts lists every script, by name.
func (c *Content) Scripts() []*Script {
	return slices.SortedFunc(maps.Values(c.scripts), func(a, b *Script) int { return strings.Compare(a.Name, b.Name) })
}

func (c *Content) compileScripts() {
	c.scripts = map[string]*Script{}
	for _, p := range c.Packs {
		for name, file := range p.Lua {
			if file != nil {
				c.compile(p, name, file)
			}
		}
	}
}

func (c *Content) compile(p *pack.Pack, name string, file *pack.File) {
	s := &Script{Script: script.Script{Name: p.ID + "/" + name, Path: file.Path}, Pack: p, file: file}
	s.Import = func(name string) *script.Script {
		if imported := c.findScript(p, name); imported != nil {
			return &imported.Script
		}
		return nil
	}
	c.scripts[s.Name] = s
	if failure := s.Compile(file.Text); failure != nil {
		s.broken = true
		c.Binder.Addf(pack.Pos{File: file, Line: failure.Line}, "%s", failure.Message)
		return
	}
	for _, slip := range s.Lint(c.Globals...) {
		c.Binder.Warnf(pack.Pos{File: file, Line: slip.Line}, "%s", slip.Message)
	}
}

// checkHooks runs a script's top level, and checks the table that it returns.
func (c *Content) checkHooks(s *Script) {
	if s.broken || s.checked {
		return
	}
	s.checked = true
	if c.loadSteps > maxLoadSteps {
		s.broken = true
		return
	}
	exports, isTable, failure := c.exports(s)
	if failure != nil {
		s.broken = true
		c.Binder.Addf(c.Locate(failure), "%s", failure.Message)
		return
	}
	if !isTable {
		s.broken = true
		last := strings.Count(strings.TrimRight(s.file.Text, "\n"), "\n") + 1
		c.Binder.Addf(pack.Pos{File: s.file, Line: last}, "a script ends by returning its table of hooks; add `return` and that table's name")
	}
	known := text.Each(c.Hooks, func(h Hook) string { return h.Name })
	for _, export := range exports {
		at := pack.Pos{File: s.file, Line: export.Line}
		switch {
		case !slices.Contains(known, export.Name):
			c.Binder.Addf(at, "there is no hook %q%s", export.Name, text.Hint(export.Name, known))
		case !export.Function:
			c.Binder.Addf(at, "the hook %s must be a function", export.Name)
		default:
			s.Hooks = append(s.Hooks, export.Name)
		}
	}
}

func (c *Content) exports(s *Script) (exports []script.Export, isTable bool, failure *script.Failure) {
	if c.checker == nil {
		c.checker = script.NewViewer(script.NewAPI())
	}
	c.checker.Reset()
	failure = c.checker.Try(func() { exports, isTable = c.checker.Exports(&s.Script) })
	if c.loadSteps += c.checker.Steps(); c.loadSteps > maxLoadSteps {
		c.Binder.Addf(pack.Pos{File: s.file, Line: 1}, "the scripts take too long to load, so those after this one were not checked; together their limit is %d steps", maxLoadSteps)
	}
	return exports, isTable, failure
}

// Locate returns the line at which a script failed.
func (c *Content) Locate(failure *script.Failure) pack.Pos {
	return pack.Pos{File: c.scripts[failure.Script.Name].file, Line: failure.Line}
}

// NeedHook records a fault if a script that should have a hook lacks it.
func NeedHook(b *pack.Binder, n *pack.Node, s *Script, hook string) {
	if n.Get("script") == nil {
		b.Missingf(n.Pos, "script is missing; name one that has the hook %s", hook)
	} else if s != nil && !s.broken && !s.Hears(hook) {
		b.Addf(n.At("script"), "%s has no hook %s, which is the one called here; add it", s.Path, hook)
	}
}

func (c *Content) checkScripted() {
	for _, command := range c.Commands.All {
		CheckWord(c.Binder, command.Node.Pos, command.ID)
		NeedHook(c.Binder, command.Node, command.Script.Script, RunHook)
	}
	for _, sheet := range c.Sheets.All {
		CheckWord(c.Binder, sheet.Node.Pos, sheet.ID)
		NeedHook(c.Binder, sheet.Node, sheet.Script.Script, showHook)
	}
	if c.Opening.Script.Script != nil {
		NeedHook(c.Binder, c.Root.Get(rulesKind).Get("game"), c.Opening.Script.Script, RunHook)
	}
	if c.Rulebook == nil && len(c.Commands.All) == 0 {
		c.Binder.Missingf(c.Game().Pos(), `this game has nothing to play; add a [command.ID], or extends = ["base"]`)
	}
	c.checker = nil
}
