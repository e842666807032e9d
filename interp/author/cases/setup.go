package cases

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// setUp makes the game that the case describes, with no die rolled and no hook run.
func (p *casePlayer) setUp(content *game.Content) bool {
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
	p.game.KnowsAll = true
	p.game.Print = func(line string) {
		p.log = append(p.log, line)
		p.printed = append(p.printed, line)
	}
	p.game.SetPlayer(p)
	switch g := engine.Of(p.game); {
	case p.Snapshot != "":
		if err := p.game.Restore(json.RawMessage(p.Snapshot)); err != nil {
			p.failf("snapshot", "%v", err)
		}
	case g != nil && len(p.Party) == 0 && !p.Opening:
		p.failf("party", `party is missing; add one, such as party = [{ name = "Ada", class = %q }]`,
			g.Rules.Playable()[0].ID)
	case g != nil:
		p.setUpWorld(g)
	}
	if p.Store != nil && p.Store.Type != pack.Table {
		p.failf("store", "store is a table of values by name, as in store = { visits = 2 }")
	} else if p.Store != nil {
		p.game.Progress.Stores = script.Stores{content.Game().ID: game.Params(p.Store), p.pack(): game.Params(p.Store)}
	}
	return len(p.faults) == 0
}

// pack returns the id of the pack that the case belongs to. A loose case belongs to the last.
func (p *casePlayer) pack() string {
	c := p.game.Content
	return cmp.Or(p.node.File.Pack, c.Packs[len(c.Packs)-1]).ID
}

func (p *casePlayer) setUpWorld(g *engine.Engine) {
	for _, h := range p.Party {
		if h.Status == nil && h.Class.Role == rules.HeroRole {
			g.State.Lineup = append(g.State.Lineup, rules.Recruit{
				Class: h.Class, Level: h.Level, Name: h.Name, Picked: true,
			})
		}
	}
	for _, mark := range p.Marks {
		g.State.Mark(mark, true)
	}
	if p.Opening {
		return
	}
	g.Game.Progress.Begun = true
	g.State.Outings = 1
	g.State.Phase = p.Phase
	g.State.Town = p.Town
	g.State.Resting = p.Town != nil && !p.Town.Roadside
	if p.Region != nil {
		g.State.Region = p.Region
		g.State.Trail = []string{p.Region.ID}
	}
	g.State.Home = g.State.Region
	if p.Home != nil {
		g.State.Home = p.Home
	}
	for _, h := range p.Party {
		p.enlist(g, h)
	}
	for _, q := range p.Quests {
		p.openQuest(g, q)
	}
	if p.Dungeon != nil || p.Room != "" {
		p.delve(g)
	}
	for _, face := range p.Held {
		g.State.HeldDice = append(g.State.HeldDice, state.HeldDie{Face: min(max(face, 1), 6)})
	}
	for _, trait := range p.World {
		g.Story.Grant(&g.State.World, trait)
	}
	for _, monster := range p.Slain {
		g.State.Slain.Add(monster.ID, 1)
	}
	changers := text.Each(g.Rules.Changers(), func(c *rules.Carrier) string { return c.ID })
	for id, when := range p.Ask {
		if !slices.Contains(changers, id) ||
			!slices.Contains([]string{state.AskAlways, state.AskMatters, state.AskNever}, when) {
			p.failf("ask", "ask takes always, matters or never for %s; not %s = %q", text.Or(changers), id, when)
		}
		g.State.SetAsking(id, when)
	}
}

func (p *casePlayer) enlist(g *engine.Engine, written Hero) {
	if err := game.CheckName(written.Name); err != nil {
		p.failf("party", "%v", err)
		return
	}
	h := g.Party.Enlist(written.Class, written.Name, written.Level)
	h.Wounds = written.Wounds
	for _, trait := range written.Traits {
		g.Story.Grant(&h.Holder, trait)
	}
	if written.Gear == nil {
		written.Gear = written.Class.Gear
	}
	g.Gear.Outfit(h, written.Gear)
	if written.Offhand != nil {
		h.Gear = append(h.Gear, &state.Gear{Item: written.Offhand})
		g.Traits.AddToMask(&written.Offhand.Carrier)
		g.Fitter.Place(h, h.Gear[len(h.Gear)-1], state.OffHand)
	}
	for _, counter := range g.Rules.Counters.All {
		if value := written.node.Get(g.Game.Content.WordFor(&counter.Head, written.node.File.Pack)); value != nil {
			p.setCounter(g, h, counter, value.Int)
		}
	}
	for _, kind := range g.Rules.Wounds.All {
		if value := written.node.Get(kind.ID); value != nil {
			h.Scars.Add(kind.ID, value.Int)
		}
	}
	if written.Status != nil {
		g.State.Dismiss(h)
		h.Fate = written.Status
		g.State.Fallen = append(g.State.Fallen, h)
	} else if g.Traits.Life(h) == 0 {
		p.failf("party", "%s has no life left; give them fewer than %d wounds", h.Name, g.Traits.MaxLife(h))
	}
}

