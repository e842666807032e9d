//go:build linux && !race

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const kilobyte, megabyte = 1 << 10, 1 << 20

// A trial is one call of norn, in a folder that holds the pack p.
type trial struct {
	files       map[string]string
	args, typed string
}

// run returns all that norn says, with its memory capped. The cap counts what the Go
// runtime maps and never touches, which is some 100 MB.
func (tr trial) run(t *testing.T, megabytes int) string {
	t.Helper()
	dir, files := t.TempDir(), map[string]string{"p/pack.toml": "id = \"p\"\nformat = 1\n"}
	maps.Copy(files, tr.files)
	for name, content := range files {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	script := fmt.Sprintf("ulimit -d %d; GOMAXPROCS=2 exec norn --json --saves . --seed 1 %s", megabytes*kilobyte,
		tr.args)
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(tr.typed)
	said, _ := cmd.CombinedOutput()
	return string(said)
}

func checking(file, content string) trial {
	return trial{files: map[string]string{"p/" + file: content}, args: "check p"}
}

// playing plays the event e, which has some TOML beside it and may have a script.
func playing(toml, hook string) trial {
	files := map[string]string{
		"p/a.toml":        toml + "\n[event.end]\ntext = \"All is well\"",
		"p/scripts/s.lua": "return { run = function(self) " + hook + " end }",
	}
	return trial{files, "--pack p --party warrior", "trigger e\n"}
}

func hooking(hook string) trial {
	return playing("[event.e]\nscript = \"s\"\n", hook+" game:play('end')")
}

func padded(content string, size int) string { return content + strings.Repeat(" ", size-len(content)) }

// sized returns a pack of some files and bytes, its manifest included.
func sized(count, size int) map[string]string {
	files := map[string]string{
		"p/pack.toml": padded("id = \"p\"\nformat = 1\n", 100), "p/0.png": strings.Repeat("x", size-100),
	}
	for i := range count - 2 {
		files[fmt.Sprint("p/", i, ".toml")] = ""
	}
	return files
}

func zipped(files map[string]string) map[string]string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, content := range files {
		file, _ := w.Create(name)
		_, _ = file.Write([]byte(content))
	}
	_ = w.Close()
	return map[string]string{"p.zip": archive.String()}
}

// monsters returns a file of ordinary entries, of some size.
func monsters(size int) string {
	var toml strings.Builder
	for i := 0; toml.Len() < size-200; i++ {
		fmt.Fprintf(&toml, "[monster.m%d]\ntext = %q\nlevel = 3\nreactions = \"fight\"\n", i,
			strings.Repeat("Word ", 20))
	}
	return padded(toml.String(), size)
}

func chain(events int) string {
	toml := "[event.e]\nthen = \"e3\"\n"
	for i := 3; i < events; i++ {
		toml += fmt.Sprintf("[event.e%d]\nthen = \"e%d\"\n", i, i+1)
	}
	return toml + fmt.Sprintf("[event.e%d]\nthen = \"end\"\n", events)
}

func savedGame(size int) trial {
	save := `{"format":1,"game":{"id":"raids"},"seed":"1","snapshot":{"begun":true,"chronicle":[{"kind":"note",` +
		`"text":"%s"}]}}`
	save = fmt.Sprintf(save, strings.Repeat("x", size-kilobyte))
	return trial{files: map[string]string{"a.json": padded(save, size)}, args: "play a"}
}

