package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// Look describes an entry for a player, and leaves out whatever the catalogue does not know.
func Look(c game.Catalogue, entry game.Described) game.Sheet { return describe(c, entry, nil) }

// Page describes an entry for a book, which hides nothing. The numbers may be empty, but not nil.
func Page(c *game.Content, entry game.Described, numbers Numbers) game.Sheet {
	sheet := describe(c.Whole(), entry, numbers)
	if n := numbers[entry]; n > 0 {
		sheet.Title = "§" + strconv.Itoa(n) + " " + sheet.Title
	}
	last := len(sheet.Blocks) - 1
	for i, block := range sheet.Blocks {
		if m, is := entry.(*rules.Monster); is && block.Text == StatLine(m) {
			sheet.Blocks[i].Kind = "stats"
		}
	}
	// A supplement need not say of each entry that it is its own.
	sheet.Blocks[last].Kind = "source"
	if !entry.About().Pack.Game && entry.About().Page == 0 &&
		len(entry.About().Rulings)+len(Patchers(entry.About())) == 0 {
		sheet.Blocks = sheet.Blocks[:last]
	}
	return sheet
}

func describe(c game.Catalogue, entry game.Described, numbers Numbers) game.Sheet {
	e := entry.About()
	r := readerOf(c, numbers)
	whole := numbers != nil
	sheet := game.Sheet{Title: e.Name}
	sheet.Text(e.Text)
	switch entry := entry.(type) {
	case *rules.Monster:
		lookAtMonster(&sheet, r, entry)
	case *rules.Region:
		sheet.Text(text.Capital(routes(entry)))
		r.lookAtRows(&sheet, &entry.Roll, entry.Rows)
	case *game.Table:
		r.lookAtRows(&sheet, &entry.Roll, entry.Rows)
	case *rules.Item:
		sheet.Text(itemFacts(r, entry))
	case *rules.Class:
		gear := text.And(text.Each(entry.Gear, func(it *rules.Item) string { return it.Name }))
		sheet.Text("Life: " + entry.Life.String() + ". " + bonuses(entry) + " Starts with: " + cmp.Or(gear, "nothing") +
			".")
		sheet.Table(nil, innateRows(r, &entry.Carrier))
	case *rules.Town:
		sheet.Text(reactions("At the gate", entry.Reactions))
	case *rules.Quest:
		var rows [][]string
		for i, step := range entry.Steps {
			if !r.knows(entry.StepKey(step.ID)) {
				break
			}
			site := ""
			if whole && step.Site.Described != nil {
				site = bracketed("it leads to " + r.name(step.Site.Described))
			}
			rows = append(rows, []string{strconv.Itoa(i + 1), step.Text + site})
		}
		sheet.Table(nil, rows)
	case *rules.Room:
		sheet.Text(r.writtenExits(entry))
	case *rules.Dungeon:
		if whole && entry.Written != nil {
			sheet.Text("The party begins at " + r.name(entry.Written[0]) + "." +
				either(entry.Goal.Given, " Its goal is met"+
					strings.TrimPrefix(r.guard(&entry.Goal, &rules.Condition{}), ",")+".", ""))
		}
	case *rules.Shape:
		sheet.Blocks = append(sheet.Blocks, game.Block{
			Drawing: strings.Split(strings.Trim(text.Plain(entry.Outline), "\n"), "\n"),
		})
	case *game.Record:
		var rows [][]string
		for _, key := range c.Binder.Kind(e.Kind).Extra {
			if value := e.Node.Get(key); value != nil {
				rows = append(rows, []string{
					text.Title(key), strings.Join(text.Each(value.Each(), (*pack.Node).Word), ", "),
				})
			}
		}
		sheet.Table(nil, rows)
	}
	sheet.Table(nil, ruleRows(r.rulesOf(entry, whole)))
	sheet.Text(provenance(e))
	return sheet
}

// provenance says where an entry comes from, and what in it is not from a book.
func provenance(e *game.Entry) string {
	line := "Source: " + e.Source() + "."
	if e.Original.Whole && e.Page > 0 {
		line += " Original: not from the book."
	}
	own := slices.DeleteFunc(slices.Clone(e.Original.Keys), func(key string) bool {
		return e.Node.At(key).File.Pack != e.Node.At("original").File.Pack
	})
	if len(own) > 0 {
		line += " These keys are original, not from the book: " + strings.Join(own, ", ") + "."
	}
	if patchers := Patchers(e); len(patchers) > 0 {
		line += " Changed by: " + text.And(patchers) + "."
	}
	return line
}

