package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/text"
)

// A Hero is any member of the party: a hero proper, an ally or an escort.
type Hero struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Class     *Class `json:"class"`
	TrueLevel int    `json:"level"`
	// Wounds is the ordinary ones, and Scars the lasting ones by kind.
	Wounds int   `json:"wounds,omitempty"`
	Scars  Tally `json:"lasting,omitempty"`
	Belongings
	// Order is the hero's standing order in a fight. Empty, it is to attack.
	Order string `json:"order,omitempty"`

	// Former lists the ids that the hero had before being renamed, which scripts may have stored.
	Former []string `json:"former,omitempty"`

	// These are set once the hero is lost.
	Fate    *Fate  `json:"fate,omitempty"`
	Cause   *Cause `json:"cause,omitempty"`
	Epitaph string `json:"epitaph,omitempty"`

	game   *Game
	traits aura
	// lifeAt remembers the class's life at one level, counted from 1 so that zero means none.
	lifeAt struct{ level, life int }
	// gone is set as the hero leaves, before their fate is known.
	gone bool
	// acted and unaided last for a round. The second is set once help has been declined.
	acted, unaided bool
}

// Active reports whether the hero is still with the party.
func (h *Hero) Active() bool { return !h.gone && h.Fate == nil }

// Fights reports whether the member attacks, and counts for "each hero".
func (h *Hero) Fights() bool { return h.Class.fights }

// IsHero reports whether the member has levels, money and gear.
func (h *Hero) IsHero() bool { return h.Class.proper }

// Level returns the hero's level as curses and the like leave it.
func (h *Hero) Level() int { return max(h.own(heroLevel, h.TrueLevel), 0) }

// MaxLife returns the hero's life when unhurt.
func (h *Hero) MaxLife() int {
	if h.lifeAt.level != h.TrueLevel+1 {
		h.lifeAt.level = h.TrueLevel + 1
		h.lifeAt.life, _ = h.Class.Life.Total(nil, dice.Vars{Level: h.TrueLevel})
	}
	if !h.game.touches(heroLife) {
		return max(h.lifeAt.life, 1)
	}
	return max(h.own(heroLife, h.lifeAt.life), 1)
}

// own returns a value that is about the hero alone. A condition on the level, in a
// modifier to the level, sees the true one.
func (h *Hero) own(st stat, base int) int {
	g := h.game
	if !g.touches(st) || g.levelling && st == heroLevel {
		return base
	}
	outer := g.levelling
	g.levelling = g.levelling || st == heroLevel
	base = peak(base, g.modifiers(st, &scene{hero: h}, nil), dice.Vars{Level: h.TrueLevel})
	g.levelling = outer
	return base
}

// Hurt returns the life that the hero has lost.
func (h *Hero) Hurt() int { return h.MaxLife() - h.Life() }

// Life returns the life that the hero has left.
func (h *Hero) Life() int { return max(h.MaxLife()-h.Wounds-h.Scars.Sum(), 0) }

// Is reports whether the hero's role, class or one of their traits has a tag.
func (h *Hero) Is(tag string) bool {
	return h.Class.Holds(tag) || h.hasGained(tag) || tag == h.Class.Role
}

// Health writes the hero's life, with lasting wounds apart: "4/8, 2 deep".
func (h *Hero) Health() string {
	health := fmt.Sprintf("%d/%d", h.Life(), h.MaxLife())
	for _, scar := range h.Scars {
		health += fmt.Sprintf(", %d %s", scar.N, strings.ReplaceAll(scar.Name, "-", " "))
	}
	return health
}

// Title writes who the hero is: "level 2 Scout".
func (h *Hero) Title() string {
	if !h.IsHero() {
		return h.Class.Role
	}
	return fmt.Sprintf("level %d %s", h.TrueLevel, h.Class.Name)
}

// A Harm is wounds about to be taken.
type Harm struct {
	scene
	// Wounds is all of them, of which Lasting are of the Kind that lasts.
	Wounds, Lasting int
	Kind            *WoundKind
	Cause           *Cause
	// Fumble is set if it comes of a natural 1 in defence.
	Fumble bool
}

// wound has a hero take some harm, and returns the wounds that it came to.
func (g *Game) wound(harm *Harm, told bool) int {
	h := harm.hero
	if !h.Active() {
		return 0
	}
	if harm.Kind == nil || harm.Lasting > 0 && !g.scars(h) {
		harm.Lasting = 0
	}
	if g.mayHear(beforeHeroWounded) {
		hear(g, beforeHeroWounded, &harm.scene, harm)
	}
	if harm.Wounds <= 0 || !h.Active() {
		return 0
	}
	harm.Lasting = min(max(harm.Lasting, 0), harm.Wounds)
	if harm.Kind == nil {
		harm.Lasting = 0
	}
	h.Wounds += harm.Wounds - harm.Lasting
	if harm.Lasting > 0 {
		h.Scars.Add(harm.Kind.ID, harm.Lasting)
	}
	if g.Heard() && !told {
		g.Tellf("wound", "%s takes %s (%s).", h.Name, harm.describe(), h.Health())
	}
	if harm.Lasting > 0 && g.Heard() && !slices.ContainsFunc(slices.Concat(g.Party, g.Fallen), func(other *Hero) bool { return other != h && len(other.Scars) > 0 }) && h.Scars.Sum() == harm.Lasting {
		g.tellText(&harm.Kind.Entry) // The first is explained.
	}
	if h.Life() == 0 {
		g.lose(h, cmp.Or(harm.Cause, g.usualCause()), harm.foe)
	}
	return harm.Wounds
}

