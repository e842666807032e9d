package game

import (
	"encoding/json"

	"norn/interp/core/script"
)

// A Sheet is something to look at, which a terminal or a page then draws.
type Sheet struct {
	Title  string  `json:"title,omitempty"`
	Blocks []Block `json:"blocks,omitempty"`
	Picture
	// Figures, if set, is a JSON object with what the blocks say, for a program.
	Figures json.RawMessage `json:"-"`
}

// A Block of a sheet is a heading, a paragraph, a table, or a drawing that must
// not be wrapped.
type Block struct {
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text,omitempty"`
	// Kind is set on a paragraph of a chronicle that is shown apart from the rest, such as a death. It is the kind of
	// its deed.
	Kind    string     `json:"kind,omitempty"`
	Columns []string   `json:"columns,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	// Image is the key of an entry whose image stands before the block.
	Image   string   `json:"image,omitempty"`
	Drawing []string `json:"drawing,omitempty"`
}

// Heading adds a heading.
func (s *Sheet) Heading(heading string) { s.Blocks = append(s.Blocks, Block{Heading: heading}) }

// Text adds a paragraph, unless it is empty.
func (s *Sheet) Text(paragraph string) {
	if paragraph != "" {
		s.Blocks = append(s.Blocks, Block{Text: paragraph})
	}
}

// Table adds a table, unless it has no rows. The columns' names may be nil.
func (s *Sheet) Table(columns []string, rows [][]string) {
	if len(rows) > 0 {
		s.Blocks = append(s.Blocks, Block{Columns: columns, Rows: rows})
	}
}

// A page is a sheet as a script writes it.
type page struct {
	Sheet
	words string
}

// Show has a pack's script write its sheet. If that fails, the game is as it was.
func (g *Game) Show(entry *SheetEntry, words string) (Sheet, error) {
	p := &page{Sheet: Sheet{Title: entry.Name}, words: words}
	g.viewVM.Reset()
	if _, failure := g.look(entry.Script.Script, showHook, g.self(&entry.Entry), p); failure != nil {
		return Sheet{Title: entry.Name}, withCure(failure)
	}
	return p.Sheet, nil
}

func definePage(api *script.API) {
	c := script.Define[*page](api, "Page", "A sheet being written.")
	c.Field("words", "string", "What the player typed after the sheet's name.", func(p *page) any { return p.words })
	c.Query("heading", "text: string", "", "Adds a heading.", func(p *page, call script.Call) any {
		p.Heading(call.Arg(1).Text())
		return nil
	})
	c.Query("text", "text: string", "", "Adds a paragraph.", func(p *page, call script.Call) any {
		p.Text(call.Arg(1).Text())
		return nil
	})
	c.Query("table", "columns: string[], rows: (string|integer)[][]", "", "Adds a table.",
		func(p *page, call script.Call) any {
			var rows [][]string
			for _, row := range call.Arg(2).Items() {
				rows = append(rows, row.Texts())
			}
			p.Table(call.Arg(1).Texts(), rows)
			return nil
		})
}
