package saga

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A teller words the deeds of one game, in order.
type teller struct {
	speaker
	content *game.Content
	voice   *rules.Voice
	// scene is the place that was last spoken of.
	scene string
	// underWay is set while there is a party. fighting is set if the last deeds belong to a fight that is not over.
	underWay, fighting bool
	// tried is the foe that has just brought a hero to death or near it.
	tried string
	// named is the foe that the present fight has spoken of, and killer the one that last took a hero.
	named, killer string
}

// tell returns a sentence made from one of some phrases, which is set at the place of a deed.
func (t *teller) tell(phrases rules.Phrases, at game.Deed, with slots) string {
	with["where"] = t.where(at)
	sentence := t.say(phrases, with)
	if where := with["where"].text; where != "" && strings.Contains(text.Capital(sentence), where[1:]) {
		t.scene = where
	}
	if foes := with["foes"].text; foes != "" && strings.Contains(sentence, foes[1:]) {
		t.named = at.Foe
	}
	return sentence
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
		return t.isRoutine(first) && !t.isGreat(d.Foe) && first.Place == d.Place && first.Towards == d.Towards &&
			first.Inside == d.Inside
	case first.Kind == townDeed:
		return isOuting(d) || d.Kind == townDeed && d.Entry == first.Entry && d.Place == first.Place
	case among(questDeed):
		return first.How == d.How
	}
	return among(joinDeed, levelDeed, traitDeed) || among(arriveDeed) ||
		among(brinkDeed, savedDeed) && first.Foe == d.Foe
}

func (t *teller) isRoutine(d game.Deed) bool { return !t.isGreat(d.Foe) && d.Foe != t.tried }

// sentences words some deeds that go together. Later holds those that follow them.
func (t *teller) sentences(deeds, later []game.Deed) []string {
	switch d := deeds[0]; {
	case d.Kind == foesDeed:
		return []string{
			"They get the better of " + all(each(deeds, func(d game.Deed) noun { return one(d.Text) })).text + ".",
		}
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
		return t.death(d)
	}
	return []string{t.sentence(only(deeds, func(d game.Deed) bool { return d.Kind != chapterDeed }))}
}

func (t *teller) sentence(deeds []game.Deed) string {
	v, d := t.voice, deeds[len(deeds)-1]
	switch name := all(each(deeds, func(d game.Deed) noun { return t.name(d.Entry) })); d.Kind {
	case nameDeed:
		return t.tell(v.Renamed, d, slots{"hero": one(d.Hero), "name": one(d.How)})
	case findDeed:
		return t.tell(v.Find, d, slots{"name": name})
	case choiceDeed:
		return t.tell(v.Choice, d, slots{"name": one(d.Hero), "choice": one(strings.TrimSuffix(d.How, "."))})
	case townDeed:
		return t.tell(v.Rest, d, slots{"place": name})
	case dungeonDeed:
		t.scene = "in " + name.text
		return t.tell(v.Enters, d, slots{"place": name})
	case leaveDeed:
		return t.tell(v.Leaves, d, slots{"place": name})
	case arriveDeed:
		if !t.underWay || len(deeds) == 1 && t.scene == "in "+t.place(d).text {
			return ""
		}
		way := each(only(deeds, func(other game.Deed) bool { return other.Place != d.Place }), t.place)
		t.scene = "in " + t.place(d).text
		return t.tell(v.Arrival, d, slots{"place": t.place(d), "way": all(way)})
	case questDeed:
		return t.tell(map[facts.QuestMove]rules.Phrases{
			facts.QuestBegun:  v.QuestBegun,
			facts.StepDone:    v.QuestStep,
			facts.QuestDone:   v.QuestDone,
			facts.QuestFailed: v.QuestFailed,
		}[facts.QuestMove(d.How)], d, slots{"name": name})
	}
	return ""
}

var only = state.Only[game.Deed]

