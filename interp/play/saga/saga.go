package saga

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// chronicleTitle names a game's chronicle for those who began it.
func chronicleTitle(base *game.Game) string {
	title := base.Content.Opening.Title
	if g := engine.Of(base); g != nil && g.State.Others != nil {
		return base.Phrases.Say("chronicle_title_two", with("chronicle", title))
	} else if g != nil && g.State.Founder != "" {
		return base.Phrases.Say("chronicle_title", with("chronicle", title), with("hero", g.State.Founder))
	}
	return title
}

func newTeller(base *game.Game) *teller {
	t := &teller{Book: base.Phrases, said: map[string]int{}, content: base.Content}
	if g := engine.Of(base); g != nil {
		t.voice = &g.Rules.Voice
		t.fighting = g.State.Fighting()
		// A save of format 1 has told that.
		t.underWay = len(base.Progress.Chronicle) > 0 && base.Progress.Chronicle[0].Text != ""
	}
	return t
}

// Chronicle is the campaign as a story in chapters, with deaths and the player's notes set apart. The stories of
// several parties are told one after the other.
func Chronicle(base *game.Game) game.Sheet {
	sheet := game.Sheet{Title: chronicleTitle(base)}
	if g := engine.Of(base); g != nil && g.State.Others != nil {
		for _, c := range state.Only(g.State.Companies(), func(c *state.Company) bool { return c.Founder != "" }) {
			sheet.Heading(base.Phrases.Say("chronicle_of_party", with("party", sheets.For(base).PartyName(c.Number,
				c.Founder))))
			tellDeeds(&sheet, base, c.Number)
		}
	} else {
		tellDeeds(&sheet, base, 0)
	}
	if ending := Ending(base); ending != "" {
		sheet.Blocks = append(sheet.Blocks, game.Block{Text: ending, Kind: endDeed})
	}
	if len(sheet.Blocks) == 0 {
		sheet.Text(base.Phrases.Say("chronicle_empty"))
	}
	return sheet
}

// tellDeeds adds the chapters of the party with a number.
func tellDeeds(sheet *game.Sheet, base *game.Game, party int) {
	t := newTeller(base)
	deeds := t.deedsOf(base, party)
	for _, c := range t.chapters(deeds) {
		blocks := t.paragraphs(deeds[c.from:], c.to-c.from)
		if heading := t.heading(deeds[c.from:c.to]); heading != "" && blocks != nil {
			sheet.Heading(heading)
		}
		sheet.Blocks = append(sheet.Blocks, blocks...)
	}
}

// deedsOf lists what is to be told of the party with a number.
func (t *teller) deedsOf(base *game.Game, party int) []game.Deed {
	return only(base.Progress.Chronicle, func(d game.Deed) bool { return d.Party == party && t.isTold(d) })
}

// Ending returns the last words of a game that is over, if it has any.
func Ending(base *game.Game) string { return newTeller(base).ending(base) }

func (t *teller) ending(base *game.Game) string {
	g := engine.Of(base)
	if g == nil || base.Result() == "" {
		return ""
	}
	standing := text.Each(g.State.Heroes(), func(h *state.Hero) string { return h.Name })
	id := "chronicle_won"
	if base.Result() == game.Lost {
		id = "chronicle_lost"
	}
	last := t.say(id, slots{"heroes": {Text: t.And(standing), Count: len(standing)}})
	if g.State.Others != nil && base.Result() == game.Won {
		last += " " + t.Say("chronicle_winner", with("party", sheets.For(base).PartyName(g.State.Number,
			g.State.Founder)))
	}
	return strings.TrimSpace(t.reason(g) + " " + last)
}

// reason says why a game has ended, if a pack has given words for that, or if a counter has ended it.
func (t *teller) reason(g *engine.Engine) string {
	reason := g.Game.Progress.Reason
	kind, id, _ := strings.Cut(reason, ".")
	counter := g.Rules.Counters.Get(id)
	switch {
	case kind == g.Rules.Counters.Name && counter != nil && !counter.Hidden:
		return t.Say("chronicle_counter_ends", with("counter", t.Common(counter.Name)))
	case strings.Contains(reason, " "): // The key of an entry has no space.
		return t.Sentence(reason)
	}
	return ""
}

