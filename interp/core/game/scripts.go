package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// A HookDoc names and describes one hook. The list of hooks is closed.
type HookDoc struct {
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

func baseHooks() []HookDoc {
	return []HookDoc{
		{RunHook, "use: Use", "An event, reaction, action or command happens. A command has no use."},
		{BarredHook, "use: Use", "Returns why an action or command cannot be used now, or nothing. It may only look."},
		{showHook, "page: Page", "Writes a sheet. It may only look."},
	}
}

// maxLoadSteps is the most steps that the top levels of all the scripts may take together.
const maxLoadSteps = 50_000_000

// A Script is a pack's Lua file.
type Script struct {
	script.Script
	Pack *pack.Pack
	// Hooks lists the hooks that the script has. It is filled in once an entry names the script.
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
	found, err := c.findScript(from, n.Str)
	name.Script = found
	if err == nil {
		c.checkHooks(found)
	} else if _, unreadable := from.Lua[n.Str]; !unreadable {
		b.Addf(n.Pos, "%v", err)
	}
}

// Shape implements pack.Reader.
func (*ScriptName) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "script", Types: []pack.Type{pack.String}}
}

// findScript finds "NAME" in a pack, or "PACK/NAME" in one that it extends.
func (c *Content) findScript(from *pack.Pack, name string) (*Script, error) {
	if own := c.scripts[from.ID+"/"+name]; own != nil {
		return own, nil
	}
	if other := c.scripts[name]; other != nil && from.Sees(other.Pack) {
		return other, nil
	}
	for _, other := range c.Packs {
		if inner, inOther := strings.CutPrefix(name, other.ID+"/"); inOther && from.Sees(other) {
			return nil, fmt.Errorf("the pack %s has no script %q%s. If it once had, copy that script into this pack "+
				"as scripts/%s.lua; CHANGELOG.md says where to find a bundled one",
				other.ID, inner, strings.TrimSuffix(nearScript(other, inner), "?"), name)
		}
	}
	return nil, fmt.Errorf("this pack has no script scripts/%s.lua%s", name,
		cmp.Or(nearScript(from, name), "; write that file"))
}

// nearScript suggests the script of a pack whose name is nearest to a wrong one, or returns "".
func nearScript(p *pack.Pack, name string) string {
	near := text.Nearest(strings.TrimSuffix(name, ".lua"), slices.Sorted(maps.Keys(p.Lua)))
	if near == "" {
		return ""
	}
	return "; did you mean " + pack.Quote(near) + "?"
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
	s.Import = func(name string) (*script.Script, error) {
		imported, err := c.findScript(p, name)
		if err != nil {
			return nil, err
		}
		return &imported.Script, nil
	}
	c.scripts[s.Name] = s
	if failure := s.Compile(file.Text); failure != nil {
		s.broken = true
		c.Binder.Addf(pack.Pos{File: file, Line: failure.Line}, "%s", failure.Message)
	}
}

// lintScripts warns of what is legal Lua but would fail in play, such as a name that does not exist.
func (c *Content) lintScripts() {
	var compiled []*script.Script
	var slips []script.Failure
	for _, s := range c.Scripts() {
		if s.Compiled() {
			compiled = append(compiled, &s.Script)
			slips = append(slips, s.Lint(c.Globals...)...)
		}
	}
	if !c.Binder.Failed() { // Only sound content can start the game that has the API.
		slips = append(slips, New(c, 0, nil).API.LintMembers(compiled)...)
	}
	for _, slip := range slips {
		c.Binder.Warnf(c.Locate(&slip), "%s", slip.Message)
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
		c.Binder.Addf(c.Locate(failure), "%s%s", failure.Message, calledFrom(failure))
		return
	}
	if !isTable {
		s.broken = true
		last := strings.Count(strings.TrimRight(s.file.Text, "\n"), "\n") + 1
		c.Binder.Addf(pack.Pos{File: s.file, Line: last},
			"a script ends by returning its table of hooks; add `return` and that table's name")
	}
	known := text.Each(c.Hooks, func(h HookDoc) string { return h.Name })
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

// calledFrom lists on one line the calls that led to a failure, if there is more than one.
func calledFrom(failure *script.Failure) string {
	if len(failure.Calls) < 2 {
		return ""
	}
	return " (at " + strings.Join(failure.Calls, ", from ") + ")"
}

func (c *Content) exports(s *Script) (exports []script.Export, isTable bool, failure *script.Failure) {
	if c.checker == nil {
		c.checker = script.NewViewer(script.NewAPI())
	}
	c.checker.Reset()
	failure = c.checker.Try(func() { exports, isTable = c.checker.Exports(&s.Script) })
	c.loadSteps += c.checker.Steps()
	if c.loadSteps > maxLoadSteps {
		c.Binder.Addf(pack.Pos{File: s.file, Line: 1},
			"the scripts take too long to load, so those after this one were not checked; together their limit is "+
				"%d steps", maxLoadSteps)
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
		NeedHook(c.Binder, c.Root.Get(pack.RulesKind).Get("game"), c.Opening.Script.Script, RunHook)
	}
	if c.Rulebook == nil && len(c.Commands.All) == 0 {
		c.Binder.Missingf(c.Game().Pos(), `this game has nothing to play; add a [command.ID], or extends = ["base"]`)
	}
	c.checker = nil
}
