// Package manual writes what documents the pack format and the Lua API: the
// reference, the JSON Schema and the LuaLS annotations. All three come from the
// definitions that the loader and the sandbox themselves use.
package manual

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A reference collects sheets, and the structs that are still to be described.
type reference struct {
	b      *pack.Binder
	listed []reflect.Type
	queue  []reflect.Type
}

// Reference returns the reference of the pack format. The content must be of a game
// that uses the engine.
func Reference(c *game.Content) []game.Sheet {
	r := &reference{b: c.Binder}
	r.link(reflect.TypeFor[game.Result]())
	intro := game.Sheet{Title: "Pack reference"}
	intro.Text("Every key of a pack. [Homebrew](homebrew.md) teaches them by example, and [the Lua " +
		"reference](lua.md) has the hooks and the API.")
	intro.Table([]string{"Type", "Written as"}, [][]string{
		{"list", "`[\"a\", \"b\"]`, or a single value. In a list of ids, a tag stands for every entry that has it"},
		{"id", "`\"ID\"`; or `\"PACK/ID\"`, where two packs have the same one"},
		{
			"dice", "A whole number, or text such as `\"2d6+1\"`, `\"1d6x5\"`, `\"1d6!\"` (sixes explode), `\"best " +
				"of 3d6\"`, `\"4d6kh3\"`, `\"2d20kl1\"`, `\"4d6dl1\"`, `\"(1d6+1)x10\"`, `\"2d6 x d6\"`, `\"d66\"`, " +
				"`\"level + 1d3\"`, `\"half level\"` or `\"count/3\"`. `party level`, or `HCL`, is the highest " +
				"hero's level, as in `\"HCL+2\"`. `foe level` is the foe's, and a counter's id is its value. " +
				"`\"1d8!>=7\"` explodes on a 7 or an 8",
		},
		{"rolls", "`7`, `2-4`, `\"12+\"` or `\"4 or less\"`. Rows are keyed so"},
		{
			"span", "A length of time: `roll`, `turn`, `round`, `encounter`, `outing` (from town to town), `visit`, " +
				"`life` or `game`",
		},
		{"fraction", "`2`, or `\"3/4\"`"},
	})
	intro.Text("`like = \"ID\"` starts an entry as a copy of another of its kind; from another pack, it leaves out " +
		"`page`, `rulings` and `aka`. " +
		"`[patch.KIND.ID]` changes an entry: tables merge, other values replace, `KEY.add` and `KEY.remove` edit a " +
		"list, and a row takes its rolls from the row that had them.")
	manifest := game.Sheet{Title: "pack.toml"}
	r.describe(&manifest, reflect.TypeFor[pack.Manifest]())
	kinds := game.Sheet{Title: "Kinds of entry"}
	for _, kind := range c.Binder.Kinds() {
		kinds.Heading("[" + kind.Name + ".ID]")
		kinds.Text(kind.Doc)
		r.describe(&kinds, kind.Type)
	}
	sections := game.Sheet{Title: "The rules of a game"}
	sections.Text("The base pack defines each of these, so a game changes one with `[patch.rules.NAME]`.")
	for _, section := range c.Sections {
		sections.Heading("[rules." + section.Name + "]")
		sections.Text(section.Doc)
		r.describe(&sections, reflect.TypeOf(section.Target).Elem())
	}
	sections.Heading("[rules.phrases]")
	sections.Text("Any of Norn's own sentences, by id. `norn new DIR --from phrases` lists them all, and " +
		"[Porting](porting.md#changing-and-translating-norns-words) shows how to change them.")
	terms := game.Sheet{Title: "What modifiers can change"}
	terms.Text("`to` names a roll (attack, defence, run, morale, reaction, save, table, or any `[roll.ID]`) or one " +
		"of these values.")
	terms.Table([]string{"Value", "Meaning"}, termRows(rules.Values()))
	terms.Text("`forbid` and `allow` name these deeds. `forbid` also takes the ids and tags of items.")
	terms.Table([]string{"Deed", "Meaning"}, termRows(rules.Deeds()))
	return []game.Sheet{intro, manifest, kinds, r.parts("Shared keys"), terms, sections, baseTraits(c)}
}

// Cases returns the reference of a rule case, given its type and its expectations.
func Cases(c *game.Content, caseType reflect.Type, expectations []rules.Keyword) []game.Sheet {
	r := &reference{b: c.Binder}
	intro := game.Sheet{Title: "Rule cases"}
	intro.Text("A case sets a game up, feeds it lines and dice, and says what must then be true. `norn test` runs " +
		"them, and `-v` shows the play of each that fails. " +
		"[Homebrew](homebrew.md) has examples.")
	intro.Text("The party stands at the `map` prompt exactly as written, with no die rolled and no hook run. Each " +
		"die takes the next face listed under its purpose; a d3 is listed as its d6. " +
		"The usual purposes are `table`, `count`, `level`, `life`, `reaction`, `attack`, `defence`, `morale`, " +
		"`run`, `save`, `chance`, `who`, and the id of any `[roll.ID]`.")
	intro.Text("The case stops at a free prompt with no `do` line left, at a die with no face left, at the answer " +
		"`\"(stop)\"`, or once the last hero is lost. " +
		"It fails on an unmet expectation, an unknown key, a refused line, or a face, answer or line left unused. " +
		"The line `change N` goes back to a roll, as in play.")
	keys := game.Sheet{Title: "[[case]]"}
	r.describe(&keys, caseType)
	expect := game.Sheet{Title: "Expectations"}
	expect.Table([]string{"Key", "Value"}, termRows(expectations))
	return []game.Sheet{intro, keys, r.parts("Heroes and quests"), expect}
}

