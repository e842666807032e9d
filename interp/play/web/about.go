package web

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Describe describes a pack of some content. It has the look of the last pack that it extends, unless it has its own.
func Describe(c *game.Content, p *pack.Pack) Pack {
	described := Pack{ID: p.ID, Name: p.Name, Text: p.Text, Game: c.Game().ID, Colours: []string{}}
	for _, base := range c.Packs {
		if p.Sees(base) {
			described.TakeLook(&base.Manifest)
		}
	}
	return described
}

// TakeLook gives a pack whatever colours, typeface and icon a manifest has.
func (p *Pack) TakeLook(m *pack.Manifest) {
	if m.Colours != nil {
		p.Colours = m.Colours
	}
	p.Typeface, p.Icon = cmp.Or(m.Typeface, p.Typeface), cmp.Or(m.Icon, p.Icon)
}

// PagePrefix begins the id of each phrase that the page fills in itself.
const PagePrefix = "page_"

// WordsOf returns the phrases of the page, as a book has them.
func WordsOf(book *phrase.Book) Words {
	words := Words{book.Language(), map[string]Wording{}}
	for _, source := range phrase.Sources() {
		if wording := book.Wording(source.ID); strings.HasPrefix(source.ID, PagePrefix) {
			words.Phrases[source.ID] = Wording{wording.Language, wording.Parts()}
		}
	}
	return words
}

func describeGame(c *game.Content, chosen map[string]string) *Game {
	about := &Game{
		Pack: Describe(c, c.Packs[len(c.Packs)-1]), Words: WordsOf(c.Phrases), Chronicle: c.Opening.Title,
		Settings: []Setting{}, Sheets: sheetsOf(c), Homebrew: []string{}, Party: c.Rulebook != nil,
	}
	for _, s := range c.Settings.All {
		described := Setting{s.ID, s.Name, s.Text, cmp.Or(chosen[s.ID], s.Default.Word()), s.Values}
		if both := []string{"false", "true"}; s.Values == nil && slices.Contains(both, described.Value) {
			described.Values = both
		}
		about.Settings = append(about.Settings, described)
	}
	for _, p := range c.Packs {
		if p.Sees(c.Game()) {
			about.Titles = append(about.Titles, Describe(c, p))
		}
		if !p.Source.Bundled {
			about.Homebrew = append(about.Homebrew, p.ID)
		}
	}
	return about
}

// sheetsOf lists the commands that show a sheet, and that a game has a use for.
func sheetsOf(c *game.Content) []Option {
	all := []Option{}
	add := func(wanted bool, line, label string) {
		if wanted {
			all = append(all, Option{ID: line, Label: label})
		}
	}
	if r := rules.Of(c); r != nil {
		add(len(r.Quests.All) > 0, "quests", c.Phrases.Say("quests_title"))
		add(true, "stats", c.Phrases.Say("stats_title"))
		add(true, "fallen", c.Phrases.Say("fallen_title"))
		for _, fate := range r.Fates.All {
			add(fate.Places > 0, fate.ID, fate.Name)
		}
	}
	for _, sheet := range c.Sheets.All {
		add(true, sheet.ID, sheet.Name)
	}
	return all
}

// sent records what the page has been sent of the things that seldom change.
type sent struct {
	// met is how much the party had met, and images lists the keys of the images.
	met    int
	images []string
	// atlas sums up what the atlas showed, and during is the encounter that it was drawn in, if any.
	atlas  string
	during *state.Encounter
}

// sendKnown sends the names that can be tapped, whenever the party has come to know of more, or less.
func (s *Server) sendKnown(g *game.Game) {
	if s.sent.met == len(g.Progress.Met) {
		return
	}
	s.sent.met = len(g.Progress.Met)
	plain := strings.Fields("event table reaction roll ruling setting command sheet " +
		"names cause shape phase rank record counter")
	known := &Known{Names: map[string]string{"rules figures": "rules figures"}}
	for _, entry := range slices.Backward(g.Known().List()) {
		if e := entry.About(); e.Kind == g.Content.Topics.Name {
			known.Names["rules "+e.ID] = "rules " + e.ID
		} else if !slices.Contains(plain, e.Kind) {
			known.Names[e.Name] = "look " + e.Key()
		}
	}
	s.send(Message{Known: known})
}

// sendImage sends the image with a key, unless there is none or the page has it.
func (s *Server) sendImage(key string) {
	if key != "" && !slices.Contains(s.sent.images, key) {
		s.sent.images = append(s.sent.images, key)
		s.send(Message{Image: &Image{key, s.sitting.Game().Content.Image(key)}})
	}
}
