package saga

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A chapter is a stretch of the deeds.
type chapter struct{ from, to int }

// chapters cuts the deeds where an outing, a phase or a pack's own chapter begins. An outing in
// which little happened runs on into the next.
func (t *teller) chapters(deeds []game.Deed) (all []chapter) {
	const enough = 10
	from, weight, opened := 0, 0, false
	for i, d := range deeds {
		if d.Kind != chapterDeed {
			weight += t.weight(d)
			continue
		}
		if opened && (weight >= enough || !isOuting(d)) || !opened && t.voice == nil && i > 0 {
			cut := i - mustering(deeds[from:i])
			all = append(all, chapter{from, cut})
			from = cut
			weight = 0
		}
		opened = true
		if !isOuting(d) {
			weight += enough
		}
	}
	return append(all, chapter{from, len(deeds)})
}

// mustering counts the deeds at the end of a list that tell of a new party being made, after the last was lost.
func mustering(deeds []game.Deed) int {
	for i, d := range slices.Backward(deeds) {
		if d.Kind == deathDeed && d.Hero == "" || d.Kind == questDeed && d.How == state.QuestFailed {
			return len(deeds) - 1 - i
		} else if !slices.Contains([]string{joinDeed, traitDeed, arriveDeed}, d.Kind) {
			break
		}
	}
	return 0
}

func isOuting(d game.Deed) bool { return d.Kind == chapterDeed && d.Text == "" && d.Entry == "" }

// weight says how much a deed counts towards filling a chapter.
func (t *teller) weight(d game.Deed) int {
	switch {
	case d.Kind == deathDeed, d.Kind == dungeonDeed, d.Kind == questDeed && d.How == state.QuestDone:
		return 6
	case d.Kind == victoryDeed && t.isGreat(d.Foe):
		return 3
	}
	return 1
}

// heading numbers a chapter by its outings, and names it for the greatest thing in it.
func (t *teller) heading(deeds []game.Deed) string {
	openings := only(deeds, func(d game.Deed) bool { return d.Kind == chapterDeed })
	if len(openings) == 0 {
		return ""
	}
	first, last := openings[0], openings[len(openings)-1]
	if !isOuting(first) || t.voice == nil {
		return text.Capital(cmp.Or(first.Text, t.entry(first.Entry).About().Name))
	}
	title := t.chapterTitle(only(deeds, func(d game.Deed) bool { return d.Text == "" }))
	outing := with("outing", rules.Of(t.content).Words.Outing)
	if last.Count > first.Count {
		return t.Say("chronicle_chapters", outing, with("number", first.Count), with("last", last.Count),
			with("title", title))
	}
	return t.Say("chronicle_chapter", outing, with("number", first.Count), with("title", title))
}

func (t *teller) chapterTitle(deeds []game.Deed) string {
	var dead []game.Deed
	for i, d := range deeds {
		isBack := slices.ContainsFunc(deeds[i+1:], func(later game.Deed) bool { return later.Hero == d.Hero })
		if d.Kind == deathDeed && d.Hero != "" && !isBack {
			dead = append(dead, d)
		}
	}
	beaten := only(deeds, func(d game.Deed) bool { return d.Kind == victoryDeed && t.isNamed(d.Foe) })
	placed := only(deeds, func(d game.Deed) bool { return d.Inside != "" })
	if len(placed) == 0 {
		placed = only(deeds, func(d game.Deed) bool { return d.Place != "" && d.Towards == "" })
	}
	t.named = ""
	switch {
	case len(dead) > 0 && len(dead) <= rules.Of(t.content).Party.Size:
		return t.say("chronicle_title_death", slots{"heroes": t.heroes(dead)})
	case len(beaten) > 0:
		d := slices.MaxFunc(beaten, func(a, b game.Deed) int { return t.life(a.Foe) - t.life(b.Foe) })
		return t.say("chronicle_title_foe", slots{"foes": t.foes(d.Foe, d.Foes)})
	case len(placed) > 0:
		return t.say("chronicle_title_place", slots{"place": t.place(placed[len(placed)-1])})
	}
	return ""
}

// life returns about how much life a monster has.
func (t *teller) life(key string) int { return t.entry(key).(*rules.Monster).Life.Middle(dice.Vars{}) }
