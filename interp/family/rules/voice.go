package rules

import (
	"reflect"
	"regexp"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// Voice is [rules.voice]: other wordings for the chronicle, and what to call things in it. Each key, if it is
// set, takes the place of the phrase "chronicle_KEY".
type Voice struct {
	SettingOut Phrases `toml:"setting_out" doc:"A party is made. {heroes} {where}"`
	Joins      Phrases `toml:"joins" doc:"Others join it. {heroes} {where}"`
	Level      Phrases `toml:"level" doc:"Heroes gain a level. {heroes} {level}"`
	Trait      Phrases `toml:"trait" doc:"Heroes gain a lasting trait. {heroes} {name}"`
	Renamed    Phrases `toml:"renamed" doc:"A hero takes another name. {hero} {name}"`
	Arrival    Phrases `toml:"arrival" doc:"The party comes to a region, perhaps by way of others. {place} {way}"`
	Rest       Phrases `toml:"rest" doc:"It rests in a town. {place} {where}"`
	Enters     Phrases `toml:"enters" doc:"It goes into a dungeon. {place}"`
	Leaves     Phrases `toml:"leaves" doc:"It comes out of one. {place}"`
	Choice     Phrases `toml:"choice" doc:"It takes a choice of an event, which is otherwise told only by its key chronicle. {name} {choice}"`
	Find       Phrases `toml:"find" doc:"It gains an item that is one of a kind. {name}"`

	Fight    Phrases `toml:"fight" doc:"It wins one routine fight. {foes} {where}"`
	Fights   Phrases `toml:"fights" doc:"It wins several, of which one hero may have ended more than any other. {foes} {count} {hero} {where}"`
	Slain    Phrases `toml:"slain" doc:"A hero's blow slays a great foe, or the last of a hard fight. {foes} {hero} {weapon} {where}"`
	Routed   Phrases `toml:"routed" doc:"Such foes break and run. {foes} {hero} {where}"`
	Overcome Phrases `toml:"overcome" doc:"They are beaten in some other way, perhaps with no blow. {foes} {hero} {where}"`
	Ran      Phrases `toml:"ran" doc:"The party runs from foes. {foes} {where}"`
	Paid     Phrases `toml:"paid" doc:"It pays them off. {foes} {where}"`
	Brink    Phrases `toml:"brink" doc:"Heroes were down to their last point of life, and lived. {heroes} {foes}"`
	Saved    Phrases `toml:"saved" doc:"A changed die turned a blow that could have killed. {hero} {name} {foes}"`

	Death   Phrases `toml:"death" doc:"A member is lost; end is the cause's text, and title may be empty. {hero} {title} {end} {foes} {where}"`
	Epitaph Phrases `toml:"epitaph" doc:"Then this, for one who had felled foes, and whose fate may be any. {hero} {foes}"`
	Unsung  Phrases `toml:"unsung" doc:"Or this, for one who had not. {hero}"`
	Wipe    Phrases `toml:"wipe" doc:"The party is lost, and another will set out. {place}"`

	QuestBegun  Phrases `toml:"quest_begun" doc:"A quest opens. {name}"`
	QuestStep   Phrases `toml:"quest_step" doc:"A step of it is done. {name}"`
	QuestDone   Phrases `toml:"quest_done" doc:"It is done. {name}"`
	QuestFailed Phrases `toml:"quest_failed" doc:"It fails. {name}"`
	Won         Phrases `toml:"won" doc:"The game is won, with these still standing. {heroes}"`
	Lost        Phrases `toml:"lost" doc:"It is lost. {heroes}"`

	TitleDeath Phrases `toml:"title_death" doc:"The title of a chapter in which heroes are lost. {heroes}"`
	TitleFoe   Phrases `toml:"title_foe" doc:"Or else, in which a great foe is beaten. {foes}"`
	TitlePlace Phrases `toml:"title_place" doc:"Or else, which ends in some place. {place}"`

	Nouns    map[string][]string `toml:"nouns" doc:"What to call an entry in a sentence, by its id: one of it, and for foes who are counted, many. As in gnats = [\"a gnat\", \"gnats\"]. The gain of a trait or an item whose noun is empty is not told."`
	Outcomes map[string]string   `toml:"outcomes" doc:"How to tell a victory that a script has named, as in encounter:overcome(hero, \"riddle\"), by that name. {foes} {hero} {where}"`

	// Wordings holds the parsed phrases of each key, and of each outcome under "outcomes.NAME".
	Wordings map[string][]phrase.Phrase
	// Node is the section as written.
	Node *pack.Node
}

// Phrases lists several ways to tell one thing. The chronicle uses them in turn.
type Phrases []string

// slotInDoc matches a slot that the doc of a key names.
var slotInDoc = regexp.MustCompile(`\{(\w+)\}`)

// Check implements pack.Checker. The slots of each key are those that its doc names.
func (v *Voice) Check(b *pack.Binder, n *pack.Node) {
	v.Node, v.Wordings = n, map[string][]phrase.Phrase{}
	for field := range reflect.TypeFor[Voice]().Fields() {
		key := field.Tag.Get("toml")
		slots := text.Each(slotInDoc.FindAllStringSubmatch(field.Tag.Get("doc"), -1),
			func(m []string) string { return m[1] })
		read := func(key string, written *pack.Node) {
			for _, wording := range written.Each() {
				v.Wordings[key] = append(v.Wordings[key], rulesOf(b).Content.ReadPhrase(wording, slots))
			}
		}
		if field.Type == reflect.TypeFor[Phrases]() {
			read(key, n.Get(key))
		} else if key == "outcomes" {
			for outcome := range v.Outcomes {
				read(key+"."+outcome, n.Get(key).Get(outcome))
			}
		}
	}
	for id, nouns := range v.Nouns {
		if len(nouns) < 1 || len(nouns) > 2 {
			b.Addf(n.Get("nouns").At(id), `write what one is called, and perhaps many, as in %s = ["a gnat", "gnats"]`,
				id)
		}
	}
}