// scars reports whether a member can take lasting wounds.
func (g *Game) scars(h *Hero) bool { return h.Fights() && !g.forbids(toScar, &scene{hero: h}) }

func (harm *Harm) describe() string {
	var parts []string
	if harm.Lasting > 0 {
		parts = append(parts, text.Count(harm.Lasting, strings.ToLower(harm.Kind.Name)))
	}
	if ordinary := harm.Wounds - harm.Lasting; ordinary > 0 {
		parts = append(parts, text.Count(ordinary, "wound"))
	}
	return text.And(parts)
}

func (g *Game) usualCause() *Cause {
	switch e := g.Encounter; {
	case e == nil || !e.Fought || e.Outcome != "":
		return g.Rules.Party.Mishap
	case e.running:
		return g.Rules.Run.Cause
	}
	return g.Rules.Defence.Cause
}

// heal removes ordinary wounds, and returns how many.
func (g *Game) heal(h *Hero, n int) int {
	n = min(n, h.Wounds)
	if n <= 0 || !h.Active() {
		return 0
	}
	h.Wounds -= n
	if g.Heard() {
		g.Tellf("heal", "%s heals %d (%s).", h.Name, n, h.Health())
	}
	return n
}

// cure removes every wound, lasting ones too.
func (g *Game) cure(h *Hero) {
	if h.Active() && h.Wounds+len(h.Scars) > 0 {
		h.Wounds, h.Scars = 0, nil
		g.Tellf("heal", "%s is whole again (%s).", h.Name, h.Health())
	}
}

// A Loss is a member leaving the party.
type Loss struct {
	Hero *Hero
	Foe  *Foe
}

// lose takes a member out of the party, and settles their fate.
func (g *Game) lose(h *Hero, cause *Cause, by *Foe) {
	if !h.Active() {
		return
	}
	h.gone = true
	for _, gear := range h.Gear {
		gear.Place = gear.usual
	}
	g.Party = slices.DeleteFunc(slices.Clone(g.Party), func(other *Hero) bool { return other == h })
	g.Held = slices.DeleteFunc(g.Held, func(d HeldDie) bool { return d.Owner == h.ID })
	g.changed()
	g.Reach(&cause.Head, "")
	if g.Heard() {
		h.Epitaph = cause.Text
		if e := g.Encounter; e != nil && e.Monster != nil {
			h.Epitaph += " (" + e.Monster.Name + ")"
		}
		h.Epitaph += ", " + g.nearby()
		g.Recordf(game.DeathDeed, "%s, %s, %s.", h.Name, h.Title(), h.Epitaph)
	}
	h.Cause, h.Fate = cause, cause.Fate
	g.Fallen = append(g.Fallen, h)
	if g.Fighters() == 0 {
		g.loseEncounters()
	}
	outer := g.leaving
	g.leaving = h
	g.goStale()
	g.busy++
	g.runHooks(g.listeners(heroLost, &scene{}, nil, h.aura()), heroLost, &scene{hero: h, foe: by}, &Loss{h, by})
	g.busy--
	g.leaving = outer
	g.goStale()
	g.escortLost(h)
}

func (g *Game) nearby() string {
	if g.Journey != nil {
		return "between " + g.Region.Name + " and " + g.Journey.To.Name
	}
	return "in " + g.Region.Name
}

// recall brings a lost hero back, whole, without what lasted only for their life.
func (g *Game) recall(h *Hero) {
	if h.Active() {
		return
	}
	h.gone, h.acted, h.unaided = false, false, false
	h.Fate, h.Cause, h.Epitaph, h.Wounds, h.Scars, h.Used = nil, nil, "", 0, nil, nil
	g.Fallen = slices.DeleteFunc(g.Fallen, func(other *Hero) bool { return other == h })
	passing := func(gained Gained) bool { return gained.Trait.Lasts != "" && gained.Trait.Lasts != "game" }
	g.drop(&h.Holder, passing)
	for _, gear := range h.Gear {
		gear.Used = nil
		g.drop(&gear.Holder, passing)
	}
	g.seat(h)
}

// A Gain is a level gained, or a member joining.
type Gain struct {
	Hero *Hero
	// Recruit is set if the hero is being made at that level, and has not earned it.
	Recruit bool
}

func (g *Game) gainLevel(h *Hero, recruit bool) {
	h.TrueLevel++
	g.changed()
	h.Wounds = 0
	if !recruit {
		g.Recordf("level", "%s reaches level %d.", h.Name, h.TrueLevel)
	}
	g.fire(levelGained, &scene{hero: h}, &Gain{h, recruit})
}