// Graves counts the members who were lost in each region.
func Graves(base *game.Game) map[string]int {
	graves := map[string]int{}
	for _, d := range base.Progress.Chronicle {
		if d.Kind == deathDeed && d.Hero != "" {
			graves[d.Place]++
		}
	}
	return graves
}

// Recap tells the last few things that happened, in a paragraph.
func Recap(base *game.Game) string {
	const mostDeeds, mostSentences = 12, 3
	t := newTeller(base)
	party := 0
	if g := engine.Of(base); g != nil {
		party = g.State.Number
	}
	deeds := t.deedsOf(base, party)
	t.underWay = t.underWay || len(deeds) > mostDeeds
	deeds = deeds[max(len(deeds)-mostDeeds, 0):]
	var told []string
	t.walk(deeds, len(deeds), func(d game.Deed, sentences []string) {
		if d.Kind == NoteDeed {
			sentences = []string{"“" + d.Text + "”"}
		}
		told = append(told, strings.Join(sentences, " "))
	})
	return strings.Join(told[max(len(told)-mostSentences, 0):], " ")
}

// walk tells the first n of some deeds. It visits the sentences of each group of deeds that go together.
func (t *teller) walk(deeds []game.Deed, n int, visit func(first game.Deed, sentences []string)) {
	const mostTogether = 8
	for from, to := 0, 1; from < n; from, to = to, to+1 {
		for to < n && t.together(deeds[from], deeds[to]) &&
			(to-from < mostTogether || deeds[from].Kind != victoryDeed) {
			to++
		}
		if deeds[from].Kind == chapterDeed || from > 0 && to == from+1 && isToldAlready(deeds[from-1], deeds[from]) {
			continue
		}
		if sentences := slices.DeleteFunc(t.sentences(deeds[from:to], deeds[to:]),
			func(s string) bool { return s == "" }); len(sentences) > 0 {
			visit(deeds[from], sentences)
		}
	}
}

// isToldAlready reports whether a deed is the end of a quest, which its pack has just told in its own words.
func isToldAlready(last, d game.Deed) bool {
	return last.Kind == packDeed && d.Kind == questDeed && d.How == state.QuestDone
}

// paragraphs tells the first n of some deeds.
func (t *teller) paragraphs(deeds []game.Deed, n int) (blocks []game.Block) {
	const longEnough = 420
	mourned := ""
	t.walk(deeds, n, func(d game.Deed, sentences []string) {
		told := strings.Join(sentences, " ")
		last := len(blocks) - 1
		switch image := t.firstImage(d); {
		case image != "" && d.Kind != deathDeed:
			blocks = append(blocks, game.Block{Text: told, Image: image})
		case d.Kind == NoteDeed || d.Kind == deathDeed:
			blocks = append(blocks, game.Block{Text: told, Kind: d.Kind})
			mourned = d.Hero
		case d.Kind == victoryDeed && t.isNamed(d.Foe) && last >= 0 && len(blocks[last].Text) > longEnough/2:
			blocks = append(blocks, game.Block{Text: told})
		case d.Kind == packDeed && mourned != "" && strings.Contains(told, mourned),
			last >= 0 && blocks[last].Kind == "" && len(blocks[last].Text) < longEnough && t.voice != nil:
			blocks[last].Text += " " + told
		default:
			blocks = append(blocks, game.Block{Text: told})
			mourned = ""
		}
	})
	return blocks
}

// firstImage returns the key of the foe, the thing or the place of a deed, if that has an image which has yet to be
// shown.
func (t *teller) firstImage(d game.Deed) string {
	for _, key := range []string{d.Foe, d.Entry, "region." + d.Place} {
		if image := game.PictureOf(t.entry(key)).Image; image != "" && !slices.Contains(t.shown, image) {
			t.shown = append(t.shown, image)
			return image
		}
	}
	return ""
}
