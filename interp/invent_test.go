package interp_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/testkit"
)

// Bytes changed at random seldom make a pack that loads. This invents packs from the
// loader's own keys and the Lua API, so that most do, and then plays them.
func FuzzAnInventedPack(f *testing.F) {
	base := testkit.Bundled(f, "minimal")
	api := game.New(base, 0, nil).API.Docs()
	for seed := range uint64(60) {
		f.Add(seed)
	}
	f.Add(uint64(1253)) // Gear that piles up without end.
	f.Fuzz(func(t *testing.T, seed uint64) {
		in := inventor{rand.New(rand.NewPCG(seed, 0)), base, api}
		files := map[string]string{
			pack.ManifestName: "id = \"brew\"\nformat = 1\nextends = [\"minimal\"]", "scripts/s.lua": in.script(),
		}
		lines := in.toml()
		for range 5 {
			files["a.toml"] = strings.Join(lines, "\n")
			c, faults := testkit.Load(testkit.Source("brew", files))
			if c != nil {
				t.Log(files["a.toml"], "\n", files["scripts/s.lua"])
				tryOut(t, c)
				return
			}
			for _, fault := range faults {
				if !fault.Warning && fault.File.Path == "brew/a.toml" && !strings.HasPrefix(lines[fault.Line-1], "[") {
					lines[fault.Line-1] = "#"
				}
			}
		}
	})
}

type inventor struct {
	*rand.Rand
	base *game.Content
	api  []script.ClassDoc
}

func (in inventor) oneOf(choices ...string) string { return choices[in.IntN(len(choices))] }

// invented has what each kind of invented entry must have. Its id is its kind and a digit.
var invented = [][2]string{
	{"monster", "level = 3\nreactions = { 1 = 'reaction1', 2 = 'bribe 1', 3-6 = 'fight' }"}, {"trait"}, {"item"},
	{"event"}, {"town"}, {"phase"},
	{"class", "life = 4"}, {"reaction"}, {
		"region", "land = 'moor'\nrows = { 2-6 = 'monster1', 7 = 'town1', 8-12 = 'event1' }",
	},
	{
		"dungeon", "region = 'moor'\nrooms.a = { exits.north = 'b', again.then = 'event1' }\nrooms.b = { enter.then " +
			"= 'event2', search.meet = 'monster2' }",
	},
	{"quest", "steps = [{ id = 'a', text = 'a', region = 'region1', done = { then = 'event2' } }]"},
}

func (in inventor) toml() (lines []string) {
	for _, kind := range invented {
		for _, digit := range "12" {
			lines = append(append(lines, fmt.Sprintf("[%s.%[1]s%c]", kind[0], digit)), strings.Split(kind[1], "\n")...)
			for _, pair := range in.keys(in.base.Binder.Kind(kind[0]).Type, 5) {
				key, _, _ := strings.Cut(pair, " ")
				if !strings.Contains(kind[1], key+" = ") && key != "rooms" && key != "shapes" {
					lines = append(lines, pair)
				}
			}
		}
	}
	return lines
}

// keys invents a value for a struct's required keys, and for one in rarity of the rest.
func (in inventor) keys(t reflect.Type, rarity int) (pairs []string) {
	for _, f := range in.base.Binder.Fields(t) {
		if f.Required || in.IntN(rarity) == 0 || f.Key == "to" {
			if value := in.value(f, f.Type); value != "" {
				pairs = append(pairs, f.Key+" = "+value)
			}
		}
	}
	return pairs
}

func (in inventor) entry(kinds ...string) string {
	return "'" + in.oneOf(kinds...) + in.oneOf("1", "2") + "'"
}

