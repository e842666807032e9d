package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/engine"
)

// Look describes an entry for a player.
func Look(c *game.Content, entry game.Described) game.Sheet {
	e := entry.About()
	sheet := game.Sheet{Title: e.Name}
	sheet.Text(e.Text)
	switch entry := entry.(type) {
	case *engine.Monster:
		lookAtMonster(&sheet, entry)
	case *engine.Region:
		sheet.Text(text.Capital(routes(entry)))
		lookAtRows(&sheet, &entry.Roll, entry.Rows)
	case *game.Table:
		lookAtRows(&sheet, &entry.Roll, entry.Rows)
	case *engine.Item:
		sheet.Text(itemFacts(engine.RulesOf(c), entry))
	case *engine.Class:
		gear := text.And(text.Each(entry.Gear, func(it *engine.Item) string { return it.Name }))
		sheet.Text("Life: " + entry.Life.String() + ". " + bonuses(entry) + " Starts with: " + cmp.Or(gear, "nothing") + ".")
		sheet.Table(nil, traitRows(entry.Innate()))
	case *engine.Town:
		sheet.Text(reactions("At the gate", entry.Reactions))
	case *engine.Quest:
		var rows [][]string
		for i, step := range entry.Steps {
			rows = append(rows, []string{strconv.Itoa(i + 1), step.Text})
		}
		sheet.Table(nil, rows)
	case *game.Record:
		var rows [][]string
		for _, key := range c.Binder.Kind(e.Kind).Extra {
			if value := e.Node.Get(key); value != nil {
				rows = append(rows, []string{text.Title(key), strings.Join(text.Each(value.Each(), (*pack.Node).Word), ", ")})
			}
		}
		sheet.Table(nil, rows)
	}
	sheet.Text(provenance(e))
	return sheet
}

// provenance says where an entry comes from, and what in it is not from a book.
func provenance(e *game.Entry) string {
	line := "Source: " + e.Source() + "."
	if e.Original.Whole && e.Page > 0 {
		line += " Original: not from the book."
	}
	own := slices.DeleteFunc(slices.Clone(e.Original.Keys), func(key string) bool { return e.Node.At(key).File.Pack != e.Node.At("original").File.Pack })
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
func StatLine(m *engine.Monster) string {
	parts := []string{m.Rank.Name, "level " + m.Level.String()}
	if m.Members != nil {
		parts = append(parts, "as "+text.And(text.Each(m.Members, func(m *engine.Monster) string { return m.Name })))
	}
	for _, figure := range []struct {
		amount *dice.Expr
		words  string
	}{{&m.Count, " appear"}, {&m.Life, " life"}, {&m.Attacks, " attacks"}, {&m.Damage, " wounds a blow"}} {
		if figure.amount.String() != "1" {
			parts = append(parts, figure.amount.String()+figure.words)
		}
	}
	return strings.Join(append(parts, m.Treasure.String()), ", ") + "."
}

func lookAtMonster(sheet *game.Sheet, m *engine.Monster) {
	sheet.Text(StatLine(m))
	sheet.Text(reactions("Reactions", m.Reactions))
	if m.Text == "" {
		sheet.Table(nil, traitRows(m.Innate()))
	}
}

func reactions(lead string, rows pack.Rows[engine.ReactionUse]) string {
	if rows == nil {
		return ""
	}
	return lead + ": " + strings.Join(text.Each(rows, func(row pack.Row[engine.ReactionUse]) string {
		id, amount, _ := strings.Cut(row.Node.Str, " ")
		reaction := strings.TrimSpace(strings.ReplaceAll(id, "-", " ") + " " + amount)
		if rows.Fixed() {
			return "always " + reaction
		}
		return row.Range.String() + " " + reaction
	}), ", ") + "."
}

func lookAtRows(sheet *game.Sheet, roll *dice.Expr, rows pack.Rows[game.Ref]) {
	var lines [][]string
	for i, chance := range rows.Chances(roll) {
		name := rows[i].Result.About().Name
		if m, ok := rows[i].Result.Described.(*engine.Monster); ok {
			name += " (" + strings.ToLower(m.Rank.Name) + ", level " + m.Level.String() + ")"
		}
		lines = append(lines, []string{rows[i].Range.String(), text.Percent(chance), name})
	}
	sheet.Table([]string{roll.String(), "Chance", "Result"}, lines)
}

func itemFacts(r *engine.Rules, it *engine.Item) string {
	facts := []string{text.Capital(it.Type)}
	if it.Type == engine.WeaponKind {
		facts = append(facts, text.Count(it.Hands, "hand"), strings.Join(it.Use, " or "))
	}
	if it.Attack.Given() {
		facts = append(facts, "attack "+it.Attack.String())
	}
	if it.Defence.Given() {
		facts = append(facts, "defence "+it.Defence.String())
	}
	if it.ForSale() {
		facts = append(facts, fmt.Sprintf("%d %s", it.Price, r.Party.Money.Word()))
	}
	return strings.Join(facts, ", ") + "."
}
