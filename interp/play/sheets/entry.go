package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// Look describes an entry for a player, and leaves out whatever the catalogue does not know.
func Look(c game.Catalogue, entry game.Described) game.Sheet { return readerOf(c, nil).describe(entry) }

// Look describes an entry as the function Look does, and gives a table's chances as the game now stands.
func (n Narrator) Look(entry game.Described) game.Sheet {
	r := n.reader()
	r.playing = &n
	return r.describe(entry)
}

// Page describes an entry for a book, which hides nothing. The numbers may be empty, but not nil.
func Page(c *game.Content, entry game.Described, numbers Numbers) game.Sheet {
	r, e := readerOf(c.Whole(), numbers), entry.About()
	sheet := r.describe(entry)
	if n := numbers[entry]; n > 0 {
		sheet.Title = "§" + strconv.Itoa(n) + " " + sheet.Title
	}
	for i, block := range sheet.Blocks {
		if m, is := entry.(*rules.Monster); is && block.Text == r.statLine(m) {
			sheet.Blocks[i].Kind = "stats"
		}
	}
	last := len(sheet.Blocks) - 1
	sheet.Blocks[last].Kind = "source"
	// A supplement need not say of each entry that it is its own.
	if !e.Pack.Game && e.Page == 0 && len(e.Rulings)+len(Patchers(e)) == 0 {
		sheet.Blocks = sheet.Blocks[:last]
	}
	return sheet
}

func (r reader) describe(entry game.Described) game.Sheet {
	e := entry.About()
	sheet := game.Sheet{Title: e.Name, Picture: game.PictureOf(entry)}
	sheet.Text(e.Text)
	if m, is := entry.(*rules.Monster); is {
		sheet.Text(r.statLine(m))
	}
	sheet.Text(r.particulars(entry))
	switch entry := entry.(type) {
	case *rules.Region:
		r.addResults(&sheet, &entry.Table)
	case *game.Table:
		r.addResults(&sheet, entry)
	case *rules.Quest:
		sheet.Table(nil, r.steps(entry))
	case *rules.Shape:
		drawing := strings.Split(strings.Trim(text.Plain(entry.Outline), "\n"), "\n")
		sheet.Blocks = append(sheet.Blocks, game.Block{Drawing: drawing})
	case *game.Record:
		sheet.Table(nil, r.fields(entry))
	}
	if carrier := rules.CarrierOf(entry); carrier != nil {
		sheet.Table(nil, r.innateRows(carrier))
	}
	sheet.Table(nil, r.ruleRows(r.rulesOf(entry, r.numbers != nil)))
	sheet.Text(r.provenance(e))
	return sheet
}

// fields lists the values of a record, under their labels.
func (r reader) fields(record *game.Record) (rows [][]string) {
	labels := r.content.RecordKinds.Get(record.Kind).Labels
	for _, key := range r.content.Binder.Kind(record.Kind).Extra {
		value := record.Node.Get(key)
		label, labelled := labels[key]
		if value != nil && (label != "" || !labelled) {
			label = cmp.Or(label, text.Title(strings.ReplaceAll(key, "_", "-")))
			rows = append(rows, []string{label, commas(text.Each(value.Each(), r.fieldValue)...)})
		}
	}
	return rows
}

func (r reader) fieldValue(value *pack.Node) string {
	if value.Type == pack.Boolean {
		return r.Say(either(value.Bool, "label_yes", "label_no"))
	}
	for _, kind := range r.content.RecordKinds.All {
		if named, is := r.content.Binder.Kind(kind.ID).Get(value.Str).(game.Described); is {
			return named.About().Name
		}
	}
	return value.Word()
}

// provenance says where an entry comes from, and whether any of it is not from a book.
func (r reader) provenance(e *game.Entry) string {
	partly := slices.ContainsFunc(e.Original.Keys, func(key string) bool {
		return e.Node.At(key).File.Pack == e.Node.At("original").File.Pack
	})
	c := r.clauses()
	c.add(true, "source", with("source", r.source(e)))
	c.add(e.Original.Whole && e.Page > 0, "original_whole")
	c.add(partly, "original_in_part")
	c.add(len(Patchers(e)) > 0, "changed_by", with("packs", phrase.And(Patchers(e))))
	return sentences(c.said...)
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
		for _, item := range n.Items {
			visit(item)
		}
	}
	visit(e.Node)
	return ids
}

// innateRows describes the traits that an entry has of itself.
func (r reader) innateRows(c *rules.Carrier) (rows [][]string) {
	if c.Traits == nil {
		return nil
	}
	for _, trait := range r.rules.Shown(c) {
		if r.rules.CanMeet(trait) {
			rows = append(rows, []string{trait.Name, r.gist(trait)})
		}
	}
	return rows
}

// gist describes a trait by its text, or else by its rules.
func (r reader) gist(trait *rules.Carrier) string {
	return cmp.Or(trait.Text, sentences(text.Each(r.rulesOf(trait, false), Rule.String)...))
}
