package pages

import (
	_ "embed" // For the style of pages.
	"fmt"
	"slices"
	"strconv"
	"strings"

	dom "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"norn/interp/core/game"
	"norn/interp/core/text"
)

//go:embed page.css
var pageStyle string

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
	Book  bool
	Paper string
	// Handout is set if it is one sheet, which is set close so as to fit one piece of paper.
	Handout  bool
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

// HTML writes the page. It uses no template, since package template would add a fifth to the engine in a browser.
func (p *Page) HTML() (string, error) {
	p.Sections = slices.DeleteFunc(p.Sections, func(s Section) bool { return len(s.Sheets)+len(s.Plans) == 0 })
	var sections dom.Group
	for i, s := range p.Sections {
		sections = append(sections, p.section(i, s))
	}
	body := html.Body(dom.If(p.Book, html.Class("book")), dom.If(p.Handout, html.Class("handout")),
		p.header(),
		dom.If(p.Book, p.contents()),
		dom.Iff(p.Map != nil, func() dom.Node { return figureOf(*p.Map) }),
		html.Main(sections),
		dom.If(!p.Book, html.Footer(each(html.P, p.Credits))))
	var out strings.Builder
	err := html.Doctype(html.HTML(html.Lang(p.Content.Phrases.Language()), p.head(), body)).Render(&out)
	return out.String() + "\n", err
}

// Handout returns a sheet as a page of its own.
func Handout(c *game.Content, sheet game.Sheet) (string, error) {
	p := Page{Content: c, Title: sheet.Title, Handout: true}
	sheet.Title = ""
	p.Sections = []Section{{Sheets: []game.Sheet{sheet}}}
	return p.HTML()
}

// An element makes an HTML element from its attributes and children.
type element func(...dom.Node) dom.Node

func plain(words string) dom.Node { return dom.Text(text.Plain(words)) }

// with returns an element on a line of its own, or nothing if it would have no words.
func with(e element, words string, attributes ...dom.Node) dom.Node {
	return dom.If(words != "", dom.Group{e(dom.Group(attributes), plain(words)), dom.Raw("\n")})
}

// each returns an element for each of some texts.
func each(e element, texts []string, attributes ...dom.Node) dom.Node {
	return dom.Map(texts, func(words string) dom.Node { return e(dom.Group(attributes), plain(words)) })
}

func (p *Page) head() dom.Node {
	style := pageStyle + mapStyle
	if p.Paper != "" {
		style += "@page { size: " + p.Paper + "; }\n"
	}
	return html.Head(
		html.Meta(html.Charset("utf-8")),
		html.Meta(html.Name("viewport"), html.Content("width=device-width, initial-scale=1")),
		html.Meta(html.Name("generator"), html.Content("Norn")),
		html.Meta(dom.Attr("property", "og:title"), html.Content(text.Plain(p.Title))),
		html.Meta(dom.Attr("property", "og:description"), html.Content(text.Plain(p.Lead))),
		html.TitleEl(plain(p.Title)),
		html.StyleEl(dom.Raw(style)))
}

func (p *Page) header() dom.Node {
	figures := dom.Map(p.Figures, func(f Figure) dom.Node {
		return html.Li(with(html.Span, strconv.Itoa(f.Count), html.Class("count")), plain(f.Of))
	})
	return html.Header(
		with(html.P, p.Kicker, html.Class("kicker")),
		with(html.H1, p.Title),
		with(html.P, p.Lead, html.Class("lead")),
		dom.If(p.Figures != nil, html.Ul(html.Class("figures"), figures)),
		dom.If(p.Book, each(html.P, p.Credits, html.Class("source"))))
}

func (p *Page) contents() dom.Node {
	title := text.Plain(p.Content.Phrases.Say("export_contents"))
	var links dom.Group
	for i, s := range p.Sections {
		links = append(links, html.Li(html.A(html.Href(fmt.Sprint("#part-", i)), plain(s.Title))))
	}
	return html.Nav(html.Aria("label", title), with(html.H2, title), html.Ol(links))
}

func (p *Page) section(i int, s Section) dom.Node {
	title, sheetHeading := s.Title, html.H2
	if p.Book && title != "" {
		title = fmt.Sprintf("%d. %s", i+1, title)
	}
	if s.Cards || title != "" {
		sheetHeading = html.H3
	}
	sheets := dom.Map(s.Sheets, func(sheet game.Sheet) dom.Node {
		return html.Article(with(sheetHeading, sheet.Title), p.image(sheet.Image, sheet.Title),
			dom.Map(sheet.Blocks, p.block))
	})
	return html.Section(html.ID(fmt.Sprint("part-", i)), dom.If(s.Story, html.Class("story")),
		with(html.H2, title),
		dom.Map(s.Plans, figureOf),
		html.Div(dom.If(s.Cards, html.Class("cards")), sheets))
}

func (p *Page) block(b game.Block) dom.Node {
	paragraphs := dom.Map(strings.Split(text.Plain(b.Text), "\n\n"), func(paragraph string) dom.Node {
		return with(html.P, paragraph, dom.If(b.Kind != "", html.Class(b.Kind)))
	})
	rows := dom.Map(b.Rows, func(row []string) dom.Node {
		return dom.Group{html.Tr(each(html.Td, row)),
			dom.Raw("\n")}
	})
	table := html.Table(dom.If(len(b.Columns) > 0, html.THead(html.Tr(each(html.Th, b.Columns)))), rows)
	return dom.Group{
		p.image(b.Image, ""),
		with(html.H3, b.Heading),
		paragraphs,
		with(html.Pre, strings.Join(b.Drawing, "\n")),
		dom.If(len(b.Rows) > 0, html.Div(html.Class("table"), table)),
	}
}

func (p *Page) image(key, name string) dom.Node {
	if key == "" {
		return nil
	}
	return html.Img(html.Src(p.Content.Image(key)), html.Alt(text.Plain(name)))
}

func figureOf(m Map) dom.Node { return html.Figure(dom.Raw(m.SVG), with(html.FigCaption, m.Caption)) }
