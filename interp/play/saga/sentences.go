package saga

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A teller words the deeds of one game, in order.
type teller struct {
	*phrase.Book
	content *game.Content
	// voice is nil in a game that is played by commands alone.
	voice *rules.Voice
	// said counts the uses of each phrase.
	said map[string]int
	// shown lists the images that the chronicle has shown.
	shown []string
	// scene is the place that was last spoken of, and lastStop the town that the party was last in.
	scene, lastStop string
	// underWay is set while there is a party. fighting is set if the last deeds belong to a fight that is not over.
	underWay, fighting bool
	// tried is the foe that has just brought a hero to death or near it.
	tried string
	// named is the foe that the present fight has spoken of, and killer the one that last took a hero.
	named, killer string
}

// together reports whether a deed belongs in the same sentences as an earlier one.
func (t *teller) together(first, d game.Deed) bool {
	among := func(kinds ...string) bool {
		return slices.Contains(kinds, first.Kind) && slices.Contains(kinds, d.Kind)
	}
	switch {
	case first.Text != "" || d.Text != "":
		return among(foesDeed)
	case among(victoryDeed, partedDeed):
		return t.isRoutine(first) && !t.isGreat(d.Foe) && !isFeat(d) && first.Place == d.Place &&
			first.Towards == d.Towards && first.Inside == d.Inside
	case first.Kind == townDeed:
		return isOuting(d) || d.Kind == townDeed && d.Entry == first.Entry && d.Place == first.Place
	case among(questDeed):
		return first.How == d.How && d.How != string(facts.StepDone)
	}
	return among(joinDeed, levelDeed, traitDeed) || among(arriveDeed) ||
		among(brinkDeed, savedDeed) && first.Foe == d.Foe
}

// sentences words some deeds that go together. Later holds those that follow them.
func (t *teller) sentences(deeds, later []game.Deed) []string {
	switch d := deeds[0]; {
	case d.Kind == foesDeed:
		foes := t.each(deeds, func(d game.Deed) phrase.Noun { return one(d.Text) })
		return []string{t.say("chronicle_overcome", slots{"foes": foes})}
	case d.Text != "":
		return []string{d.Text}
	case t.voice == nil:
		return nil
	case d.Kind == victoryDeed, d.Kind == partedDeed:
		return t.encounters(deeds)
	case d.Kind == brinkDeed, d.Kind == savedDeed:
		return t.escapes(deeds, later)
	case d.Kind == joinDeed, d.Kind == levelDeed, d.Kind == traitDeed:
		return t.growth(deeds, later)
	case d.Kind == deathDeed:
		return t.death(d, later)
	case d.Kind == questDeed:
		return []string{t.quest(deeds)}
	case d.Kind == townDeed && t.isRoutineStop(d, later):
		return nil
	}
	return []string{t.sentence(only(deeds, func(d game.Deed) bool { return d.Kind != chapterDeed }))}
}

// isRoutineStop reports whether nothing came of a stop at a town that has no name, or at the town of the last stop.
func (t *teller) isRoutineStop(d game.Deed, later []game.Deed) bool {
	_, nameless := t.bare(t.name(d.Entry).Text)
	again := t.lastStop == d.Entry+d.Place
	t.lastStop = d.Entry + d.Place
	fruitful := len(later) > 0 && slices.Contains([]string{levelDeed, joinDeed, traitDeed, packDeed}, later[0].Kind)
	return (nameless || again) && !fruitful
}

func (t *teller) sentence(deeds []game.Deed) string {
	switch d, name := deeds[len(deeds)-1], t.entries(deeds); d.Kind {
	case nameDeed:
		return t.tell("chronicle_renamed", d, slots{"hero": one(d.Hero), "name": one(d.How)})
	case findDeed:
		return t.tell("chronicle_find", d, slots{"name": name})
	case saleDeed:
		return t.tell("chronicle_parts_with", d, slots{"hero": one(d.Hero), "name": name})
	case choiceDeed:
		label, _, _ := strings.Cut(d.How, " (")
		return t.tell("chronicle_choice", d, slots{"name": one(d.Hero), "choice": one(strings.TrimSuffix(label, "."))})
	case townDeed:
		return t.tell("chronicle_rest", d, slots{"place": name})
	case dungeonDeed:
		t.scene = t.within(name)
		return t.tell("chronicle_enters", d, slots{"place": name})
	case leaveDeed:
		return t.tell("chronicle_leaves", d, slots{"place": name})
	case arriveDeed:
		if !t.underWay || len(deeds) == 1 && t.scene == t.within(t.place(d)) {
			return ""
		}
		way := t.each(only(deeds, func(other game.Deed) bool { return other.Place != d.Place }), t.place)
		t.scene = t.within(t.place(d))
		return t.tell("chronicle_arrival", d, slots{"place": t.place(d), "way": way})
	}
	return ""
}

