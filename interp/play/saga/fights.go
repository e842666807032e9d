package saga

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/family/state"
)

func (t *teller) isRoutine(d game.Deed) bool {
	return !t.isGreat(d.Foe) && d.Foe != t.tried && !isFeat(d)
}

// isFeat reports whether a deed is a victory that was not won by blows, such as a riddle answered.
func isFeat(d game.Deed) bool {
	return d.Kind == victoryDeed && d.How != state.Slain && d.How != state.Routed
}

func (t *teller) forgetFight() { t.tried, t.named, t.killer = "", "", "" }

func (t *teller) encounters(deeds []game.Deed) (told []string) {
	defer t.forgetFight()
	if won := ofKind(deeds, victoryDeed); len(won) > 0 {
		told = append(told, t.victories(won, t.isRoutine(deeds[0])))
	}
	for _, parted := range byKey(ofKind(deeds, partedDeed), func(d game.Deed) string { return d.How }) {
		id := "chronicle_ran"
		if parted[0].How == state.Paid {
			id = "chronicle_paid"
		}
		told = append(told, t.tell(id, parted[0], slots{"foes": t.muster(parted)}))
	}
	return told
}

func (t *teller) victories(won []game.Deed, routine bool) string {
	d, id := won[0], "chronicle_overcome"
	nouns := slots{"foes": t.muster(won), "hero": one(d.Hero), "weapon": t.kindOf(d.Entry)}
	switch {
	case len(won) > 1:
		id = "chronicle_fights"
		nouns["count"], nouns["hero"] = t.number(len(won)), foremost(won)
	case routine:
		id = "chronicle_fight"
	case d.How == state.Routed:
		id = "chronicle_routed"
	case d.How == state.Slain && d.Hero != "":
		id = "chronicle_slain"
	case t.wordings("outcomes."+d.How) != nil:
		id = "outcomes." + d.How
	}
	return t.tell(id, d, nouns)
}

// foremost names the hero who ended more of some fights than any other did, if that was several.
func foremost(won []game.Deed) phrase.Noun {
	groups := byKey(only(won, func(d game.Deed) bool { return d.Hero != "" }),
		func(d game.Deed) string { return d.Hero })
	slices.SortStableFunc(groups, func(a, b []game.Deed) int { return len(b) - len(a) })
	if len(groups) == 0 || len(groups[0]) < 2 || len(groups) > 1 && len(groups[1]) == len(groups[0]) {
		return phrase.Noun{}
	}
	return one(groups[0][0].Hero)
}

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
	if near := ofKind(deeds, brinkDeed); len(near) > 0 {
		nouns := slots{"heroes": t.heroes(near), "foes": t.foes(near[0].Foe, near[0].Foes)}
		told = append(told, t.tell("chronicle_brink", near[0], nouns))
	}
	for _, saved := range byKey(ofKind(deeds, savedDeed), func(d game.Deed) string { return d.Entry }) {
		d := saved[0]
		nouns := slots{"hero": t.heroes(saved), "name": t.name(d.Entry), "foes": t.foes(d.Foe, d.Foes)}
		told = append(told, t.tell("chronicle_saved", d, nouns))
	}
	return told
}
