package rules

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// A Carrier is the one form that special rules take. Traits are carriers, and so
// are classes, items, monsters, places, quests and the world.
type Carrier struct {
	game.Entry
	Traits     []TraitUse            `toml:"traits" doc:"Traits that it has: ids, or { id = \"ID\", params = { … } }."`
	Modifiers  []Modifier            `toml:"modifiers" doc:"How it changes rolls and values."`
	On         map[string][]*Trigger `toml:"on" doc:"What happens at a [hook](lua.md#hooks), with no script: on.HOOK = { … }, or a list of those. Packs that patch in the same hook each keep their own."`
	Actions    map[string]*Action    `toml:"actions" doc:"What it lets the player do, by the word typed."`
	Change     *Change               `toml:"change" doc:"How it lets the player change a die once it is rolled."`
	ScriptWhen Condition             `toml:"script_when" doc:"The hooks of its script are called only when this holds."`
	Menace     int                   `toml:"menace" min:"0" max:"1000" doc:"On a foe: what its scripts and triggers are likely to cost a hero in a fight, in hundredths of their life. Advice cannot work that out."`
	Priority   int                   `toml:"priority" doc:"Its hooks run before those of lower priority. Of two quests that claim a roll, the higher wins."`

	// Parts is the carrier itself, and then every trait that it has.
	Parts []Part
	// Own is the mask of what the carrier changes and hears by itself. Whole also covers its traits.
	Own, Whole Mask

	scriptHooks uint64
	args        script.Params
	triggers    []*Trigger
	actions     []*Action
}

// A Part is a carrier with the parameters that it was given.
type Part struct {
	*Carrier
	Args script.Params
}

func (c *Carrier) carrier() *Carrier { return c }

// CarrierOf returns an entry as a carrier, or nil if it is not one.
func CarrierOf(entry game.Described) *Carrier {
	if holder, is := entry.(interface{ carrier() *Carrier }); is {
		return holder.carrier()
	}
	return nil
}

// ActionList returns the carrier's own actions, in the order written.
func (c *Carrier) ActionList() []*Action { return c.actions }

// ScriptHears reports whether its script has a hook.
func (c *Carrier) ScriptHears(h Hook) bool { return c.scriptHooks&h.Bit() != 0 }

// Holds reports whether the carrier or one of its traits has a tag.
func (c *Carrier) Holds(tag string) bool {
	for i := range c.Parts {
		if c.Parts[i].Is(tag) {
			return true
		}
	}
	return false
}

// Shown lists a carrier's traits and all their traits in turn, except the hidden ones.
func (r *Rules) Shown(c *Carrier) (traits []*Carrier) {
	for _, p := range c.Parts[1:] {
		if !r.Traits.Get(p.ID).Hidden {
			traits = append(traits, p.Carrier)
		}
	}
	return traits
}

// The spans. A span is how long a gained trait lasts, or how often uses are refilled.
const (
	OneRoll      Span = "roll"
	OneTurn      Span = "turn"
	OneRound     Span = "round"
	OneEncounter Span = "encounter"
	OneOuting    Span = "outing"
	OneVisit     Span = "visit"
	OneLife      Span = "life"
	OneGame      Span = "game"
)

// A Trait is a special rule that can be gained and lost.
type Trait struct {
	Carrier
	Lasts  Span `toml:"lasts" doc:"How long it stays once gained: roll (the next that it changes), turn (its holder's next), round (for a foe, until its next attacks are made), encounter, outing, visit, life, or game if left out."`
	Worth  *int `toml:"worth" doc:"What gaining it is worth, counted in wounds, for advice and odds. Left out, 2, or -2 if it lowers or forbids anything."`
	Waits  bool `toml:"waits" doc:"It starts to work only after the encounter in which it is gained."`
	Stacks bool `toml:"stacks" doc:"It can be held more than once."`
	Hidden bool `toml:"hidden" doc:"It is for bookkeeping, and is never announced or listed."`
}

// Lasting reports whether the trait stays for good, or for a life.
func (t *Trait) Lasting() bool { return t.Lasts == "" || t.Lasts == OneLife }

// A Span is a length of time in play.
type Span string

// Read implements pack.Reader.
func (s *Span) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	*s = Span(n.Str)
	b.Later(func() {
		known := s.Shape().Words
		if n.Str == rulesOf(b).Words.Outing {
			*s = OneOuting
		} else if !slices.Contains(known, n.Str) {
			b.Addf(n.Pos, "%s is not a length of time%s", n, text.Hint(n.Str, known))
		}
	})
}

// Shape implements pack.Reader.
func (*Span) Shape() pack.ValueShape {
	spans := []Span{OneRoll, OneTurn, OneRound, OneEncounter, OneOuting, OneVisit, OneLife, OneGame}
	words := text.Each(spans, func(s Span) string { return string(s) })
	return pack.ValueShape{Name: "span", Types: []pack.Type{pack.String}, Words: words}
}

