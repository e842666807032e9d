package sheets

import (
	"cmp"
	"fmt"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/family/rules"
)

// Rollable reads dice, or else the name of a table or a region, whose dice it then
// returns. The catalogue may have no content.
func Rollable(c game.Catalogue, written string) (*dice.Expr, *game.Table, error) {
	e, err := dice.Parse(written)
	switch {
	case err == nil && e.Varies():
		return nil, nil, phrase.New("roll_varies")
	case err == nil || c.Content == nil || strings.TrimSpace(written) == "":
		return &e, nil, err
	}
	kinds := []string{c.Tables.Name}
	if r := rules.Of(c.Content); r != nil {
		kinds = append(kinds, r.Regions.Name)
	}
	entry, missing := c.Pick(written, kinds...)
	table, _ := entry.(*game.Table)
	if region, ok := entry.(*rules.Region); ok && region.Rows != nil {
		table = &region.Table
	}
	if table != nil && table.Drawn {
		return new(dice.OneDie(max(table.All().Weight(), 1))), table, nil
	} else if table != nil {
		return &table.Roll, table, nil
	}
	if strings.ContainsAny(written, "0123456789") {
		return nil, nil, err
	}
	return nil, nil, cmp.Or(missing, err)
}

// A Rolled is a roll made outside the rules.
type Rolled struct {
	Dice  string `json:"dice"`
	Faces []int  `json:"faces"`
	Total int    `json:"total"`
	// Result is the KIND.ID that a table gave.
	Result string `json:"result,omitempty"`
}

func (Rolled) Kind() string { return "roll" }

// FreeRoll rolls dice or a table, and writes the arithmetic.
func FreeRoll(c game.Catalogue, written string, source dice.FaceSource) (string, Rolled, error) {
	e, table, err := Rollable(c, written)
	if err != nil {
		return "", Rolled{}, err
	}
	throw := e.Throw(source, &dice.Purpose{})
	rolled := Rolled{Dice: e.String(), Faces: throw.Faces()}
	rolled.Total, _ = e.Total(throw, dice.Vars{})
	var book *phrase.Book
	if c.Content != nil {
		book = c.Phrases
	}
	line := wording{Book: book}.notation(e.String()) + ": " + dice.Equals(e.Show(throw, dice.Vars{}), rolled.Total)
	if table != nil {
		result, results := game.Reroll, table.Rows.For(rolled.Total).Result
		face := rolled.Total
		if len(results) > 1 && !table.Drawn {
			face = source.Faces(&dice.Purpose{}, results.Weight(), 1)[0]
			rolled.Faces = append(rolled.Faces, face)
			line += fmt.Sprintf(", 1d%d: %d", results.Weight(), face)
		}
		if len(results) > 0 {
			result = results.At(face).To.About()
		}
		line = table.Name + ", " + line + ": " + readerOf(c, nil).name(result)
		if c.Knows(result.Key()) {
			rolled.Result = result.Key()
		}
	}
	return line, rolled, nil
}
