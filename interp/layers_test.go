package interp_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/testkit"
)

// eachSource visits the Go files of interp/ and saves/ that are not tests.
func eachSource(t *testing.T, visit func(path string, source []byte)) {
	t.Helper()
	for _, root := range []string{".", "../saves"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") ||
				strings.Contains(path, "testkit") {
				return err
			}
			source, err := os.ReadFile(path)
			visit(path, source)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	const core = "text phrase dice pack script session game"
	const family = core + " rules state roll view facts outfit worth engine"
	allowed := map[string]string{
		"phrase":   "text content",
		"dice":     "text phrase",
		"script":   "text",
		"pack":     "text dice",
		"session":  "text phrase dice",
		"game":     "text phrase dice pack script session",
		"rules":    core,
		"state":    core + " rules",
		"roll":     core + " rules state",
		"view":     core + " rules state roll",
		"facts":    core + " rules state roll",
		"outfit":   core + " rules state roll facts",
		"worth":    core + " rules state roll",
		"adviser":  family,
		"odds":     family + " adviser sheets",
		"engine":   family,
		"luaapi":   family,
		"edit":     family,
		"family":   family + " luaapi edit",
		"saves":    "session",
		"disk":     "saves",
		"sheets":   family + " adviser",
		"saga":     family + " sheets",
		"pages":    family + " sheets saga",
		"host":     family + " adviser sheets saga pages saves",
		"printer":  core,
		"repl":     core + " view sheets printer host",
		"jsonl":    core + " view sheets printer host",
		"web":      family + " odds sheets saga pages host saves",
		"site":     "web workshop",
		"worker":   "",
		"workshop": family + " packs sim importer book sheets pages web",
		"packs":    "text pack game family content scripts",
		"manual":   family,
		"importer": family + " tables",
		"tables":   "text dice",
		"cases":    family + " sheets",
		"sim":      family + " adviser sheets",
		"book":     family + " sheets pages",
	}
	// What a page runs has no terminal and no disk.
	portable := strings.Fields(family + " luaapi edit family saves adviser odds sheets saga pages host jsonl web")
	eachSource(t, func(path string, source []byte) {
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if strings.HasPrefix(imported, "norn/") &&
				!slices.Contains(strings.Fields(allowed[file.Name.Name]), filepath.Base(imported)) {
				t.Errorf("%s imports %s", path, imported)
			}
			if slices.Contains(portable, file.Name.Name) &&
				slices.Contains(strings.Fields("os syscall time liner ansi term flock"), filepath.Base(imported)) {
				t.Errorf("%s imports %s, and so is not the same everywhere", path, imported)
			}
		}
	})
}

func TestTheCodeHasNoGamesWords(t *testing.T) {
	words := strings.Fields("fame valhalla sagas ode obol obols odyssey mortal legend titan bandit ragnarok midgard " +
		"hacksilver godspark glory")
	for _, id := range []string{"4ar", "4at", "4ad"} {
		r := rules.Of(testkit.Bundled(t, id))
		words = slices.Concat(words, r.Classes.IDs(), r.Monsters.IDs(), r.Regions.IDs(), r.Towns.IDs(), r.Quests.IDs(),
			r.Phases.IDs(), r.Ranks.IDs())
		for _, names := range r.Names.All {
			words = append(words, text.Each(names.List, text.Fold)...)
		}
	}
	var ids []string
	// Any id of several words is a game's own, whatever its kind.
	for _, id := range testkit.Games() {
		for _, entry := range testkit.Bundled(t, id).Entries() {
			e := entry.Heading()
			if e.Pack.ID == id && strings.Contains(e.ID, "-") && e.Kind != "topic" && e.Kind != "ruling" {
				ids = append(ids, e.ID)
			}
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		return word == "monster" || strings.HasPrefix(word, "the-")
	})
	camel := regexp.MustCompile(`([a-z])([A-Z])`)
	eachSource(t, func(path string, source []byte) {
		code := "-" + text.Fold(camel.ReplaceAllString(string(source), "$1 $2")) + "-"
		for _, id := range ids {
			if strings.Contains(string(source), id) {
				t.Errorf("%s has the id %q", path, id)
			}
		}
		for _, word := range words {
			if strings.Contains(code, "-"+word+"-") {
				t.Errorf("%s has the word %q", path, word)
			}
		}
	})
}

// A field with no key would be left out of an event's JSON.
func TestEveryFieldOfAFactHasItsKey(t *testing.T) {
	structs, isFact := map[string]*ast.StructType{}, map[string]bool{}
	eachSource(t, func(path string, source []byte) {
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, is := node.(*ast.TypeSpec); is {
				structs[file.Name.Name+"."+spec.Name.Name], _ = spec.Type.(*ast.StructType)
			}
			if f, is := node.(*ast.FuncDecl); is && f.Name.Name == "Kind" && f.Recv != nil {
				isFact[file.Name.Name+"."+types.ExprString(f.Recv.List[0].Type)] = true
			}
		}
	})
	delete(isFact, "roll.Test") // sheets.Data writes its keys by hand.
	if len(isFact) < 50 {
		t.Fatalf("only %d facts were found", len(isFact))
	}
	for name := range isFact {
		if structs[name] == nil {
			continue
		}
		for _, field := range structs[name].Fields.List {
			if len(field.Names) > 0 && field.Names[0].IsExported() && (field.Tag == nil || len(field.Names) > 1) {
				t.Errorf("%s.%s needs a json tag of its own", name, field.Names[0])
			}
		}
	}
}
