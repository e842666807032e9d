package rules

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Choice is one answer to an effect's question. It is hidden while its `when` does not hold.
type Choice struct {
	Text    string `toml:"text" doc:"What the player does, in a few words."`
	Label   string `toml:"label" doc:"The words for its button, if its text is long."`
	Warning string `toml:"warning" doc:"What the player should know before taking it."`
	Cost    int    `toml:"cost" min:"0" doc:"Money, paid by whoever has most. The choice is barred if the party cannot pay."`
	Once    Once   `toml:"once" doc:"It can be taken only once in the game, or once in a span."`
	Default bool   `toml:"default" doc:"Enter takes it. Left out, Enter takes the first choice that costs nothing."`
	Advice  Advice `toml:"advice" doc:"Whether the careful policy takes it: true or \"always\", false or \"never\", \"heal\" or \"danger\". Left out, it judges by what the choice does."`
	Why     string `toml:"why" doc:"The reason that Norn gives when it advises this."`
	Closed  string `toml:"closed" doc:"Why it cannot be taken while its when fails. With this it is shown barred, and not hidden."`
	Secret  bool   `toml:"secret" doc:"What it leads to is unknown until it is taken, even in a game's own pack, and the simulator does not judge it by its keys. Give it to each answer of a riddle."`
	Effect

	// ID is the word that is typed, and Key is the name under which its use is counted.
	ID, Key string
}

// Advice says when the careful policy takes a choice.
type Advice string

// Read implements pack.Reader.
func (a *Advice) Read(b *pack.Binder, n *pack.Node) {
	known := []string{AdviseAlways, AdviseNever, AdviseHeal, AdviseDanger}
	word := cmp.Or(map[string]string{"true": AdviseAlways, "false": AdviseNever}[n.Word()], n.Word())
	*a = Advice(word)
	if !slices.Contains(known, word) {
		b.Addf(n.Pos, "advice cannot be %s%s", text.Clip(n.String(), 40), text.Hint(word, known))
	}
}

// Shape implements pack.Reader.
func (*Advice) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "true, false or text", Types: []pack.Type{pack.Boolean, pack.String}}
}

// maxChoices bounds one question.
const maxChoices = 1000

func (e *Effect) orderChoices(b *pack.Binder) {
	written := e.node.Get("choices")
	if len(e.Choices) > maxChoices {
		b.Addf(written.Pos, "there are too many choices; the limit is %d", maxChoices)
	}
	for i := 0; e.Choices != nil && i < len(written.Keys); i++ {
		id := written.Keys[i]
		choice := e.Choices[id]
		choice.ID = id
		choice.Text = cmp.Or(choice.Text, text.Title(id))
		e.Options = append(e.Options, choice)
		switch {
		case !text.IsID(id):
			b.Addf(written.At(id), "%q cannot be typed as a choice; use lower-case letters and hyphens, as in %q", id,
				text.Fold(id))
		case id == "quit" || id == "undo":
			b.Warnf(written.At(id),
				"%q is one of Norn's own commands, which the player cannot use at this question; choose another word",
				id)
		case choice.Closed != "" && !choice.When.Given && !choice.Unless.Given:
			b.Warnf(written.Get(id).At("closed"),
				"closed is never shown, since nothing closes this choice; add when, as in when = { marked = \"MARK\" }")
		}
	}
}

// Identify gives every question inside the effect an id, and gives each of their choices a key that begins with a path.
func (e *Effect) Identify(id, path string) {
	if e == nil {
		return
	}
	e.Asks = id
	e.Pass.Identify(id, path+".pass")
	e.Fail.Identify(id, path+".fail")
	for _, choice := range e.Options {
		choice.Key = path + "." + choice.ID
		choice.Identify(id, choice.Key)
	}
}

// An Owned is an effect that is written directly in an entry, and not inside another effect.
type Owned struct {
	*Effect
	// Part says where: "" for the entry's own keys, or a path such as "on.arrive".
	Part string
	// Asks is the id of any question in it.
	Asks string
	// Trigger or Action is set if the effect is one's.
	Trigger *Trigger
	Action  *Action
}

// EffectsOf lists the effects of an entry, but not those of its rooms or its traits.
func EffectsOf(entry game.Described) (all []Owned) {
	id := pack.BareID(entry.Heading().ID)
	add := func(e *Effect, part, asks string) {
		if e.Written() {
			all = append(all, Owned{Effect: e, Part: part, Asks: asks})
		}
	}
	addVisits := func(v *Visits, prefix string) {
		add(v.Enter, prefix+"enter", id)
		add(v.Again, prefix+"again", id)
		add(v.Search, prefix+"search", id)
	}
	switch entry := entry.(type) {
	case *Event:
		add(&entry.Effect, "", id)
	case *Reaction:
		add(&entry.Effect, "", id)
	case *Counter:
		add(entry.On.Empty, "empty", id)
		add(entry.On.Full, "full", id)
	case *Monster:
		add(&entry.Reward, "reward", id)
	case *Quest:
		for i := range entry.Steps {
			add(&entry.Steps[i].Done, "steps."+entry.Steps[i].ID, id)
		}
		add(&entry.Reward, "reward", id)
	case *Dungeon:
		addVisits(&entry.EveryRoom, "every_room.")
		add(entry.Door, "door", id)
	case interface{ chamber() *Chamber }:
		addVisits(&entry.chamber().Visits, "")
	}
	if c := CarrierOf(entry); c != nil {
		for _, t := range c.triggers {
			part := "on." + t.Hook.Name()
			if n := slices.Index(c.On[t.Hook.Name()], t); n > 0 {
				part += "-" + strconv.Itoa(n+1)
			}
			all = append(all, Owned{Effect: &t.Effect, Part: part, Asks: id, Trigger: t})
		}
		for _, a := range c.actions {
			if a.Written() {
				all = append(all, Owned{Effect: &a.Effect, Part: "actions." + a.ID, Asks: a.ID, Action: a})
			}
		}
	}
	return all
}
