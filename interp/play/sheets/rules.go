package sheets

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// Rules answers `rules`: with the list of topics, one topic and its rulings, one
// entry, or the rulings that mention a word.
func Rules(c game.Catalogue, typed string) (game.Sheet, error) {
	w := wordingOf(c.Content)
	if typed == "" {
		return w.topics(c), nil
	}
	if text.Fold(typed) == figuresTopic && w.rules != nil && c.Topics.Get(figuresTopic) == nil {
		sheet := game.Sheet{Title: w.Say("figures_title")}
		for _, section := range Figures(c, nil, func(*pack.Pack) bool { return true }) {
			sheet.Heading(section.Title)
			sheet.Blocks = append(sheet.Blocks, section.Blocks...)
		}
		return sheet, nil
	}
	if ruling := c.Rulings.Get(text.Fold(typed)); ruling != nil {
		return w.rulings(game.Sheet{}, []*game.Ruling{ruling}), nil
	}
	if found := c.Search(typed, c.Topics.Name); len(found) > 0 {
		topic := found[0].(*game.Topic)
		sheet := game.Sheet{Title: topic.Name + bracketed(w.source(&topic.Entry))}
		sheet.Text(topic.Text)
		count := len(rulingsOf(c.Content, topic))
		sheet.Text(w.sayIf(count > 0, "rules_rulings", with("count", count), with("topic", topic.ID)))
		return sheet, nil
	}
	if name, ok := strings.CutSuffix(strings.ToLower(typed), " rulings"); ok && len(c.Search(name, c.Topics.Name)) > 0 {
		topic := c.Search(name, c.Topics.Name)[0].(*game.Topic)
		return w.rulings(game.Sheet{Title: w.Say("rulings_of_topic", with("topic", topic.Name))},
			rulingsOf(c.Content, topic)), nil
	}
	return w.search(c, typed)
}

func (w wording) topics(c game.Catalogue) game.Sheet {
	sheet := game.Sheet{Title: w.Say("rules_title", with("game", c.Game().Name))}
	var rows [][]string
	for _, topic := range c.Topics.All {
		rows = append(rows, []string{"rules " + topic.ID, topic.Name})
	}
	if w.rules != nil && c.Topics.Get(figuresTopic) == nil {
		rows = append(rows, []string{"rules " + figuresTopic, w.Say("figures_title")})
	}
	sheet.Table(nil, rows)
	sheet.Text(w.Say("rules_note"))
	return sheet
}

// rulingsOf lists the rulings under a topic.
func rulingsOf(c *game.Content, topic *game.Topic) []*game.Ruling {
	return slices.DeleteFunc(slices.Clone(c.Rulings.All), func(r *game.Ruling) bool { return r.Topic != topic })
}

func (w wording) search(c game.Catalogue, typed string) (game.Sheet, error) {
	word := text.Fold(typed)
	var sheet game.Sheet
	found := slices.DeleteFunc(c.Search(typed), func(e game.Described) bool { return e.About().Text == "" })
	if len(found) > 0 {
		sheet = Look(c, found[0])
	}
	mentions := slices.DeleteFunc(slices.Clone(c.Rulings.All), func(r *game.Ruling) bool {
		return word == "" || !strings.Contains("-"+text.Fold(r.Name+" "+r.Text), "-"+word)
	})
	if len(found)+len(mentions) == 0 {
		return sheet, phrase.New("rules_nothing", phrase.Typed(typed)).Suggesting(typed, c.Topics.IDs())
	}
	return w.rulings(sheet, mentions[:min(len(mentions), 12)]), nil
}

func (w wording) rulings(sheet game.Sheet, list []*game.Ruling) game.Sheet {
	for _, r := range list {
		sheet.Heading(w.cite(r) + ": " + r.Name)
		sheet.Text(r.Text)
	}
	return sheet
}

// cite writes a ruling's id and pages: "R12, p. 25".
func (w wording) cite(r *game.Ruling) string {
	if len(r.Pages) == 0 {
		return text.Title(r.ID)
	}
	return commas(text.Title(r.ID), w.Say("source_page", with("page", commas(text.Each(r.Pages, strconv.Itoa)...))))
}

// Rulings is every ruling of a game, by topic.
func Rulings(c *game.Content) game.Sheet {
	w := wordingOf(c)
	sheet := game.Sheet{Title: w.Say("rulings_title", with("game", c.Game().Name))}
	for _, topic := range append(slices.Clone(c.Topics.All), nil) {
		var rows [][]string
		for _, r := range rulingsOf(c, topic) {
			rows = append(rows, []string{w.cite(r), r.Name, r.Text})
		}
		if rows != nil && topic != nil {
			sheet.Heading(topic.Name)
		}
		sheet.Table(w.each("column_ruling", "column_question", "column_answer"), rows)
	}
	return sheet
}
