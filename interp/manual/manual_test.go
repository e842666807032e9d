package manual_test

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"norn/interp/cases"
	"norn/interp/game"
	"norn/interp/manual"
	"norn/interp/pages"
	"norn/interp/sheets"
	"norn/interp/testkit"
)

var update = flag.Bool("update", false, "rewrite the generated docs")

func rulings(c *game.Content) string {
	sheet := sheets.Rulings(c)
	intro := game.Block{Text: "What Norn does where the book is silent or unclear. In play, `rules R12` or `rules WORD` shows the same text. " +
		"This page is written from the pack: run `go test ./interp/manual -update` after changing that."}
	sheet.Blocks = append([]game.Block{intro}, sheet.Blocks...)
	return pages.Manual(sheet)
}

func TestGeneratedDocsAreCurrent(t *testing.T) {
	c, ragnarok := testkit.Bundled(t, "minimal"), testkit.Bundled(t, "4ar")
	schema, err := manual.Schema(c)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"reference.md":            pages.Manual(manual.Reference(c)...),
		"lua.md":                  pages.Manual(manual.Lua(c)...),
		"cases.md":                pages.Manual(manual.Cases(c, reflect.TypeFor[cases.Case](), cases.Expectations())...),
		"rulings.md":              rulings(ragnarok),
		"editor/pack.schema.json": schema,
		"editor/norn.lua":         manual.Annotations(c),
	} {
		path := filepath.Join("../../docs", name)
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if have, _ := os.ReadFile(path); string(have) != want {
			t.Errorf("docs/%s is out of date; run go test ./interp/manual -update", name)
		}
	}
}

func TestEveryKeyAndMemberIsDocumented(t *testing.T) {
	c := testkit.Bundled(t, "minimal")
	for _, kind := range c.Binder.Kinds() {
		for _, field := range c.Binder.Fields(kind.Type) {
			if field.Doc == "" {
				t.Errorf("%s.%s has no doc", kind.Name, field.Key)
			}
		}
	}
	for _, class := range game.New(c, 0, nil).API.Docs() {
		for _, member := range class.Members {
			if member.Doc == "" || !member.Method && member.Type == "" {
				t.Errorf("%s.%s lacks a doc or a type", class.Name, member.Name)
			}
		}
	}
}
