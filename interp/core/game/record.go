package game

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A RecordKind is a kind of entry that a pack declares for itself.
type RecordKind struct {
	Entry
	Labels map[string]string `toml:"labels" doc:"What a player sees in place of a field's name, as { FIELD = \"Words\" }. A field whose label is empty is not shown."`
	Fields map[string]string `toml:"fields" doc:"Each field and its type: number, text, flag, dice, or a kind of entry. Add [] for a list, and ? if it may be left out."`
}

// A Record is an entry of such a kind. Scripts read its fields with game:entry.
type Record struct{ Entry }

// declareRecords declares the kinds that the packs ask for.
func (c *Content) declareRecords() {
	b := c.Binder
	for _, declared := range c.RecordKinds.All {
		if b.Kind(declared.ID) != nil || declared.ID == pack.RulesKind || declared.ID == "patch" {
			b.Addf(declared.Node.Pos, "%q is already a kind of entry; rename this one, as to \"my-%[1]s\", here, in "+
				"the headings of its entries, and wherever a field or a script names it", declared.ID)
			continue
		}
		records := pack.Declare[Record](b, declared.ID, "")
		records.InRows = pack.RareInRows
		fields := declared.Node.Get("fields")
		if fields == nil {
			continue
		}
		records.Extra = fields.Keys
		for name := range declared.Labels {
			if fields.Get(name) == nil {
				b.Addf(declared.Node.Get("labels").At(name), "there is no field %q to label%s", name,
					text.Hint(name, fields.Keys))
			}
		}
		b.Later(func() {
			for _, name := range fields.Keys {
				c.checkField(name, fields.Get(name), records.All)
			}
		})
	}
}

func (c *Content) checkField(name string, declared *pack.Node, records []*Record) {
	b := c.Binder
	kind, optional := strings.CutSuffix(declared.Str, "?")
	kind, list := strings.CutSuffix(kind, "[]")
	kind = c.Resolve(pack.RecordKind, kind, declared.File.Pack)
	simple := []string{"number", "text", "flag", "dice"}
	if !slices.Contains(simple, kind) && b.Kind(kind) == nil {
		b.Addf(declared.Pos, "%s is not a type of field%s", declared,
			text.Hint(kind, append(simple, c.RecordKinds.IDs()...)))
		return
	}
	for _, record := range records {
		value := record.Node.Get(name)
		switch {
		case value == nil && !optional:
			b.Missingf(record.Node.Pos, "%s is missing; every %s needs one", name, record.Kind)
		case value != nil && list && b.ForKey(name).Expect(value, pack.List):
			for _, item := range value.Items {
				c.checkValue(name, kind, item)
			}
		case value != nil && !list:
			c.checkValue(name, kind, value)
		}
	}
}

func (c *Content) checkValue(name, kind string, value *pack.Node) {
	switch b := c.Binder.ForKey(name); kind {
	case "number":
		b.Expect(value, pack.Integer)
	case "text":
		b.Expect(value, pack.String)
	case "flag":
		b.Expect(value, pack.Boolean)
	case "dice":
		b.Bind(value, new(dice.Expr))
	default:
		if b.Expect(value, pack.String) {
			b.Find(value, kind)
		}
	}
}
