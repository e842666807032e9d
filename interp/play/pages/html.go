package pages

import (
	_ "embed"
	"errors"
	"html/template"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
)

//go:embed page.html
var pageTemplate string

// A Page is one HTML document.
type Page struct {
	Title, Lead string
	Map         *Chart
	Sections    []Section
}

// A Section is some sheets under a heading, either running on or as cards.
type Section struct {
	Title  string
	Cards  bool
	Sheets []game.Sheet
}

// HTML writes the page.
func (p *Page) HTML() (string, error) {
	paragraphs := func(s string) []string { return strings.Split(text.Plain(s), "\n\n") }
	t, err := template.New("page").Funcs(template.FuncMap{"plain": text.Plain, "paragraphs": paragraphs}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	p.Sections = slices.DeleteFunc(p.Sections, func(s Section) bool { return len(s.Sheets) == 0 })
	var out strings.Builder
	err = t.Execute(&out, p)
	return out.String(), err
}

// A Chart is a map, in the units of its SVG.
type Chart struct {
	Routes, Trail []leg
	Places        []place
}

type leg struct {
	From, To sheets.Point
	Sea      bool
}

type place struct {
	sheets.Point
	Name          string
	Visited, Here bool
}

// NewChart draws a game's map, with the regions of a journey in the order reached.
func NewChart(r *rules.Rules, trail []string) *Chart {
	c, at := &Chart{}, sheets.Layout(r)
	for region, p := range at {
		at[region] = sheets.Point{X: 70 + p.X*7.6, Y: 40 + p.Y*4.8}
	}
	for i, region := range r.Regions.All {
		p, placed := at[region]
		if !placed {
			continue
		}
		c.Places = append(c.Places, place{p, region.Name, slices.Contains(trail, region.ID), len(trail) > 0 && trail[len(trail)-1] == region.ID})
		for _, route := range region.Routes {
			if to, placed := at[route.To]; placed && slices.Index(r.Regions.All, route.To) > i {
				c.Routes = append(c.Routes, leg{p, to, route.Sea})
			}
		}
	}
	for i := 1; i < len(trail); i++ {
		from, placedFrom := at[r.Regions.Get(trail[i-1])]
		to, placedTo := at[r.Regions.Get(trail[i])]
		if step := (leg{From: from, To: to}); placedFrom && placedTo && !slices.Contains(c.Trail, step) {
			c.Trail = append(c.Trail, step)
		}
	}
	return c
}

// Chronicle exports a campaign in the format of a file extension: Markdown, or one
// HTML page that needs no other file.
func Chronicle(g *game.Game, extension string) (string, error) {
	switch strings.ToLower(extension) {
	case ".md", ".markdown":
		return Markdown(append([]game.Sheet{saga.Chronicle(g)}, sheets.For(g).Appendices()...)...), nil
	case ".html", ".htm":
		return chronicleHTML(g)
	}
	return "", errors.New("end the file's name with .md or .html, to say which format it is")
}

func chronicleHTML(base *game.Game) (string, error) {
	story := saga.Chronicle(base)
	p := Page{Title: story.Title, Lead: "A game of " + base.Content.Game().Name + ": " + sheets.For(base).Summary() + "."}
	if result := base.Result(); result != "" {
		p.Lead += " It was " + result + "."
	}
	story.Title = ""
	rest, heroes := sheets.For(base).Appendices(), 0
	if g := engine.Of(base); g != nil {
		p.Map, heroes = NewChart(g.Rules, g.State.Trail), len(g.State.Party)
	}
	p.Sections = []Section{{Sheets: []game.Sheet{story}}, {Title: "The company", Cards: true, Sheets: rest[:heroes]}, {Sheets: rest[heroes:]}}
	return p.HTML()
}
