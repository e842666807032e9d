package rules

import (
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Monster is a kind of foe.
type Monster struct {
	Carrier
	game.Weighted
	Rank      *Rank                  `toml:"rank" doc:"Its rank. Left out, the game's usual one."`
	Count     dice.Expr              `toml:"count" default:"1" min:"1" max:"1000" doc:"How many appear."`
	Level     dice.Expr              `toml:"level,required" min:"1" doc:"The total that wounds it, and that a defence must beat, such as level = 4."`
	Life      dice.Expr              `toml:"life" default:"1" min:"1" max:"10000" doc:"The life of each."`
	Attacks   dice.Expr              `toml:"attacks" default:"1" min:"0" max:"1000" doc:"The attacks of each in a round."`
	Damage    dice.Expr              `toml:"damage" default:"1" min:"0" doc:"The wounds that a failed defence brings."`
	Treasure  Treasure               `toml:"treasure" default:"0" doc:"The modifier to its treasure roll, a list of them for several rolls, or \"none\"."`
	Reactions pack.Rows[ReactionUse] `toml:"reactions,required" doc:"1d6 rows, or one reaction, such as reactions = \"fight\"."`
	First     string                 `toml:"first" oneof:"foes party choice" doc:"Who strikes first against it. Left out, as [rules.foes] says."`
	Members   []*Monster             `toml:"members" doc:"Monsters that appear together in its place, each with its own life."`
	Reward    Effect                 `toml:"reward" doc:"What defeating it brings, after its treasure."`
	Once      bool                   `toml:"once" doc:"Once it is slain, its rows are rolled again."`
	Becomes   game.Ref               `toml:"becomes" doc:"What its rows lead to once it has been defeated."`
}

// Check implements pack.Checker.
func (m *Monster) Check(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	if m.Rank == nil {
		m.Rank = r.Foes.Rank
	}
	warnIdleWeight(b, n)
	if n.Get("treasure") != nil && len(m.Treasure) > 0 && r.Foes.Treasure == nil {
		b.Warnf(n.At("treasure"),
			`treasure does nothing, since the game has no table for it; write treasure = "TABLE" `+
				"under [patch.rules.foes]")
	}
	for key, e := range map[string]*dice.Expr{"count": &m.Count, "level": &m.Level, "life": &m.Life,
		"attacks": &m.Attacks} {
		refuseOwnCounter(b, n, key, e)
	}
	if m.Level.ReadsFoeLevel() {
		b.Addf(n.At("level"),
			`a monster's level cannot be worked out from itself; for the heroes', write "party level"`)
	}
	if n.Get("reactions") != nil {
		m.Reactions.Cover(b, &r.Reaction.Dice, n.At("reactions"), false)
	}
}

// Group lists the monsters that appear for this one.
func (m *Monster) Group() []*Monster {
	if m.Members == nil {
		return []*Monster{m}
	}
	return m.Members
}

// A Rank is a grade of foe. Its traits are those of every foe that has it.
type Rank struct {
	Carrier
	Award   dice.Expr `toml:"award" min:"0" doc:"The money earned for each foe overcome, where \"level\" is the foe's."`
	Single  bool      `toml:"single" doc:"Each foe stands alone: wounds do not spill over, and morale goes by its life."`
	Weakens int       `toml:"weakens" min:"0" doc:"The levels that a single foe loses once it has lost more than half its life."`
}

// Treasure lists some treasure rolls, each as the modifier that is added to it.
type Treasure []dice.Expr

// Read implements pack.Reader.
func (t *Treasure) Read(b *pack.Binder, n *pack.Node) {
	if n.Str == "none" {
		return
	}
	if _, err := b.ParseDice(n.Str, n.File.Pack); n.Type == pack.String && err != nil {
		b.Addf(n.Pos, `treasure is a modifier such as 0 or -1, a list of them, or "none"; not %s`, n)
		return
	}
	b.Bind(n, (*[]dice.Expr)(t))
	for i := range *t {
		refuseOwnCounter(b, n, "", &(*t)[i])
	}
}

// Shape implements pack.Reader.
func (*Treasure) Shape() pack.ValueShape {
	return pack.ValueShape{Name: `number, list or "none"`, Types: []pack.Type{pack.Integer, pack.List, pack.String}}
}

// The values of a reaction's key `does`.
const (
	Fights         = "fight"
	FightsToTheEnd = "fight-to-the-death"
	Flees          = "flee"
	FleesIfFewer   = "flee-if-outnumbered"
	Demands        = "bribe"
	Welcomes       = "welcome"
)

// A Reaction is what foes or gatekeepers do on meeting the party.
type Reaction struct {
	game.Entry
	Effect
	Does  string `toml:"does" oneof:"fight fight-to-the-death flee flee-if-outnumbered bribe welcome" doc:"What the engine does for it. With none, its effects and script run, and the foes then leave unless those have settled it."`
	Per   string `toml:"per" default:"hero" oneof:"hero foe party" doc:"Whether a bribe's amount is asked of each hero, for each foe, or in all."`
	First string `toml:"first" oneof:"foes party" doc:"Who strikes first, if it comes to a fight. Left out, the foes."`
	Chase bool   `toml:"chase" doc:"If the foes flee, each hero attacks once as they go. To fell them all is a victory."`
}

// Check implements pack.Checker.
func (r *Reaction) Check(b *pack.Binder, n *pack.Node) {
	r.Effect.Check(b, n)
	warnIdle(b, n, idleKey{"per", r.Does != Demands, `it is for a bribe; add does = "bribe"`})
	if r.Script.Script != nil {
		game.NeedHook(b, n, r.Script.Script, game.RunHook)
	}
}

// TakesAmount reports whether dice may follow the reaction's id.
func (r *Reaction) TakesAmount() bool { return r.Does == Demands || r.Script.Script != nil }

// A ReactionUse is a reaction with its amount, as in "bribe 1d3".
type ReactionUse struct {
	*Reaction
	Amount dice.Expr
	// InWounds is set if the amount is paid in wounds, not money.
	InWounds bool
}

// Read implements pack.Reader.
func (u *ReactionUse) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	r := rulesOf(b)
	word := *n
	id, amount, _ := strings.Cut(strings.TrimSpace(n.Str), " ")
	if whole := text.Fold(n.Str); whole != n.Str && r.Reactions.Get(whole) != nil {
		id, amount = n.Str, "" // Find will suggest the hyphens.
	}
	word.Str = id
	b.Bind(&word, &u.Reaction)
	if u.Reaction == nil {
		return
	}
	amount, u.InWounds = strings.CutSuffix(strings.TrimSuffix(amount, "s"), "wound")
	word.Str = strings.TrimSpace(amount)
	if word.Str != "" {
		b.Bind(&word, &u.Amount)
		refuseOwnCounter(b, n, "", &u.Amount)
	}
	reaction := u.Reaction // Rows move as they are sorted, so u will not last.
	b.Later(func() {
		if reaction.Does == Demands && word.Str == "" {
			b.Addf(n.Pos, `%s needs an amount for each hero, as in "%s 1d6" or "%s 1 wound"`, id, id, id)
		} else if !reaction.TakesAmount() && word.Str != "" {
			b.Addf(n.Pos, "%s takes no amount; leave out %q", id, word.Str)
		}
	})
}

// Shape implements pack.Reader.
func (*ReactionUse) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "reaction", Names: []string{"reaction"}, Types: []pack.Type{pack.String}}
}