func (in inventor) word(key string) string {
	terms := func(all []rules.Keyword) string { return "'" + all[in.IntN(len(all))].Name + "'" }
	switch key {
	case "to":
		return in.oneOf(terms(rules.Values()), "'attack'", "'defence'", "'table'", "'morale'")
	case "forbid", "allow", "deed":
		return terms(rules.Deeds())
	case "hero", "holding", "foe", "take", "tag":
		return in.entry("trait")
	case "then", "entry", "other", "site", "becomes":
		return in.entry("monster", "event", "town", "item", "quest", "region", "class", "trait", "dungeon")
	case "monster", "trait", "item", "class", "quest", "phase", "region":
		return in.entry(key)
	}
	return map[string]string{
		"script":  "'s'",
		"lasts":   "'round'",
		"cause":   "'battle'",
		"dice":    "'1d3'",
		"counter": "'silver'",
		"fate":    "'dead'",
		"outcome": "'void'",
		"step":    "'a'",
		"how":     "'melee'",
		"classes": "'class1'",
		"result":  "'won'",
		"chance":  "'3 in 6'",
		"go":      "'b'",
		"mark":    "'m'",
		"marked":  "'m'",
		"unmark":  "'m'",
		"room":    "'a'",
		"once":    "true",
	}[key]
}

func (in inventor) value(f pack.Field, t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Struct || t == reflect.TypeFor[[]game.Ref]():
		return in.value(f, t.Elem())
	case len(f.OneOf) > 0:
		return "'" + in.oneOf(f.OneOf...) + "'"
	case f.Key == "traits":
		return in.entry("trait")
	case t.Kind() == reflect.Pointer && in.base.Binder.KindOf(t.Elem()) != nil:
		return in.word(in.base.Binder.KindOf(t.Elem()).Name)
	case t.Name() == "Expr" || t.Name() == "Treasure":
		return in.oneOf("0", "1", "2", "-1", "9", "'1d3'", "'level'", "'count'")
	case t.Kind() == reflect.Int:
		return in.oneOf("1", "2", "5")
	case t.Kind() == reflect.Bool:
		return "true"
	case f.Key == "choices":
		return "{ a = {}, b = " + in.value(pack.Field{}, t.Elem()) + " }"
	case f.Key == "add" && t.Kind() == reflect.Map:
		return "{ silver = -1 }"
	case t.Kind() == reflect.Map:
		return "{ " + in.base.Hooks[3+in.IntN(len(in.base.Hooks)-3)].Name + " = " + in.value(f, t.Elem()) + " }"
	case t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice:
		return in.value(f, t.Elem())
	case t.Kind() == reflect.Struct && len(in.base.Binder.Fields(t)) > 0 && t.Name() != "ScriptName":
		return "{ " + strings.Join(in.keys(t, 8), ", ") + " }"
	}
	return in.word(f.Key)
}

// objects has an expression for each class, which may well be nil.
var objects = map[string]string{
	"Game":      "game",
	"Party":     "party",
	"Hero":      "(party.members[1] or party:fallen('dead')[1])",
	"Item":      "party.gear[1]",
	"Trait":     "self",
	"Encounter": "game.encounter",
	"Foe":       "(self.foe or game.encounter and game.encounter.foes[1])",
	"Quest":     "game.quests[1]",
}

var parameter = regexp.MustCompile(`(\w+): (\w+|")`)

func (in inventor) script() string {
	lua := "local s = {}\n"
	for _, hook := range in.base.Hooks {
		if hook.Name == game.RunHook || in.IntN(4) == 0 && hook.Name != game.BarredHook {
			lua += "function s:" + hook.Name + "()\n" + in.call() + in.call() + "end\n"
		}
	}
	return lua + "return s"
}

// call invents a call of a method, which is made if its objects exist.
func (in inventor) call() string {
	class := in.api[in.IntN(len(in.api))]
	m := class.Members[in.IntN(len(class.Members))]
	if objects[class.Name] == "" || !m.Method || strings.Contains(m.Params, "question") ||
		slices.Contains([]string{"refuse", "row", "roll_on"}, m.Name) {
		return in.call()
	}
	required, _, _ := strings.Cut(m.Params, "?")
	needed := []string{objects[class.Name]}
	args := text.Each(parameter.FindAllStringSubmatch(required, -1), func(p []string) string {
		switch {
		case p[2] == "integer":
			return in.oneOf("0", "1", "3", "-1", "50")
		case objects[p[2]] != "":
			needed = append(needed, objects[p[2]])
			return objects[p[2]]
		}
		return "(" + strings.TrimPrefix(in.word(p[1])+" or 'x'", " or ") + ")"
	})
	return fmt.Sprintf("if %s then local o = %s o:%s(%s) end\n", strings.Join(needed, " and "), needed[0], m.Name,
		strings.Join(args, ", "))
}