// Each limit is tried at its value, which must work, and one past it, which must be
// refused by name.
func TestEveryLimitFromBothSides(t *testing.T) {
	const loads, plays = `"ok":true`, "All is well"
	for _, tt := range []struct {
		name, works, refusal string
		limit, megabytes     int
		try                  func(n int) trial
	}{
		{
			"TOML size", loads, "the limit is 4 MB", 4 * megabyte, 512, func(n int) trial {
				return checking("a.toml", monsters(n))
			},
		},
		{"TOML depth", loads, "the limit is 32 levels", 32, 384, func(n int) trial {
			return checking("a.toml", "event.e.params"+strings.Repeat(".a", n-3)+" = 1")
		}},
		{"values", loads, "the limit is 300,000", 300_000, 512, func(n int) trial {
			return checking("a.toml", "event.e.params.a = ["+strings.Repeat("1,", n-4)+"]")
		}},
		{"rows", loads, "the limit is 1000", 1000, 384, func(n int) trial {
			rows := "[table.t]\nroll = \"1d1000\"\nmodified = true\n[table.t.rows]\n"
			for i := range n {
				rows += fmt.Sprintln(i+1, `= "bear"`)
			}
			return checking("a.toml", rows)
		}},
		{
			"Lua size", loads, "the limit is 64 KB", 64 * kilobyte, 384, func(n int) trial {
				return checking("scripts/s.lua", padded("return {}", n))
			},
		},
		{
			"files", loads, "the limit is 5000", 5000, 384, func(n int) trial {
				return trial{files: sized(n, 1000), args: "check p"}
			},
		},
		{
			"pack size", loads, "the limit is 64 MB", 64 * megabyte, 384, func(n int) trial {
				return trial{files: zipped(sized(2, n)), args: "check p.zip"}
			},
		},
		{
			"dice", `"total"`, "the limit is 1000 dice", 1000, 384, func(n int) trial {
				return trial{args: fmt.Sprintf("roll %dd1000", n)}
			},
		},
		{
			"sides", `"total"`, "1000", 1000, 384, func(n int) trial {
				return trial{args: fmt.Sprintf("roll 999d%d", n)}
			},
		},
		{"foes", "×1000", "the limit is 1000", 1000, 384, func(n int) trial {
			return playing(fmt.Sprintf("[event.e]\nthen = \"m\"\n[monster.m]\nlike = \"draugar\"\ncount = %d", n), "")
		}},
		{"summoned foes", plays, "the limit is 1000", 1000, 384, func(n int) trial {
			tr := playing("[event.e]\nthen = \"m\"\n[monster.m]\nlike = \"draugar\"\ncount = 1\nscript = \"m\"", "")
			tr.files["p/scripts/m.lua"] = fmt.Sprintf(
				"return { encounter_start = function(_, e) e:summon('wolves', %d) game:say('%s') end }", n-1, plays)
			return tr
		}},
		{
			"events in events", plays, "the limit is 32 deep", 32, 384, func(n int) trial {
				return playing(chain(n), "")
			},
		},
		{"hooks in hooks", plays, "the limit is 32 deep", 32, 384, func(n int) trial {
			return playing("[event.e]\nscript = \"s\"",
				fmt.Sprintf("self.store.n = (self.store.n or 1) + 1 game:play(self.store.n < %d and 'e' or 'end')", n))
		}},
		{"values taken by like", loads, "the limit is 2,000,000", 1, 512, func(n int) trial {
			toml := "[event.e]\nparams.a = [" + strings.Repeat("1,", 9000) + "]\n"
			for i := range 200 * n {
				toml += fmt.Sprintf("[event.e%d]\nlike = \"e\"\n", i)
			}
			return checking("a.toml", toml)
		}},
		{"options", `"id":"o5000"`, "the limit is 5000", 5000, 384, func(n int) trial {
			return hooking(fmt.Sprintf("local all = {} for i = 1, %d do all[i] = 'o' .. i end game:ask({ id = 'a', "+
				"text = 'Which?', options = all })", n))
		}},
		{"Lua calls", plays, "256", 1, 384, func(n int) trial {
			return hooking(fmt.Sprintf("local function f(n) return n > 0 and 1 + f(n - 1) or 0 end f(%d * 200)", n))
		}},
		{"typed line", "Noted", "the limit is 4 KB", 4 * kilobyte, 384, func(n int) trial {
			return trial{args: "--game raids", typed: "note " + strings.Repeat("x", n-5) + "\n"}
		}},
		{"save", `"type":"prompt"`, "64 MB", 64 * megabyte, 1024, savedGame},
		{
			"a hook's steps", plays, "ran too long", 1, 384, func(n int) trial {
				return hooking(fmt.Sprintf("for _ = 1, 10^(%d * 5) do end", n))
			},
		},
		{"a hook's memory", plays, "the limit is", 1, 384, func(n int) trial {
			return hooking(fmt.Sprintf("local all = {} for i = 1, 100^%d do all[i] = {} all[i][16000] = 1 end", n))
		}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			if said := tt.try(tt.limit).run(t, tt.megabytes); !strings.Contains(said, tt.works) ||
				strings.Contains(said, "fatal error") {
				t.Errorf("at the limit: %s", said)
			}
			if said := tt.try(tt.limit+1).run(t, tt.megabytes); strings.Contains(said, tt.works) ||
				!strings.Contains(said, tt.refusal) {
				t.Errorf("past the limit: %s", said)
			}
		})
	}
}