// byKey gathers the deeds of a kind that have the same key, in the order that the keys first come.
func byKey(deeds []game.Deed, kind string, key func(game.Deed) string) (groups [][]game.Deed) {
	for _, d := range only(deeds, func(d game.Deed) bool { return d.Kind == kind }) {
		i := slices.IndexFunc(groups, func(group []game.Deed) bool { return key(group[0]) == key(d) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	return groups
}

// encounters tells a great or a hard fight by its last blow, and tells routine fights together in one sentence.
func (t *teller) encounters(deeds []game.Deed) (told []string) {
	v, routine := t.voice, t.isRoutine(deeds[0])
	defer func() {
		t.tried = ""
		t.named = ""
		t.killer = ""
	}()
	for _, won := range byKey(deeds, victoryDeed, func(game.Deed) string { return "" }) {
		d, phrases := won[0], v.Overcome
		with := slots{"foes": t.muster(won), "hero": one(d.Hero), "weapon": t.kindOf(d.Entry)}
		switch {
		case len(won) > 1:
			phrases = v.Fights
			with["count"] = noun{number(len(won)), true}
			with["hero"] = foremost(won)
		case routine:
			phrases = v.Fight
		case d.How == state.Routed:
			phrases = v.Routed
		case d.How == state.Slain && d.Hero != "":
			phrases = v.Slain
		}
		told = append(told, t.tell(phrases, d, with))
	}
	for _, parted := range byKey(deeds, partedDeed, func(d game.Deed) string { return d.How }) {
		told = append(told, t.tell(map[string]rules.Phrases{state.Ran: v.Ran, state.Paid: v.Paid}[parted[0].How],
			parted[0], slots{"foes": t.muster(parted)}))
	}
	return told
}

// foremost names the hero who ended more of some fights than any other did, if that was several.
func foremost(won []game.Deed) noun {
	groups := byKey(only(won, func(d game.Deed) bool { return d.Hero != "" }), victoryDeed,
		func(d game.Deed) string { return d.Hero })
	slices.SortStableFunc(groups, func(a, b []game.Deed) int { return len(b) - len(a) })
	if len(groups) == 0 || len(groups[0]) < 2 || len(groups) > 1 && len(groups[1]) == len(groups[0]) {
		return noun{}
	}
	return one(groups[0][0].Hero)
}

// escapes tells of those who came near death, and outlived that encounter.
func (t *teller) escapes(deeds, later []game.Deed) (told []string) {
	end := slices.IndexFunc(later, func(d game.Deed) bool {
		return slices.Contains([]string{victoryDeed, partedDeed, chapterDeed, townDeed, arriveDeed}, d.Kind)
	})
	if end >= 0 {
		later = later[:end]
	} else if t.fighting {
		return nil
	}
	t.tried = deeds[0].Foe
	deeds = only(deeds, func(d game.Deed) bool {
		return (d.Kind == brinkDeed || d.Score > 0) && !slices.ContainsFunc(later, func(next game.Deed) bool {
			return next.Kind == deathDeed && next.Hero == d.Hero
		})
	})
	for _, near := range byKey(deeds, brinkDeed, func(game.Deed) string { return "" }) {
		told = append(told, t.tell(t.voice.Brink, near[0], slots{
			"heroes": heroes(near), "foes": t.foes(near[0].Foe, near[0].Foes),
		}))
	}
	for _, saved := range byKey(deeds, savedDeed, func(d game.Deed) string { return d.Hero }) {
		d := saved[0]
		told = append(told, t.tell(t.voice.Saved, d, slots{
			"hero": one(d.Hero), "name": t.name(d.Entry), "foes": t.foes(d.Foe, d.Foes),
		}))
	}
	return told
}

// growth tells who joined, who rose, and what they gained.
func (t *teller) growth(deeds, later []game.Deed) (told []string) {
	for _, joined := range byKey(deeds, joinDeed, func(game.Deed) string { return "" }) {
		phrases, at := t.voice.Joins, joined[0]
		if !t.underWay {
			phrases = t.voice.SettingOut
			t.underWay = true
		}
		if i := slices.IndexFunc(later, func(d game.Deed) bool { return d.Place != "" }); at.Place == "" && i >= 0 {
			at = later[i]
		}
		told = append(told, t.tell(phrases, at, slots{"heroes": all(each(joined, t.newcomer))}))
	}
	for _, risen := range byKey(deeds, levelDeed, func(d game.Deed) string { return strconv.Itoa(d.Count) }) {
		told = append(told, t.tell(t.voice.Level, risen[0], slots{
			"heroes": heroes(risen), "level": one(number(risen[0].Count)),
		}))
	}
	// Those who gain just the same are told of together.
	gains := func(of game.Deed) string {
		return fmt.Sprint(each(only(deeds, func(d game.Deed) bool { return d.Kind == traitDeed && d.Hero == of.Hero }),
			func(d game.Deed) noun { return one(d.Entry) }))
	}
	for _, gained := range byKey(deeds, traitDeed, gains) {
		told = append(told, t.tell(t.voice.Trait, gained[0], slots{
			"heroes": heroes(gained), "name": all(each(gained, func(d game.Deed) noun { return t.name(d.Entry) })),
		}))
	}
	return told
}

// title says what a member is. The class of an ally or an escort may be a secret.
func (t *teller) title(d game.Deed) string {
	if class, is := t.entry(d.Entry).(*rules.Class); is && !class.Proper {
		return class.Role
	}
	_, bare, _ := strings.Cut(t.kindOf(d.Entry).text, " ")
	return cmp.Or(bare, t.name(d.Entry).text)
}

// isNameless reports whether a member goes by the name of their class.
func (t *teller) isNameless(d game.Deed) bool {
	return d.Hero == t.entry(d.Entry).About().Name && t.nouns(d.Entry) != nil &&
		article.MatchString(t.name(d.Entry).text)
}

func (t *teller) newcomer(d game.Deed) noun {
	switch title := t.title(d); {
	case t.isNameless(d):
		return t.name(d.Entry)
	case strings.Contains(d.Hero, " the ") || strings.EqualFold(title, d.Hero):
		return one(d.Hero)
	default:
		return one(d.Hero + " the " + title)
	}
}

func (t *teller) death(d game.Deed) []string {
	if d.Hero == "" {
		t.underWay = false
		t.tried = ""
		t.named = ""
		t.killer = ""
		t.scene = ""
		return []string{t.tell(t.voice.Wipe, d, slots{"place": t.name(d.Entry)})}
	}
	foes := t.foes(d.Foe, d.Foes)
	if t.killer == d.Foe && d.Foe != "" {
		foes = noun{}
	} else {
		t.killer, t.scene = d.Foe, ""
	}
	t.tried = d.Foe
	epitaph := t.voice.Epitaph
	if d.Score == 0 {
		epitaph = t.voice.Unsung
	}
	hero := one(d.Hero)
	title := one(t.title(d))
	if t.isNameless(d) {
		hero = one("the " + strings.ToLower(d.Hero))
	}
	if t.isNameless(d) || strings.Contains(d.Hero, " the ") {
		title = noun{}
	}
	end := one(cmp.Or(t.entry(d.How).About().Text, "was lost"))
	return []string{
		t.tell(t.voice.Death, d, slots{"hero": hero, "title": title, "end": end, "foes": foes}),
		t.say(epitaph, slots{
			"hero": hero,
			"foes": {number(d.Score) + strings.TrimLeft(text.Count(d.Score, "foe"), "0123456789"), d.Score > 1},
		}),
	}
}
