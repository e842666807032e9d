package saga

import (
	"cmp"
	"fmt"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// A teller words the deeds of a game.
type teller struct{ *game.Game }

// entry returns the entry of a KIND.ID, or a stand-in if the packs no longer have it.
func (t teller) entry(key string) game.Described {
	name, id, _ := strings.Cut(key, ".")
	if kind := t.Content.Binder.Kind(name); kind != nil {
		if entry, ok := kind.Get(t.Content.Renamed(name, id)).(game.Described); ok {
			return entry
		}
	}
	return &game.Entry{Name: text.Title(id)}
}

func (t teller) name(key string) string { return t.entry(key).About().Name }

func (t teller) nearby(d game.Deed) string {
	if d.Inside != "" {
		return "in " + t.name(d.Inside)
	}
	if d.Towards != "" {
		return "between " + t.name("region."+d.Place) + " and " + t.name("region."+d.Towards)
	}
	return "in " + t.name("region."+d.Place)
}

func (t teller) sentence(d game.Deed) string {
	g := engine.Of(t.Game)
	if g == nil {
		return ""
	}
	class, _ := t.entry(d.Entry).(*rules.Class)
	switch what := t.name(d.Entry); d.Kind {
	case chapterDeed:
		return cmp.Or(what, fmt.Sprintf("%s %d", g.Rules.Words.Outing, d.Count))
	case "join":
		if class != nil && !class.Proper {
			return d.Hero + " joins the party."
		}
		return fmt.Sprintf("%s, a level %d %s, joins the party.", d.Hero, d.Count, what)
	case "level":
		return fmt.Sprintf("%s reaches level %d.", d.Hero, d.Count)
	case "name":
		return d.Hero + " is now called " + d.How + "."
	case "trait":
		return d.Hero + " gains: " + what + "."
	case deathDeed:
		return t.death(d, class)
	case "end":
		return "No hero is left, and the game is lost."
	case "victory":
		return "The party overcomes " + t.name(d.Foe) + " " + t.nearby(d) + "."
	case foesDeed:
		return t.name(d.Foe)
	case "dungeon":
		return "The party enters " + what + "."
	case "leave":
		return "The party comes out of " + what + "."
	case "choice":
		return d.Hero + ": " + strings.TrimSuffix(d.How, ".") + "."
	case "find":
		return "The party gains " + what + "."
	case "arrive":
		return "The party comes to " + t.name("region."+d.Place) + "."
	case "town":
		if d.Towards != "" {
			return "The party rests: " + what + ", on the way to " + t.name("region."+d.Towards) + "."
		}
		return "The party rests: " + what + " " + t.nearby(d) + "."
	default:
		return fmt.Sprintf(map[facts.QuestMove]string{
			facts.QuestBegun: "A quest begins: %s.", facts.StepDone: "%s: a step is done.",
			facts.QuestDone: "The quest is done: %s.", facts.QuestFailed: "The quest is over, and has failed: %s.",
		}[facts.QuestMove(d.How)], what)
	}
}

func (t teller) death(d game.Deed, class *rules.Class) string {
	if d.Hero == "" {
		return "The whole party is lost. Others take up the tale in " + t.name(d.Entry) + "."
	}
	title, end := fmt.Sprintf("level %d %s", d.Count, t.name(d.Entry)), t.entry(d.How).About().Text
	if class != nil && !class.Proper {
		title = class.Role
	}
	if d.Foe != "" {
		end += " (" + t.name(d.Foe) + ")"
	}
	return fmt.Sprintf("%s, %s, %s, %s.", d.Hero, title, end, t.nearby(d))
}
