package web

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/play/sheets"
)

// A screen writes JSON lines for the page. It sends a view before each question, and more about a question than package
// jsonl does.
type screen struct {
	*jsonl.Screen
	server *Server
}

type question struct {
	ID      string   `json:"id"`
	Text    string   `json:"text"`
	Notes   []string `json:"notes"`
	Warning string   `json:"warning"`
	Default string   `json:"default"`
	// Routine is set if such a question is asked all the time. Aside is set if the host asks it, and not the game.
	Routine bool `json:"routine"`
	Aside   bool `json:"aside"`
	// Options can be taken, and Barred cannot. Forms take words of the player's own. Extras are the many options that a
	// terminal does not list, such as those that hand gear about.
	Options []option `json:"options"`
	Barred  []option `json:"barred"`
	Forms   []option `json:"forms"`
	Extras  []option `json:"extras"`

	Wares []option `json:"wares,omitempty"`
	Party *party   `json:"party,omitempty"`
	Split *split   `json:"split,omitempty"`
	Dice  *throw   `json:"dice,omitempty"`
}

type option struct {
	ID     string `json:"id"`
	Text   string `json:"text"`
	Verb   string `json:"verb"`
	Hero   string `json:"hero,omitempty"`
	Target string `json:"target,omitempty"`
	Group  string `json:"group,omitempty"`
	// Name is that of a ware, and Price what its buyer would pay.
	Name  string `json:"name,omitempty"`
	Price string `json:"price,omitempty"`
	// Tail names the words that may follow, and Why says why it is barred.
	Tail string `json:"tail,omitempty"`
	Why  string `json:"why,omitempty"`
}

type party struct {
	Size    int          `json:"size"`
	Cap     int          `json:"cap"`
	Classes []view.Named `json:"classes"`
	Offered []string     `json:"offered"`
}

type split struct {
	Pot     int      `json:"pot"`
	Heroes  []string `json:"heroes"`
	Amounts []int    `json:"amounts"`
}

type throw struct {
	Sides int `json:"sides"`
}

// Sheet implements host.Screen.
func (s screen) Sheet(sheet game.Sheet) {
	if sheet.Title != "" || sheet.Blocks != nil {
		s.Screen.Sheet(sheet)
	}
}

// Prompt implements host.Screen.
func (s screen) Prompt(p host.Prompt) (rows []host.Row) {
	s.server.draw()
	q := question{
		ID:      p.ID,
		Text:    text.Plain(p.Text),
		Warning: text.Plain(p.Warning),
		Default: p.Default,
		Routine: p.Routine,
		Aside:   !p.Asked.Played(),
		Notes:   text.Each(p.Notes, text.Plain),
		Options: []option{},
		Barred:  []option{},
		Forms:   []option{},
		Extras:  []option{},
	}
	for _, o := range p.Options {
		q.Options = append(q.Options, option{
			ID: o.ID, Text: text.Plain(o.Text), Verb: o.Verb, Hero: o.Hero, Target: o.Target, Group: o.Group,
		})
		rows = append(rows, host.Row{o})
	}
	if base := s.server.sitting.Game(); base != nil && !q.Aside {
		q.addUnlisted(base, p.Asked)
		q.addForm(base, p.Asked)
	} else if rolling, is := p.Asked.About.(session.Rolling); is {
		q.Dice = &throw{rolling.Sides}
	}
	s.server.send("question", q)
	return rows
}

// draw sends how the game stands.
func (s *Server) draw() {
	if s.sitting == nil || s.sitting.Game() == nil {
		return
	}
	s.sendNames(s.sitting.Game())
	shown := view.Empty()
	if g := engine.Of(s.sitting.Game()); g != nil && g.State.Region != nil {
		shown = view.Of(g.Traits)
	}
	setup := &s.sitting.Setup
	s.send("view", struct {
		View   view.View `json:"view"`
		Place  string    `json:"place"`
		Pace   string    `json:"pace"`
		Manual bool      `json:"manual"`
		Undo   bool      `json:"undo"`
	}{
		shown, sheets.For(s.sitting.Game()).Where(shown.Place), cmp.Or(setup.Pace, s.sitting.UsualPace), setup.Manual,
		!setup.Ironman && s.sitting.Game().CanUndo(),
	})
}

func (q *question) addUnlisted(base *game.Game, asked *session.Question) {
	words := sheets.For(base)
	for _, o := range asked.AllOptions() {
		listed := slices.IndexFunc(q.Options, func(other option) bool { return other.ID == o.Line() })
		if o.Edits || o.Kept || listed >= 0 && o.Tail == "" || o.Hidden && !o.Open() && o.About != facts.OfferBuy {
			continue
		}
		worded := option{
			ID:     o.Line(),
			Text:   text.Plain(words.Option(asked, &o).Text),
			Verb:   o.Verb,
			Hero:   o.Hero,
			Target: o.Target,
			Group:  o.Group,
			Tail:   o.Tail,
		}
		if !o.Open() {
			worded.Why = text.Plain(words.Refusal(o.Barred))
		}
		switch {
		case listed >= 0:
			q.Options[listed].Tail = o.Tail
		case o.About == facts.OfferBuy:
			item := rules.Of(base.Content).Items.Get(o.Target)
			worded.Name = item.Name
			worded.Text = text.Plain(words.ItemSummary(item))
			worded.Price = words.Money(o.Cost)
			q.Wares = append(q.Wares, worded)
		case !o.Open():
			q.Barred = append(q.Barred, worded)
		case o.Form || !o.Given():
			q.Forms = append(q.Forms, worded)
		case o.Tail == "" && o.Hero != "":
			q.Extras = append(q.Extras, worded)
		}
	}
}

func (q *question) addForm(base *game.Game, asked *session.Question) {
	switch about := asked.About.(type) {
	case session.Rolling:
		q.Dice = &throw{about.Sides}
		q.Forms = []option{}
	case facts.Lineup:
		r := rules.Of(base.Content)
		q.Party = &party{
			Size:    r.Party.Size,
			Cap:     r.Levels.Cap,
			Offered: text.Each(about.Offered, func(hero rules.Recruit) string { return hero.Class.ID }),
		}
		for _, class := range r.Playable() {
			q.Party.Classes = append(q.Party.Classes, view.Named{ID: class.ID, Name: class.Name, Text: class.Text})
		}
		q.Notes, q.Forms = []string{}, []option{}
	case facts.Split:
		q.Split = &split{Pot: about.Pot}
		q.Forms = []option{}
		for _, o := range asked.Options() {
			if shares, is := o.About.(facts.Shares); is && o.Hero != "" {
				q.Split.Heroes = append(q.Split.Heroes, o.Hero)
			} else if is && q.Split.Amounts == nil {
				q.Split.Amounts = shares.Amounts
			}
		}
	}
}