func (t *teller) quest(deeds []game.Deed) string {
	d := deeds[0]
	nouns := slots{"name": t.each(deeds, func(d game.Deed) phrase.Noun { return t.questName(d.Entry) })}
	if q, is := t.entry(d.Entry).(*rules.Quest); is && 0 < d.Count && d.Count <= len(q.Steps) {
		nouns["task"] = one(q.Steps[d.Count-1].Text)
	}
	id := map[facts.QuestMove]string{
		facts.QuestBegun:  "chronicle_quest_begun",
		facts.StepDone:    "chronicle_quest_step",
		facts.QuestDone:   "chronicle_quest_done",
		facts.QuestFailed: "chronicle_quest_failed",
	}[facts.QuestMove(d.How)]
	if id == "" {
		return ""
	}
	return t.tell(id, d, nouns)
}

var only = state.Only[game.Deed]

func ofKind(deeds []game.Deed, kind string) []game.Deed {
	return only(deeds, func(d game.Deed) bool { return d.Kind == kind })
}

// byKey gathers the deeds that have the same key, in the order that the keys first come.
func byKey(deeds []game.Deed, key func(game.Deed) string) (groups [][]game.Deed) {
	for _, d := range deeds {
		i := slices.IndexFunc(groups, func(group []game.Deed) bool { return key(group[0]) == key(d) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	return groups
}

// growth leaves out what a newcomer brings with them, which is no happening.
func (t *teller) growth(deeds, later []game.Deed) (told []string) {
	joined := ofKind(deeds, joinDeed)
	if len(joined) > 0 {
		id, at := "chronicle_joins", joined[0]
		if !t.underWay {
			id, t.underWay = "chronicle_setting_out", true
		}
		if i := slices.IndexFunc(later, func(d game.Deed) bool { return d.Place != "" }); at.Place == "" && i >= 0 {
			at = later[i]
		}
		told = append(told, t.tell(id, at, slots{"heroes": t.each(joined, t.newcomer)}))
	}
	for _, risen := range byKey(ofKind(deeds, levelDeed), func(d game.Deed) string { return strconv.Itoa(d.Count) }) {
		told = append(told, t.tell("chronicle_level", risen[0], slots{"heroes": t.heroes(risen),
			"level": t.number(risen[0].Count)}))
	}
	gained := only(ofKind(deeds, traitDeed), func(d game.Deed) bool {
		return !slices.ContainsFunc(joined, func(join game.Deed) bool { return join.Hero == d.Hero })
	})
	// Those who gain just the same are told of together.
	gains := func(of game.Deed) string {
		return t.entries(only(gained, func(d game.Deed) bool { return d.Hero == of.Hero })).Text
	}
	for _, alike := range byKey(gained, gains) {
		told = append(told, t.tell("chronicle_trait", alike[0], slots{"heroes": t.heroes(alike),
			"name": t.entries(alike)}))
	}
	return told
}

func (t *teller) death(d game.Deed, later []game.Deed) []string {
	if d.Hero == "" {
		t.underWay, t.scene = false, ""
		t.forgetFight()
		return []string{t.tell("chronicle_wipe", d, slots{"place": t.name(d.Entry)})}
	}
	nouns := slots{"hero": one(d.Hero), "title": one(t.title(d)), "foes": t.foes(d.Foe, d.Foes)}
	if t.killer == d.Foe && d.Foe != "" {
		delete(nouns, "foes")
	} else {
		t.killer, t.scene = d.Foe, ""
	}
	t.tried = d.Foe
	if t.isNameless(d) {
		nouns["hero"] = t.definite(t.Common(d.Hero), 1)
	}
	if t.isNameless(d) || t.hasByname(d) {
		delete(nouns, "title")
	}
	id := "chronicle_death"
	cause := t.entry(d.How)
	nouns["end"] = one(cmp.Or(cause.About().Text, cause.About().Name))
	if known, is := cause.(*rules.Cause); is && known.Chronicle != "" && t.wordings(id) == nil {
		nouns["end"] = one(known.Chronicle)
	} else if t.wordings(id) == nil {
		id, nouns["cause"] = "chronicle_loss", nouns["end"]
	}
	if end := slices.IndexFunc(later, isOuting); end >= 0 {
		later = later[:end]
	}
	if slices.ContainsFunc(later, func(next game.Deed) bool { return next.Hero == d.Hero }) {
		return []string{t.tell(id, d, nouns)} // The hero is soon back.
	}
	return []string{t.tell(id, d, nouns), t.epitaph(d, nouns["hero"])}
}

// epitaph counts the foes that a lost hero had felled, if they were many. A voice may have words for any number.
func (t *teller) epitaph(d game.Deed, hero phrase.Noun) string {
	const notable = 10
	id := "chronicle_epitaph"
	foes := t.Say("noun_felled", with("number", t.number(d.Score)))
	switch {
	case d.Score == 0 && t.wordings("unsung") != nil:
		return t.say("unsung", slots{"hero": hero})
	case d.Score >= notable || d.Score > 0 && t.wordings(id) != nil:
		return t.say(id, slots{"hero": hero, "foes": {Text: foes, Count: d.Score}})
	}
	return ""
}
