package pages

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/family/engine"
	"norn/interp/family/state"
	"norn/interp/family/view"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
)

// Chronicle exports a campaign in the format of a file extension: Markdown, or one
// HTML page that needs no other file.
func Chronicle(g *game.Game, extension string) (string, error) {
	switch strings.ToLower(extension) {
	case ".md", ".markdown":
		return Markdown(append([]game.Sheet{saga.Chronicle(g)}, sheets.For(g).Appendices()...)...), nil
	case ".html", ".htm":
		return chronicleHTML(g)
	}
	return "", phrase.New("export_format")
}

func chronicleHTML(base *game.Game) (string, error) {
	story := saga.Chronicle(base)
	words := sheets.For(base)
	p := Page{
		Content: base.Content,
		Kicker:  base.Content.Game().Name,
		Title:   story.Title,
		Lead:    words.Sentence(words.Summary()),
		Credits: []string{words.Say("export_credit")},
	}
	if result := base.Result(); result != "" {
		p.Lead = words.Result(result)
	}
	story.Title = ""
	rest := words.Appendices()
	heroes := 0
	delved := Section{Title: words.Say("export_places")}
	if g := engine.Of(base); g != nil {
		p.Map = Chart(g.Rules, Travels{Trail: g.State.Trail, Graves: saga.Graves(base)})
		p.Figures = figures(g)
		heroes = len(g.State.Party)
		for _, d := range slices.Concat(g.State.Delves, g.State.Inside) {
			delved.Plans = append(delved.Plans, Survey{Phrases: base.Phrases}.Plans(view.Explored(g.Traits, d))...)
		}
	}
	p.Sections = []Section{
		{Story: true, Sheets: []game.Sheet{story}}, delved, {
			Title: words.Say("export_company"), Cards: true, Sheets: rest[:heroes],
		}, {Sheets: rest[heroes:]},
	}
	return p.HTML()
}

func figures(g *engine.Engine) []Figure {
	s, felled := g.State, 0
	heroes := s.EveryFighter()
	for _, h := range heroes {
		felled += h.Career.Felled
	}
	done := state.Only(slices.Collect(maps.Values(s.Ended)), func(ending string) bool {
		return ending == state.QuestDone
	})
	figure := func(count int, id string) Figure {
		return Figure{count, g.Game.Phrases.Say(id,
			phrase.With("count", count))}
	}
	all := []Figure{
		figure(len(heroes), "figure_heroes"),
		figure(len(state.Only(heroes, func(h *state.Hero) bool { return h.Fate != nil })), "figure_lost"),
		figure(felled, "figure_felled"),
		figure(len(done), "figure_quests"),
	}
	return state.Only(all, func(f Figure) bool { return f.Count > 0 })
}
