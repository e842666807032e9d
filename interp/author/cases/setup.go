package cases

import (
	"encoding/json"
	"maps"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
)

// setUp makes the game that the case describes, with no die rolled and no hook run.
func (p *player) setUp(content *game.Content) bool {
	chosen := map[string]string{}
	for key, value := range p.Settings {
		chosen[key] = value.Word()
	}
	settings, err := content.ReadSettings(chosen)
	if err != nil {
		p.failf("settings", "%v", err)
		return false
	}
	p.game = game.New(content, 0, settings)
	p.game.Sit(p)
	switch g := engine.Of(p.game); {
	case p.Snapshot != "":
		if err := p.game.Restore(json.RawMessage(p.Snapshot)); err != nil {
			p.failf("snapshot", "%v", err)
		}
	case g != nil && len(p.Party) == 0 && !p.Opening:
		p.failf("party", `party is missing; add one, such as party = [{ name = "Ada", class = %q }]`, g.Rules.Playable()[0].ID)
	case g != nil:
		p.setUpWorld(g)
	}
	return len(p.faults) == 0
}

func (p *player) setUpWorld(g *engine.Game) {
	for _, h := range p.Party {
		if h.Status == nil && h.Class.Role == engine.HeroRole {
			g.Lineup = append(g.Lineup, engine.Recruit{Class: h.Class, Level: h.Level, Name: h.Name, Picked: true})
		}
	}
	if p.Opening {
		return
	}
	g.Base.Begun, g.Outings, g.Phase, g.Town, g.Resting = true, 1, p.Phase, p.Town, p.Town != nil && !p.Town.Roadside
	if p.Region != nil {
		g.PlaceParty(p.Region)
	}
	g.Home = g.Region
	if p.Home != nil {
		g.Home = p.Home
	}
	for _, h := range p.Party {
		p.enlist(g, h)
	}
	for _, q := range p.Quests {
		p.openQuest(g, q)
	}
	for _, face := range p.Held {
		g.Held = append(g.Held, engine.HeldDie{Face: min(max(face, 1), 6)})
	}
	for _, trait := range p.World {
		g.Grant(nil, trait)
	}
	for _, monster := range p.Slain {
		g.Slain.Add(monster.ID, 1)
	}
	changers := text.Each(g.Rules.Changers(), func(c *engine.Carrier) string { return c.ID })
	for id, when := range p.Ask {
		if !slices.Contains(changers, id) || !slices.Contains([]string{engine.AskAlways, engine.AskMatters, engine.AskNever}, when) {
			p.failf("ask", "ask takes always, matters or never for %s; not %s = %q", text.Or(changers), id, when)
		}
		g.SetAsking(id, when)
	}
}

func (p *player) enlist(g *engine.Game, written Hero) {
	if err := game.CheckName(written.Name); err != nil {
		p.failf("party", "%v", err)
		return
	}
	h := g.Enlist(written.Class, written.Name, written.Level)
	h.Wounds = written.Wounds
	for _, trait := range written.Traits {
		g.Grant(h, trait)
	}
	if written.Gear == nil {
		written.Gear = written.Class.Gear
	}
	g.Outfit(h, written.Gear)
	if written.Offhand != nil {
		g.HoldOffhand(h, written.Offhand)
	}
	for _, counter := range g.Rules.Counters.All {
		if value := written.node.Get(counter.ID); value != nil {
			g.SetCount(h, counter, g.Count(h, counter)+value.Int)
		}
	}
	for _, kind := range g.Rules.Wounds.All {
		if value := written.node.Get(kind.ID); value != nil {
			h.Scars.Add(kind.ID, value.Int)
		}
	}
	if written.Status != nil {
		g.Bury(h, written.Status)
	} else if h.Life() == 0 {
		p.failf("party", "%s has no life left; give them fewer than %d wounds", h.Name, h.MaxLife())
	}
}

func (p *player) openQuest(g *engine.Game, q Quest) {
	if q.State != engine.QuestOpen {
		g.SetEnded(q.Quest, q.State)
		return
	}
	errand := g.OpenQuest(q.Quest)
	errand.Places = maps.Clone(q.Places)
	steps := text.Each(q.Quest.Steps, func(s engine.Step) string { return s.ID })
	if slices.Contains(steps, q.Step) {
		errand.StepID = q.Step
	} else if q.Step != "" {
		p.failf("quests", "%s has no step %q%s", q.Quest.ID, q.Step, text.Hint(q.Step, steps))
	}
}
