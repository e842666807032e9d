package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
)

// Rules answers `rules`: with the list of topics, one topic and its rulings, one
// entry, or the rulings that mention a word.
func Rules(c game.Catalogue, typed string) (game.Sheet, error) {
	if typed == "" {
		sheet := game.Sheet{Title: "The rules of " + c.Game().Name}
		var rows [][]string
		for _, topic := range c.Topics.All {
			rows = append(rows, []string{"rules " + topic.ID, topic.Name})
		}
		sheet.Table(nil, rows)
		sheet.Text("`rules WORD` also finds a trait, or the rulings that mention the word.")
		return sheet, nil
	}
	if ruling := c.Rulings.Get(text.Fold(typed)); ruling != nil {
		return rulings(game.Sheet{}, []*game.Ruling{ruling}), nil
	}
	if found := c.Search(typed, c.Topics.Name); len(found) > 0 {
		topic := found[0].(*game.Topic)
		sheet := game.Sheet{Title: topic.Name + " (" + topic.Source() + ")"}
		sheet.Text(topic.Text)
		ids := text.Each(rulingsOf(c.Content, topic), func(r *game.Ruling) string { return text.Capital(r.ID) })
		if len(ids) > 0 {
			sheet.Text(fmt.Sprintf("Where the book is unclear, Norn has %s here: see `rules %s rulings`.",
				text.Count(len(ids), "ruling"), topic.ID))
		}
		return sheet, nil
	}
	if name, ok := strings.CutSuffix(strings.ToLower(typed), " rulings"); ok && len(c.Search(name, c.Topics.Name)) > 0 {
		topic := c.Search(name, c.Topics.Name)[0].(*game.Topic)
		return rulings(game.Sheet{Title: topic.Name + ": rulings"}, rulingsOf(c.Content, topic)), nil
	}
	return search(c, typed)
}

// rulingsOf lists the rulings under a topic.
func rulingsOf(c *game.Content, topic *game.Topic) []*game.Ruling {
	return slices.DeleteFunc(slices.Clone(c.Rulings.All), func(r *game.Ruling) bool { return r.Topic != topic })
}

func search(c game.Catalogue, typed string) (game.Sheet, error) {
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
		return sheet, fmt.Errorf("the rules have nothing on %q%s", text.Clip(typed, 40),
			text.Hint(typed, c.Topics.IDs()))
	}
	return rulings(sheet, mentions[:min(len(mentions), 12)]), nil
}

func rulings(sheet game.Sheet, list []*game.Ruling) game.Sheet {
	for _, r := range list {
		sheet.Heading(cite(r) + ": " + r.Name)
		sheet.Text(r.Text)
	}
	return sheet
}

// cite writes a ruling's id and pages: "R12, p. 25".
func cite(r *game.Ruling) string {
	if len(r.Pages) == 0 {
		return text.Capital(r.ID)
	}
	return text.Capital(r.ID) + ", p. " + strings.Join(text.Each(r.Pages, strconv.Itoa), ", ")
}

// Rulings is every ruling of a game, by topic.
func Rulings(c *game.Content) game.Sheet {
	sheet := game.Sheet{Title: "Rulings for " + c.Game().Name}
	for _, topic := range append(slices.Clone(c.Topics.All), nil) {
		var rows [][]string
		for _, r := range rulingsOf(c, topic) {
			rows = append(rows, []string{cite(r), r.Name, r.Text})
		}
		if rows != nil && topic != nil {
			sheet.Heading(topic.Name)
		}
		sheet.Table([]string{"Ruling", "Question", "Answer"}, rows)
	}
	return sheet
}