func termRows(terms []rules.Keyword) [][]string {
	var rows [][]string
	for _, term := range terms {
		rows = append(rows, []string{"`" + term.Name + "`", term.Doc})
	}
	return rows
}

func baseTraits(c *game.Content) game.Sheet {
	sheet := game.Sheet{Title: "Traits of the base pack"}
	sheet.Text("Any game or homebrew can list these, or be `like` them. `norn show trait ID` prints one whole.")
	var rows [][]string
	for _, trait := range rules.Of(c).Traits.All {
		if trait.Pack.Engine {
			params := ""
			if trait.Params != nil {
				params = "`" + trait.Params.String() + "`"
			}
			rows = append(rows, []string{"`" + trait.ID + "`", trait.Text, params})
		}
	}
	sheet.Table([]string{"Trait", "What it does", "Params"}, rows)
	return sheet
}

func (r *reference) parts(title string) game.Sheet {
	sheet := game.Sheet{Title: title}
	for i := 0; i < len(r.queue); i++ {
		sheet.Heading(r.queue[i].Name())
		r.describe(&sheet, r.queue[i])
		if r.queue[i] == reflect.TypeFor[rules.Effect]() {
			sheet.Text("The keys work in that order. Those from `heal` to `add` fall on each of some heroes or " +
				"foes, and a passed `save` spares a hero all of them. " +
				"Those from `mark` on happen once, whatever `save` says. In a dungeon, running from foes skips the " +
				"keys after `fail`.")
			sheet.Table([]string{"Who", "It falls on"}, termRows(rules.Subjects()))
		}
	}
	return sheet
}

func (r *reference) link(t reflect.Type) string {
	if !slices.Contains(r.listed, t) {
		r.listed = append(r.listed, t)
		r.queue = append(r.queue, t)
	}
	return "[" + t.Name() + "](#" + strings.ToLower(t.Name()) + ")"
}

// describe lists a struct's own keys, and links to those that it shares.
func (r *reference) describe(sheet *game.Sheet, t reflect.Type) {
	var rows [][]string
	var shared []string
	for _, f := range r.b.Fields(t) {
		if f.Owner != t {
			if link := r.link(f.Owner); !slices.Contains(shared, link) {
				shared = append(shared, link)
			}
			continue
		}
		kind, usual := r.typeName(f.Type), f.Default
		if len(f.OneOf) > 0 {
			kind += ": " + strings.Join(f.OneOf, ", ")
		}
		if f.Required {
			usual = "required"
		}
		if f.Short {
			f.Doc += " Its value alone may stand for the whole table."
		}
		rows = append(rows, []string{"`" + f.Key + "`", kind, usual, f.Doc})
	}
	if shared != nil {
		sheet.Text("Has the keys of " + text.And(shared) + ".")
	}
	sheet.Table([]string{"Key", "Type", "Default", "Meaning"}, rows)
}

func shapeOf(t reflect.Type) (pack.ValueShape, bool) {
	switch t {
	case reflect.TypeFor[dice.Expr]():
		return pack.ValueShape{Name: "dice", Types: []pack.Type{pack.Integer, pack.String}}, true
	case reflect.TypeFor[dice.Range]():
		return pack.ValueShape{Name: "rolls", Types: []pack.Type{pack.Integer, pack.String}}, true
	case reflect.TypeFor[*pack.Node]():
		return pack.ValueShape{
			Name: "any value", Types: []pack.Type{pack.Table, pack.List, pack.String, pack.Integer, pack.Boolean},
		}, true
	}
	if reader, ok := reflect.New(t).Interface().(pack.Reader); ok {
		return reader.Shape(), true
	}
	return pack.ValueShape{}, false
}

func (r *reference) typeName(t reflect.Type) string {
	if shape, ok := shapeOf(t); ok {
		return shape.Name
	}
	switch t.Kind() {
	case reflect.Pointer:
		if kind := r.b.KindOf(t.Elem()); kind != nil {
			return kind.Name + " id"
		}
		return r.typeName(t.Elem())
	case reflect.Slice:
		return "list of " + r.typeName(t.Elem())
	case reflect.Map:
		return "table of " + r.typeName(t.Elem())
	case reflect.Struct:
		return r.link(t)
	default:
		return map[reflect.Kind]string{
			reflect.String: "text", reflect.Int: "number", reflect.Bool: "true or false",
		}[t.Kind()]
	}
}

