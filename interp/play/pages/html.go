package pages

import (
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
)

//go:embed page.html
var pageTemplate string

// A Page is one HTML document.
type Page struct {
	// Content has the page's phrases and its images.
	Content *game.Content
	// Kicker stands above the title, and Lead below it. Credits close the page.
	Kicker, Title, Lead string
	Credits             []string
	// Figures are the few numbers that head a chronicle.
	Figures []Figure
	// Book is set if it has a title page and contents. Paper is a CSS page size, or empty for the printer's.
	Book     bool
	Paper    string
	Map      *Map
	Sections []Section
}

// A Section is some sheets under a heading, running on, as cards or as a story, after any plans.
type Section struct {
	Title        string
	Cards, Story bool
	Plans        []Map
	Sheets       []game.Sheet
}

// A Figure is a number, and what it counts.
type Figure struct {
	Count int
	Of    string
}

// HTML writes the page.
func (p *Page) HTML() (string, error) {
	paragraphs := func(s string) []string { return strings.Split(text.Plain(s), "\n\n") }
	t, err := template.New("page").Funcs(template.FuncMap{
		"say":      func(id string) string { return text.Plain(p.Content.Phrases.Say(id)) },
		"mapStyle": func() template.CSS { return template.CSS(mapStyle) },
		"svg":      func(m Map) template.HTML { return template.HTML(m.SVG) },
		"image":    func(key string) template.URL { return template.URL(p.Content.Image(key)) },
		"plain":    text.Plain, "paragraphs": paragraphs, "next": func(i int) int { return i + 1 },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	p.Sections = slices.DeleteFunc(p.Sections, func(s Section) bool { return len(s.Sheets)+len(s.Plans) == 0 })
	var out strings.Builder
	err = t.Execute(&out, p)
	return out.String(), err
}
