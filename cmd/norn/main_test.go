package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"norn": main}) }

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// play 'LINE;LINE' ARGS... types some lines into norn.
			"play": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.WriteFile(ts.MkAbs("typed"), []byte(strings.ReplaceAll(args[0], ";", "\n")+"\n"), 0o600))
				ts.Check(ts.Exec("sh", append([]string{"-c", `norn "$@" <typed`, "sh"}, args[1:]...)...))
			},
		},
	})
}

// call runs the program in this process.
func call(t *testing.T, input string, args ...string) (output string, status int) {
	t.Helper()
	var out bytes.Buffer
	status = run(append(args, "--saves", t.TempDir()), strings.NewReader(input), &out, io.Discard)
	return out.String(), status
}

func readDoc(t *testing.T, name string) string {
	t.Helper()
	doc, err := os.ReadFile(filepath.Join("..", "..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(doc)
}

func TestExitStatuses(t *testing.T) {
	for line, want := range map[string]int{
		"--help":                         0,
		"completion bash":                0,
		"--seed 18446744073709551615":    0,
		"check ..":                       1,
		"fly":                            2,
		"--seed -1":                      2,
		"--game nope":                    2,
		"--pack nope":                    2,
		"--party wizard":                 2,
		"--party warrior:6":              2,
		"--party wy,wy,wy,wy,wy":         2,
		"--set nope=1":                   2,
		"--set share-bribes=maybe":       2,
		"--dice loaded":                  2,
		"play ../a":                      2,
		"test nope":                      2,
		"roll 2d":                        2,
		"show monster nope":              2,
		"sim":                            2,
		"sim fight nope":                 2,
		"sim fight bear --runs 0":        2,
		"sim fight bear --policy brave":  2,
		"saves delete nope":              2,
		"import nope":                    2,
		"import .":                       2,
		"test --set a=b":                 2,
		"help nope":                      2,
		"help sim nope":                  2,
		"help sim fight":                 0,
		"check --set nope=1":             2,
		"check --party nope":             2,
		"book --set nope=1":              2,
		"show --set nope=1":              2,
		"roll 2d6 --pack nope":           2,
		"roll 2d6 --game nope":           2,
		"new x --pack nope":              2,
		"check --party warrior --seed 1": 0,
		"test testdata":                  2,
	} {
		if _, got := call(t, "", strings.Fields(line)...); got != want {
			t.Errorf("norn %s exits with %d, want %d", line, got, want)
		}
	}
}

// A fullDisk takes no byte.
type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsAnError(t *testing.T) {
	table := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(table, []byte("1-3 Rain\n4-6 Sun\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"roll 2d6", "roll 2d6 --odds", "show monster", "check", "import " + table} {
		var said strings.Builder
		status := run(strings.Fields(line), nil, fullDisk{}, &said)
		if status != 1 || !strings.Contains(said.String(), "no space left") {
			t.Errorf("norn %s exits with %d, and says %q", line, status, &said)
		}
	}
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	typedLine    = regexp.MustCompile(`^[a-z]+>( .*|)$`)
	fileBlock    = regexp.MustCompile("(?s)```\\w+ title=\"(.*?)\"\n(.*?)```")
)

func TestTheDocsShowRealPlay(t *testing.T) {
	for _, name := range []string{"README.md", "docs/playing.md"} {
		var input string
		var shown []string
		for _, block := range consoleBlock.FindAllStringSubmatch(readDoc(t, name), -1) {
			for line := range strings.SplitSeq(strings.TrimRight(block[1], "\n"), "\n") {
				shown = append(shown, line)
				if typedLine.MatchString(line) {
					input += strings.TrimSpace(typedLine.FindStringSubmatch(line)[1]) + "\n"
				}
			}
		}
		rest, _ := call(t, input, "--seed", "3", "--advice", "show")
		for _, line := range shown {
			var found bool
			_, rest, found = strings.Cut(rest, "\n"+line)
			if !found {
				t.Fatalf("%s shows %q, which play does not", name, line)
			}
		}
		if len(shown) < 10 {
			t.Errorf("%s shows no play", name)
		}
	}
}

// writeExamples appends each titled code block of some text to its file in a folder.
func writeExamples(t *testing.T, doc, dir string) {
	t.Helper()
	for _, block := range fileBlock.FindAllStringSubmatch(doc, -1) {
		path := filepath.Join(dir, block[1])
		before, _ := os.ReadFile(path)
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, append(before, block[2]...), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func expect(t *testing.T, want string, args ...string) string {
	t.Helper()
	got, status := call(t, "", args...)
	if !strings.Contains(got, want) || status != 0 {
		t.Fatalf("norn %v exits with %d, and does not say %q:\n%s", args, status, want, got)
	}
	return got
}

func TestTheHomebrewTutorial(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my pack")
	expect(t, "my-pack", "new", dir)
	for section := range strings.SplitSeq(readDoc(t, "docs/homebrew.md"), "\n## ") {
		writeExamples(t, section, dir)
		expect(t, "0 faults", "check", dir)
	}
	expect(t, "0 faults, 0 warnings", "check", dir)
	expect(t, "6 passed, 0 failed", "test", dir)
	expect(t, `1-3 = "mud-trolls"`, "import", filepath.Join(dir, "pasted.txt"))
	expect(t, "Storm Hag", "book", dir)
}

func TestTheGuideToSupplements(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "crypts")
	expect(t, "crypts", "new", dir, "--game", "4ad")
	writeExamples(t, readDoc(t, "docs/supplements.md"), dir)
	expect(t, "0 faults, 0 warnings", "check", dir, "candle-vaults")
	expect(t, "3 passed, 0 failed", "test", dir)
}

func TestThePortingGuide(t *testing.T) {
	dir := t.TempDir()
	writeExamples(t, readDoc(t, "docs/porting.md"), dir)
	expect(t, "1 passed, 0 failed", "test", filepath.Join(dir, "cellar"))
	expect(t, "0 faults, 0 warnings", "check", filepath.Join(dir, "italiano"))
	patch := expect(t, "[patch.region.attika.rows]", "import", "--game", "4at", "--patch", "attika",
		filepath.Join(dir, "attika.txt"))
	if err := os.WriteFile(filepath.Join(dir, "printed", "attika.toml"), []byte(patch), 0o600); err != nil {
		t.Fatal(err)
	}
	shown := expect(t, "printed attika.toml", "show", "--pack", filepath.Join(dir, "printed"), "region", "attika")
	if regexp.MustCompile(`rows\..*\(original\)`).MatchString(shown) {
		t.Errorf("the owner's rows are still marked as original:\n%s", shown)
	}
}

func TestAWholeCampaignFitsEightyColumns(t *testing.T) {
	looks := "party\nmap\nquests\norders\nhelp\nrules combat\nlook\nwhy\nfallen\n"
	for _, id := range []string{"4ar", "4at"} {
		output, status := call(t, strings.Repeat(looks+strings.Repeat("\n", 150), 10), "--game", id, "--seed", "5")
		for line := range strings.Lines(output) {
			if ansi.StringWidth(strings.TrimRight(line, "\n")) > 80 || strings.Contains(line, "\x1b") ||
				strings.Contains(line, "%!") || status != 0 {
				t.Fatalf("%s exits with %d, and shows %q", id, status, line)
			}
		}
	}
}

func BenchmarkLaunch(b *testing.B) {
	for b.Loop() {
		run([]string{"--seed", "1", "--saves", b.TempDir()}, strings.NewReader("quit\n"), io.Discard, io.Discard)
	}
}

func TestNoCommandBreaksAtAnyPrompt(t *testing.T) {
	var typed strings.Builder
	for word := range strings.FieldsSeq("party map quests orders fallen look rules odds change why dice roll " +
		"chronicle help force trace skip state note ask set") {
		for _, rest := range []string{"", " x", " 0", " -1", " 99999999999999999999"} {
			typed.WriteString(word + rest + "\n")
		}
	}
	for flags, lead := range map[string]string{
		"--game 4ar":                  "",
		"--party wyrd":                "",
		"--party warrior":             "meet draugar\n",
		"--party skald --dice manual": "",
		"--game raids":                "",
		"--game warclan":              "clan\n",
	} {
		output, status := call(t, lead+typed.String(), strings.Fields(flags+" --seed 3 --json")...)
		prompts, lines := strings.Count(output, `{"type":"prompt"`), strings.Count(lead+typed.String(), "\n")
		if status != 0 || prompts != lines+1 {
			t.Errorf("%s: status %d, and %d prompts for %d lines", flags, status, prompts, lines)
		}
	}
}

func TestWhatAPlayerWritesStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	const name, note = "<script>*x*[a](b)\x1b[2J", "</p><script>alert(1)</script> # `c` ![i](http://e) \x1b]0;t\a\u202e"
	typed := "note " + note + "\nrename ada " +
		name + "2\nparty\nfallen\nchronicle\nchronicle a.html\nchronicle a.md\nstate\n"
	output, _ := call(t, typed, "--seed", "3", "--party", "warrior:1:Ada,wyrd:1:"+name)
	if strings.ContainsAny(output, "\x1b\a\u202e") || !strings.Contains(output, "<script>*x*[a](b)2") {
		t.Errorf("the terminal shows:\n%q", output)
	}
	for file, markup := range map[string]*regexp.Regexp{
		"a.html": regexp.MustCompile(`<script|[\x1b\a\x{202e}]`),
		"a.md":   regexp.MustCompile("<|[\x1b\a\u202e]|[^\\\\][*`\\[]|http:"),
	} {
		document, _ := os.ReadFile(file)
		if found := markup.Find(document); found != nil || bytes.Count(document, []byte("&lt;script&gt;")) < 3 {
			t.Errorf("%s has %q:\n%s", file, found, document)
		}
	}
}

func TestASuggestedCommandIsQuotedForItsShell(t *testing.T) {
	for _, test := range [][3]string{
		{"linux", `a\b`, `'a\b'`}, {"linux", "it's", `'it'\''s'`},
		{"windows", `C:\packs\mine`, `C:\packs\mine`}, {"windows", `C:\my packs`, `"C:\my packs"`},
	} {
		if got := quoteFor(test[0], test[1]); got != test[2] {
			t.Errorf("on %s, %s is quoted as %s", test[0], test[1], got)
		}
	}
}