// Lua returns the reference of the hooks and the API.
func Lua(c *game.Content) []game.Sheet {
	intro := game.Sheet{Title: "Lua reference"}
	intro.Text("A script is Lua 5.1 that returns a table of hooks. [Homebrew](homebrew.md) teaches it by example. ")
	intro.Text("Scripts have the globals `game` and `party`; `import(NAME)` for another script of their pack, or " +
		"`import(\"PACK/NAME\")`; and " +
		text.And(text.Each(script.Library(), func(name string) string { return "`" + name + "`" })) + ". " +
		"There are no files, clocks, patterns, metatables or `pcall`, and no chance but the game's dice. " +
		"A script's own variables are forgotten when the turn ends: what must last goes in `self.store` or " +
		"`game.store`.")
	intro.Heading("Where it differs from Lua 5.1")
	intro.Table([]string{"What", "In Norn"}, [][]string{
		{"`goto` and `::labels::`", "They work as in Lua 5.2, so `goto` cannot be a name."},
		{"Globals", "A script cannot set one, nor change `math`, `string` or `table`."},
		{"`pairs`", "It visits the list first, and then the other keys in the order of their first use."},
		{"`#` on a list with holes", "Lua leaves the result open. Here it is the last item's place."},
		{"`table.sort`", "Equal items keep their order."},
		{"`tostring`", "A table is \"a table\" and a function \"a function\", with no address."},
		{
			"`upper`, `lower`, and the width of `%s`",
			"They go by letters, not bytes, so `ægir` becomes `ÆGIR`. `#`, `len` and `sub` count bytes.",
		},
		{"`string.format`", "It has no `%q` or `%u`, and `%s` takes any value."},
		{"`string.contains`", "It is Norn's own, in place of patterns."},
		{
			"Numbers", "Arithmetic gives 0 where Lua gives -0, any NaN prints as `nan`, and `^` may differ in its " +
				"last bit. \"inf\" and \"nan\" are words, not numbers.",
		},
		{
			"`print`", "It shows any values, tables too, while `trace` is on and in `norn test -v`. Otherwise it " +
				"shows nothing.",
		},
		{
			"Accents in a script's text",
			"A letter and its accent are joined into one character, however the editor saved them.",
		},
		{
			"Errors", "Their words differ, each comes with the calls that led to it, and `error` takes no level. A " +
				"missing or extra argument is more often let pass.",
		},
		{"Size", "Steps, memory, text and depth have [limits](limits.md)."},
	})
	hooks := game.Sheet{Title: "Hooks"}
	hooks.Text("Any hook from `game_start` on can also set off a [trigger](reference.md#trigger), with no script. A " +
		"hook is called as `function script:HOOK(argument)`, where `self` is a [Trait](#trait). " +
		"A moment about a hero is heard by that hero's traits and gear and by no other's, and one about a foe " +
		"likewise. " +
		"Where it names no hero, every member hears it, and where it names no foe, every foe that stands. The party " +
		"and the world hear all. " +
		"Hooks run by `priority`, highest first; then in the order that their packs were loaded; then world, party " +
		"order, foes.")
	var rows [][]string
	for _, hook := range c.Hooks {
		_, class, _ := strings.Cut(hook.Arg, ": ")
		if class != "" {
			class = "[" + class + "](#" + strings.ToLower(class) + ")"
		}
		rows = append(rows, []string{"`" + hook.Name + "`", class, hook.Doc})
	}
	hooks.Table([]string{"Hook", "Argument", "When"}, rows)
	objects := game.Sheet{Title: "Objects"}
	for _, class := range game.New(c, 0, nil).API.Docs() {
		objects.Heading(class.Name)
		objects.Text(class.Doc)
		objects.Table([]string{"Member", "Type", "Meaning"}, memberRows(class))
	}
	return []game.Sheet{intro, hooks, objects}
}

func memberRows(class script.ClassDoc) [][]string {
	var rows [][]string
	for _, m := range class.Members {
		usage, kind := "."+m.Name, ""
		if m.Method {
			usage = ":" + m.Name + "(" + m.Params + ")"
		}
		if m.Type != "" {
			kind = "`" + m.Type + "`"
		}
		if m.Settable {
			kind += ", can be set"
		}
		rows = append(rows, []string{"`" + receiver(class) + usage + "`", kind, m.Doc})
	}
	return rows
}

// receiver returns the name by which scripts usually know an object.
func receiver(class script.ClassDoc) string {
	names := map[string]string{"Trait": "self", "Command": "self", "FoeTurn": "turn"}
	return cmp.Or(class.Global, names[class.Name], strings.ToLower(class.Name))
}

// Icons lists the names that the key `icon` can have.
func Icons() game.Sheet {
	sheet := game.Sheet{Title: "Icons"}
	sheet.Text("These are the names that the key `icon` can have. Each can be seen at " +
		"[game-icons.net](https://game-icons.net), " +
		"whose artists share them under CC BY 3.0. Any other name gets a warning, and the picture of the entry's kind.")
	sheet.Text(strings.Join(game.Icons(), ", "))
	return sheet
}