func (p *casePlayer) openQuest(g *engine.Engine, q Quest) {
	if q.State != state.QuestOpen {
		g.State.SetEnded(q.Quest, q.State)
		return
	}
	taken := g.Quests.Open(q.Quest)
	taken.Places = maps.Clone(q.Places)
	steps := text.Each(q.Quest.Steps, func(s rules.Step) string { return s.ID })
	if slices.Contains(steps, q.Step) {
		taken.StepID = q.Step
	} else if q.Step != "" {
		p.failf("quests", "%s has no step %q%s", q.Quest.ID, q.Step, text.Hint(q.Step, steps))
	}
}

// delve puts the party in its dungeon.
func (p *casePlayer) delve(g *engine.Engine) {
	d := &state.DungeonState{Dungeon: p.Dungeon}
	if rooms := g.Rules.RoomsCalled(p.Room); p.Dungeon == nil && len(rooms) == 1 {
		d.Dungeon = rooms[0].Dungeon
	} else if p.Dungeon == nil {
		p.failf("room", "say which dungeon has the room %q, as in dungeon = \"ID\"", p.Room)
		return
	}
	var room *state.Room
	switch shape, written := g.Rules.Shapes.Get(p.Room), d.Dungeon.Written; {
	case written == nil && p.Room == "":
		entrances := d.Dungeon.Entrances.All()
		i := slices.IndexFunc(entrances, func(r game.Result) bool { return r.To.About() != game.Reroll })
		room = d.Make(entrances[i].To.Described.(*rules.Shape), nil, rules.North)
	case written == nil && shape != nil:
		room = d.Make(shape, nil, rules.North)
	case written != nil && (p.Room == "" || d.Dungeon.Rooms[p.Room] != nil):
		room = walkTo(d, cmp.Or(d.Dungeon.Rooms[p.Room], written[0]))
	default:
		p.failf("room", "%s has no room %q%s", d.Dungeon.ID, p.Room,
			text.Hint(p.Room, append(slices.Sorted(maps.Keys(d.Dungeon.Rooms)), g.Rules.Shapes.IDs()...)))
		return
	}
	d.At, room.Cleared = room.ID, true
	g.State.GoInto(d)
}

// walkTo records that the party has walked from the entrance to a room. It plays nothing on the way.
func walkTo(d *state.DungeonState, goal *rules.Room) *state.Room {
	paths := map[*rules.Room][]rules.Way{d.Dungeon.Written[0]: {}}
	for queue := d.Dungeon.Written[:1:1]; len(queue) > 0 && paths[goal] == nil; queue = queue[1:] {
		for _, way := range queue[0].Ways {
			if next := d.Dungeon.Rooms[way.To]; paths[next] == nil {
				paths[next] = append(slices.Clip(paths[queue[0]]), way)
				queue = append(queue, next)
			}
		}
	}
	room := d.See(d.Dungeon.Written[0])
	for _, way := range paths[goal] {
		room.Cleared = true
		room = room.Cross(way.Direction, d.See(d.Dungeon.Rooms[way.To]))
	}
	return d.See(goal)
}

// setCounter gives a counter the value that a case has for a hero, in place of its start. What several heroes have of a
// shared counter is added up.
func (p *casePlayer) setCounter(g *engine.Engine, h *state.Hero, counter *rules.Counter, value int) {
	earlier := p.Party[:len(g.State.Party)+len(g.State.Fallen)-1]
	if counter.Shared && slices.ContainsFunc(earlier,
		func(other Hero) bool { return other.node.Get(counter.ID) != nil }) {
		value += g.State.Count(h, counter)
	}
	g.State.Set(h, counter, value)
}
