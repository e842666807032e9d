package site_test

import (
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/workshop"
	"norn/interp/play/web"
	"norn/interp/play/web/site"
)

var update = flag.Bool("update", false, "write the page's protocol.ts afresh")

// A generator writes Go types as TypeScript.
type generator struct {
	named        map[reflect.Type]bool
	declarations []string
}

func (g *generator) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return g.typeOf(t.Elem())
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string" // In base 64.
		}
		return g.typeOf(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		if !g.named[t] {
			g.named[t] = true
			g.declarations = append(g.declarations, "export interface "+nameOf(t)+" {\n"+g.fields(t)+"}\n")
		}
		return nameOf(t)
	default:
		return "number"
	}
}

// nameOf avoids the names that a browser has taken.
func nameOf(t reflect.Type) string {
	if slices.Contains([]string{"Event", "Request", "File", "Image", "Option"}, t.Name()) {
		return "Game" + t.Name()
	}
	return t.Name()
}

func (g *generator) fields(t reflect.Type) (written string) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch optional := map[bool]string{true: "?"}[strings.Contains(options, "omitempty")]; {
		case field.Anonymous:
			written += g.fields(field.Type)
		case name == "-" || !field.IsExported():
		case strings.Contains(options, "string"):
			written += "  " + name + optional + ": string;\n"
		default:
			written += "  " + name + optional + ": " + g.typeOf(field.Type) + ";\n"
		}
	}
	return written
}

func TestThePageHasTheTypesOfTheProtocol(t *testing.T) {
	const path = "../page/src/protocol.ts"
	g := generator{named: map[reflect.Type]bool{}}
	for _, root := range []reflect.Type{reflect.TypeFor[site.Site](), reflect.TypeFor[web.Request](),
		reflect.TypeFor[web.Message](), reflect.TypeFor[workshop.Task](), reflect.TypeFor[workshop.Outcome]()} {
		g.typeOf(root)
	}
	ids := slices.Sorted(maps.Keys(web.WordsOf(nil).Phrases))
	want := "// Code generated from packages web and workshop by `go test ./interp/play/web/site -update`. " +
		"DO NOT EDIT.\n\n" +
		strings.Join(g.declarations, "\n") + "\nexport type PhraseID =\n  | \"" + strings.Join(ids, "\"\n  | \"") +
		"\";\n"
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v); run this test with -update", path, err)
	}
}