// mark returns the bit of ByRounds if the span is a round, and 0 for any other span.
func (s Span) mark() uint64 {
	if s == OneRound {
		return ByRounds.Bit()
	}
	return 0
}

// UseKey returns the name under which the uses of a pool are counted for a span.
func (s Span) UseKey(pool string) string { return string(s) + "/" + pool }

// A TraitUse is a trait as a carrier lists it.
type TraitUse struct {
	Trait  *Trait
	Params *pack.Node
}

// Read implements pack.Reader.
func (u *TraitUse) Read(b *pack.Binder, n *pack.Node) {
	if n.Type != pack.Table {
		b.Bind(n, &u.Trait)
		return
	}
	var written struct {
		Trait  *Trait     `toml:"id,required" doc:"The trait's id."`
		Params *pack.Node `toml:"params"`
	}
	b.Bind(n, &written)
	*u = TraitUse(written)
}

// Kinds implements pack.Lister.
func (*TraitUse) Kinds(b *pack.Binder) []string { return []string{rulesOf(b).Traits.Name} }

// Shape implements pack.Reader.
func (*TraitUse) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "trait", Names: []string{"trait"}, Types: []pack.Type{pack.String, pack.Table}}
}

// shorthand adds the modifier that a key such as attack = 1 stands for.
func (c *Carrier) shorthand(key string, m Modifier) {
	if m.Add.Given() || m.Set.Given() {
		m.To = []string{key}
		m.node = c.Node
		m.Shorthand = true
		c.Modifiers = append(c.Modifiers, m)
	}
}

// compile resolves every name in the carrier, so that play parses nothing.
func (c *Carrier) compile(b *pack.Binder) {
	c.Own = Everything
	c.args = mergeParams(b, c.Params)
	for i := range c.Modifiers {
		c.Modifiers[i].compile(b, c)
		c.Own.Stats |= c.Modifiers[i].stats
	}
	for h, doc := range hooks {
		if c.Script.Hears(doc.Name) {
			c.scriptHooks |= Hook(h).Bit()
		}
	}
	c.Own.Hooks |= c.scriptHooks
	c.compileTriggers(b)
	if trait := rulesOf(b).Traits.Get(c.ID); trait != nil && &trait.Carrier == c {
		c.Own.Stats |= trait.Lasts.mark()
	}
	if c.Change != nil {
		c.Change.compile(b, c)
		c.Own.Stats |= Changes.Bit()
		if c.Change.Free() {
			c.Own.Stats |= FreeChanges.Bit()
		}
	}
	if c.Actions != nil {
		for _, id := range c.Node.Get("actions").Keys {
			c.actions = append(c.actions, c.Actions[id])
			c.Actions[id].compile(b, c, id)
			c.Own.Stats |= Offers.Bit() | c.Actions[id].Per.mark()
		}
	}
}

// gather fills in the carrier's Parts and Whole. Every carrier must be compiled first.
func (c *Carrier) gather(b *pack.Binder) {
	c.Parts = c.flatten(b, nil, nil)
	for _, p := range c.Parts {
		c.Whole.Add(p.Own)
	}
}

func (c *Carrier) flatten(b *pack.Binder, given *pack.Node, trail []*Carrier) []Part {
	if slices.Contains(trail, c) || len(trail) > MaxDepth {
		path := text.Each(append(trail, c), func(c *Carrier) string { return c.ID })
		b.Addf(trail[len(trail)-1].Node.Where(c.ID, "traits"),
			"traits have each other in a loop, or over %d deep: %s; take one out", MaxDepth, strings.Join(path, " → "))
		return nil
	}
	parts := []Part{{c, c.args}}
	if given != nil {
		parts[0].Args = mergeParams(b, c.Params, given)
	}
	for _, use := range c.Traits {
		if use.Trait != nil && len(parts) <= MaxParts {
			parts = append(parts, use.Trait.flatten(b, use.Params, append(trail, c))...)
		}
	}
	if len(parts) > MaxParts && trail == nil {
		b.Addf(c.Node.At("traits"), "this has too many traits; the limit is %d, with theirs", MaxParts)
	}
	return parts
}

// MaxParts is the most traits that one carrier can have. Without it, traits that each list another twice would
// multiply.
const MaxParts = 200

func mergeParams(b *pack.Binder, layers ...*pack.Node) script.Params {
	params := script.Params{}
	for _, layer := range layers {
		if layer != nil && b.ForKey("params").Expect(layer, pack.Table) {
			maps.Copy(params, game.Params(layer))
		}
	}
	return params
}

// WholeMenace returns the menace of a carrier and of its traits, as a share of a hero's life.
func (c *Carrier) WholeMenace() (menace float64) {
	for _, part := range c.Parts {
		menace += float64(part.Menace) / 100
	}
	return menace
}
