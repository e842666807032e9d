package saga

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
)

// chronicleTitle names a game's chronicle for those who began it.
func chronicleTitle(base *game.Game) string {
	title := base.Content.Opening.Title
	if g := engine.Of(base); g != nil && g.State.Founder != "" {
		return "The " + title + " of " + g.State.Founder + "'s company"
	}
	return title
}

// Chronicle is the campaign as a story: a paragraph of deeds for each chapter, with
// deaths and the player's notes set apart.
func Chronicle(base *game.Game) game.Sheet {
	sheet := game.Sheet{Title: chronicleTitle(base)}
	var deeds, foes []string
	sumUp := func() {
		if len(foes) > 0 {
			deeds = append(deeds, "They get the better of "+text.And(foes)+".")
		}
		foes = nil
	}
	chapter := ""
	add := func(block game.Block) {
		if chapter != "" {
			sheet.Heading(text.Capital(chapter))
		}
		chapter, sheet.Blocks = "", append(sheet.Blocks, block)
	}
	flush := func() {
		sumUp()
		if len(deeds) > 0 {
			add(game.Block{Text: strings.Join(deeds, " ")})
		}
		deeds = nil
	}
	for _, deed := range base.Base.Chronicle {
		if deed.Text == "" {
			deed.Text = teller{base}.sentence(deed)
		}
		switch deed.Kind {
		case chapterDeed:
			flush()
			chapter = deed.Text
		case NoteDeed, deathDeed:
			flush()
			add(game.Block{Text: deed.Text, Kind: deed.Kind})
		case foesDeed:
			if !slices.Contains(foes, deed.Text) {
				foes = append(foes, deed.Text)
			}
		default:
			sumUp()
			deeds = append(deeds, deed.Text)
		}
	}
	flush()
	if len(sheet.Blocks) == 0 {
		sheet.Text("Nothing has happened yet.")
	}
	return sheet
}