// Patchers lists the homebrew packs that have changed an entry.
func Patchers(e *game.Entry) []string {
	var ids []string
	var visit func(n *pack.Node)
	visit = func(n *pack.Node) {
		if p := n.File.Pack; !p.Game && !e.Pack.Sees(p) && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
		for _, key := range n.Keys {
			visit(n.Get(key))
		}
	}
	visit(e.Node)
	return ids
}

// StatLine writes a monster's numbers as a book would.
func StatLine(m *rules.Monster) string {
	parts := []string{m.Rank.Name, "level " + m.Level.String()}
	if m.Members != nil {
		parts = append(parts, "as "+text.And(text.Each(m.Members, func(m *rules.Monster) string { return m.Name })))
	}
	for _, figure := range []struct {
		amount *dice.Expr
		words  string
	}{{&m.Count, " appear"}, {&m.Life, " life"}, {&m.Attacks, " attacks"}, {&m.Damage, " wounds a blow"}} {
		if figure.amount.String() != "1" {
			parts = append(parts, figure.amount.String()+figure.words)
		}
	}
	return strings.Join(append(parts, treasure(m.Treasure, "treasure ")), ", ") + "."
}

func lookAtMonster(sheet *game.Sheet, r reader, m *rules.Monster) {
	sheet.Text(StatLine(m))
	sheet.Text(reactions("Reactions", m.Reactions))
	if m.Text == "" {
		sheet.Table(nil, innateRows(r, &m.Carrier))
	}
}

func reactions(lead string, rows pack.Rows[rules.ReactionUse]) string {
	if rows == nil {
		return ""
	}
	return lead + ": " + strings.Join(text.Each(rows, func(row pack.Row[rules.ReactionUse]) string {
		id, amount, _ := strings.Cut(row.Node.Str, " ")
		reaction := strings.TrimSpace(strings.ReplaceAll(id, "-", " ") + " " + amount)
		if rows.Fixed() {
			return "always " + reaction
		}
		return row.Range.String() + " " + reaction
	}), ", ") + "."
}

func (r reader) lookAtRows(sheet *game.Sheet, roll *dice.Expr, rows pack.Rows[game.Ref]) {
	var lines [][]string
	for i, chance := range rows.Chances(roll) {
		name := r.name(rows[i].Result.Described)
		if m, ok := rows[i].Result.Described.(*rules.Monster); ok && r.knows(m.Key()) {
			name += " (" + strings.ToLower(m.Rank.Name) + ", level " + m.Level.String() + ")"
		}
		lines = append(lines, []string{rows[i].Range.String(), text.Percent(chance), name})
	}
	sheet.Table([]string{roll.String(), "Chance", "Result"}, lines)
}

func itemFacts(r reader, it *rules.Item) string {
	facts := []string{either(it.Type == rules.PartyKind, "Carried by the party as a whole", text.Capital(it.Type))}
	if it.Type == rules.WeaponKind {
		facts = append(facts, text.Count(it.Hands, "hand"), strings.Join(it.Use, " or "))
	}
	if it.Attack.Given() {
		facts = append(facts, "attack "+it.Attack.String())
	}
	if it.Defence.Given() {
		facts = append(facts, "defence "+it.Defence.String())
	}
	if it.ForSale() || it.Worth.Rolled() {
		facts = append(facts, it.Worth.String()+" "+r.Party.Money.Word())
	}
	return strings.Join(facts, ", ") + "."
}

func innateRows(r reader, c *rules.Carrier) (rows [][]string) {
	for _, trait := range r.Shown(c) {
		rows = append(rows, []string{
			trait.Name, cmp.Or(trait.Text, strings.Join(text.Each(r.rulesOf(trait, false), Rule.String), " ")),
		})
	}
	return rows
}

// treasure describes some treasure rolls, as a lead and their modifiers.
func treasure(rolls rules.Treasure, lead string) string {
	if len(rolls) == 0 {
		return "no treasure"
	}
	return lead + text.And(text.Each(rolls, func(e dice.Expr) string {
		return signed(&e)
	}))
}

// ItemSummary describes an item by its text, or else by its numbers.
func ItemSummary(it *rules.Item) string {
	return cmp.Or(it.Text, it.Type+either(it.Attack.Given(), ", attack "+it.Attack.String(), "")+
		either(it.Defence.Given(), ", defence "+it.Defence.String(), ""))
}
