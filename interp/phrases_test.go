package interp_test

import (
	"bytes"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"norn/content"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/play/host"
	"norn/interp/play/odds"
	"norn/interp/play/pages"
	"norn/interp/play/printer"
	"norn/interp/play/repl"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
	"norn/saves"
	"norn/scripts"
)

// eachSourceFile visits the program's own files that have some extension, with or without an x, but not its tests.
func eachSourceFile(t *testing.T, extension string, visit func(path string)) {
	t.Helper()
	err := filepath.WalkDir("..", func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.Name() == "node_modules" {
			return fs.SkipDir
		} else if strings.TrimSuffix(filepath.Ext(path), "x") == extension && !strings.HasSuffix(path, "_test.go") {
			visit(path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(e ast.Expr) string {
	if basic, is := e.(*ast.BasicLit); is && basic.Kind == token.STRING {
		unquoted, _ := strconv.Unquote(basic.Value)
		return unquoted
	}
	return ""
}

func calleeOf(call *ast.CallExpr) string {
	switch callee := call.Fun.(type) {
	case *ast.Ident:
		return callee.Name
	case *ast.SelectorExpr:
		if from, is := callee.X.(*ast.Ident); is && from.Name == "phrase" {
			return "phrase." + callee.Sel.Name
		}
		return callee.Sel.Name
	}
	return ""
}

// phraseIn returns the id of the phrase that a call says, and the slots that it fills, if they are all written out.
func phraseIn(call *ast.CallExpr) (id string, slots []string) {
	at, says := map[string]int{"Say": 0, "phrase.New": 0, "Notice": 0, "sayIf": 1}[calleeOf(call)]
	if !says || len(call.Args) <= at {
		return "", nil
	}
	slots = []string{}
	for _, arg := range call.Args[at+1:] {
		switch slot, is := arg.(*ast.CallExpr); {
		case is && calleeOf(slot) == "phrase.Typed":
			slots = append(slots, "typed")
		case is && slices.Contains([]string{"with", "phrase.With"}, calleeOf(slot)):
			slots = append(slots, literal(slot.Args[0]))
		default:
			return literal(call.Args[at]), nil
		}
	}
	return literal(call.Args[at]), slots
}

func TestEveryPhraseIsUsedWithItsSlots(t *testing.T) {
	quoted := map[string]bool{}
	eachSourceFile(t, ".go", func(path string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if e, is := node.(ast.Expr); is {
				quoted[literal(e)] = true
			}
			call, is := node.(*ast.CallExpr)
			if !is {
				continue
			}
			id, filled := phraseIn(call)
			if source := phrase.SourceOf(id); id != "" && source == nil {
				t.Errorf("%s says %q, which is no phrase", path, id)
			} else if source != nil && filled != nil &&
				!slices.Equal(slices.Sorted(slices.Values(filled)), slices.Sorted(slices.Values(source.Slots()))) {
				t.Errorf("%s fills %v of %s, which has %v", path, filled, id, source.Slots())
			}
		}
	})
	eachSourceFile(t, ".ts", func(path string) {
		if written, _ := os.ReadFile(path); filepath.Base(path) != "protocol.ts" {
			for piece := range strings.SplitSeq(string(written), `"`) {
				quoted[piece] = true
			}
		}
	})
	for _, source := range phrase.Sources() {
		used := quoted[source.ID]
		for i, letter := range source.ID { // An id may be put together from a beginning and an end.
			used = used || letter == '_' && (quoted[source.ID[:i+1]] || quoted[source.ID[:i]] && quoted[source.ID[i:]])
		}
		if !used {
			t.Errorf("nothing says the phrase %s", source.ID)
		}
	}
}

var (
	// keptInAPhrase matches what a translation leaves alone: the names of slots, and commands.
	keptInAPhrase = regexp.MustCompile("\\{\\w+|`[^`]*`|[a-zA-Z]")
	englishWord   = regexp.MustCompile(`\p{Latin}{2,}`)
	englishWords  = regexp.MustCompile(`\p{Latin}[\p{Latin}' -]*`)
	// toBeTyped matches commands, their placeholders, prompts, and the values of standing orders.
	toBeTyped = regexp.MustCompile("`[^`]*`|\\b[A-Z]{3,}\\b|(?m)^[a-z-]+> |" +
		"help author|sturdiest|in-order|matters|\\bdraw\\b")
)

// inMadeUpLanguage loads a game with every phrase but one written in Cyrillic letters.
func inMadeUpLanguage(t *testing.T, id, but string) *game.Content {
	t.Helper()
	file := "[patch.rules.phrases]\n"
	for _, source := range phrase.Sources() {
		foreign := keptInAPhrase.ReplaceAllStringFunc(source.Text, func(piece string) string {
			if len(piece) > 1 || source.ID == but {
				return piece
			}
			return string(rune(piece[0]) - 'A' + 'А')
		})
		file += source.ID + " = " + pack.Quote(foreign) + "\n"
	}
	manifest := fmt.Sprintf("id = 'brew'\nname = 'Язык'\nformat = 1\nlanguage = 'bg'\nextends = [%q]", id)
	return testkit.Homebrew(t, map[string]string{"pack.toml": manifest, "phrases.toml": file})
}

// A wanderer types at random: the numbers of options, advice, commands that show things, and mistakes.
type wanderer struct {
	*rand.Rand
	left int
	// lines is what it types now and then.
	lines []string
	// typable collects every word that Tab has offered.
	typable map[string]bool
}

func (w *wanderer) ReadLine(_ string, complete func(string) []string) (string, error) {
	for _, first := range complete("") {
		for _, line := range append(complete(strings.TrimSpace(first)+" "), first) {
			for _, word := range englishWord.FindAllString(line, -1) {
				w.typable[word] = true
			}
		}
	}
	w.left--
	switch roll := w.IntN(10); {
	case w.left < 0:
		return "", io.EOF
	case roll < 3:
		return w.lines[w.left%len(w.lines)], nil
	case roll < 5:
		return strconv.Itoa(1 + w.IntN(6)), nil
	case roll < 8:
		return host.TakeAdvice, nil
	}
	return "", nil
}

type nowhere struct{}

func (nowhere) Place() string                                  { return "" }
func (nowhere) Write(*saves.Save) error                        { return nil }
func (nowhere) Move(string, bool, *saves.Save) (string, error) { return "", nil }
func (nowhere) Export(string, string, bool) (string, error)    { return "", nil }

// firstFigures weighs odds no further than it takes to see their words.
func firstFigures(g *game.Game, q *session.Question, _ func(game.Sheet)) (game.Sheet, error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	return odds.Weigh(ctx, g, q, func(game.Sheet) { stop() })
}

// strayEnglish plays a game, and returns the English that it shows which is neither its packs' own, nor an id, a name
// or a command.
func strayEnglish(t *testing.T, c *game.Content) []string {
	t.Helper()
	var out bytes.Buffer
	lines := strings.Split("help|party|map|quests|stats|fallen|orders|why|odds|rules|look|view|menu|undo|change|щщ|"+
		"chronicle|buy|advice|pace|roll 2d6|rules figures|note щ|look щщ|dice щ", "|")
	player := &wanderer{rand.New(rand.NewPCG(1, 2)), 700, lines, map[string]bool{}}
	s := &host.Sitting{
		Console: &host.Console{Input: player, Screen: repl.NewScreen(&out, printer.Style{Plain: true}), Person: true},
		Store:   nowhere{}, Setup: saves.Setup{Seed: 4, Advice: host.AdviceShow}, Odds: firstFigures,
	}
	if err := s.Begin(c, nil); err != nil {
		t.Fatal(err)
	}
	for _, entry := range c.Entries() {
		printer.New(&out, printer.Style{Plain: true}).Sheet(sheets.Look(c.Whole(), entry))
		for _, word := range englishWord.FindAllString(entry.About().ID, -1) {
			player.typable[word] = true
		}
	}
	if g := engine.Of(s.Game()); g != nil {
		for _, h := range slices.Concat(g.State.Party, g.State.Fallen) {
			player.typable[strings.ToLower(h.Name)] = true
		}
	}
	saga, err := pages.Chronicle(s.Game(), ".md")
	if err != nil {
		t.Fatal(err)
	}
	own, stray := ownWords(c), map[string]bool{}
	for _, line := range lines {
		for word := range strings.FieldsSeq(line) {
			player.typable[word] = true
		}
	}
	for _, run := range englishWords.FindAllString(strings.ToLower(toBeTyped.ReplaceAllString(out.String()+saga,
		".")), -1) {
		var row []string // It holds the last few words since a name, an id or a command.
		for _, word := range englishWord.FindAllString(run, -1) {
			row = append(row[max(len(row)-2, 0):], word)
			if player.typable[word] || own[`"`+word] {
				row = nil
			} else if together := strings.Join(row, " "); !own[together] {
				stray[together+" (in: "+strings.TrimSpace(run)+")"] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(stray))
}

// ownWords returns each row of up to three words that some packs' files have. A word at which a script may join
// its sentences together is also there after a quotation mark.
func ownWords(c *game.Content) map[string]bool {
	own := map[string]bool{}
	comment, alone := regexp.MustCompile(`(?m)^\s*(#|--).*`), regexp.MustCompile(`" ?\p{Latin}+ ?"`)
	joined := regexp.MustCompile(`\p{Latin}+[ ,:]*(" \.\.|%[sd])|(\.\. "|%[sd])[ ,:]*\p{Latin}+`)
	for _, p := range c.Packs {
		for files, pattern := range map[fs.FS]string{content.Files: "/*.toml", scripts.Files: "/*.lua"} {
			names, _ := fs.Glob(files, p.ID+pattern)
			for _, name := range names {
				file, _ := fs.ReadFile(files, name)
				written := strings.ToLower(comment.ReplaceAllString(string(file), ""))
				words := englishWord.FindAllString(written, -1)
				for i := range words {
					for length := 1; length <= min(3, i+1); length++ {
						own[strings.Join(words[i+1-length:i+1], " ")] = true
					}
				}
				for _, piece := range joined.FindAllString(written, -1) {
					for _, word := range englishWord.FindAllString(piece, -1) {
						own[`"`+word] = true
					}
				}
				for _, word := range alone.FindAllString(written, -1) {
					own[`"`+strings.Trim(word, `" `)] = true
				}
			}
		}
	}
	return own
}

func TestEachGameInAMadeUpLanguage(t *testing.T) {
	for _, id := range testkit.Games() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if stray := strayEnglish(t, inMadeUpLanguage(t, id, "")); stray != nil {
				t.Errorf("this English is not from a phrase: %q", stray)
			}
		})
	}
	t.Run("one phrase that is left in English is noticed", func(t *testing.T) {
		t.Parallel()
		if stray := strayEnglish(t, inMadeUpLanguage(t, "4ar", "odds_method")); stray == nil {
			t.Error("it was not")
		}
	})
}
