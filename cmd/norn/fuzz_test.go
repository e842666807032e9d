package main

import (
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func FuzzTypedLines(f *testing.F) {
	f.Add("look trolls\nroll 2d6!\norders kari throw\ntravel hel\nundo 3\nchange\nnote \x1b[2J\n\n\nwhy")
	f.Add("meet dragon\n\n1\nauto\nset kari life 2\nrules run\nhelp map\nmap\nparty kari")
	f.Fuzz(func(t *testing.T, typed string) {
		if strings.ContainsAny(typed, `/\~`) {
			t.Skip("some commands write to a path")
		}
		t.Chdir(t.TempDir())
		output, status := call(t, typed, "--seed", "3", "--party", "warrior,wyrd")
		if status == exitUsage || strings.ContainsRune(output, '\x1b') {
			t.Errorf("status %d, after:\n%s", status, output)
		}
	})
}

// oddValues are put in place of one value of a save.
var oddValues = []string{`null`, `-1`, `0`, `1000000000000`, `""`, `"nope"`, `[]`, `{}`, `[null]`, `[{}]`, `true`}

// replacers lists a way to replace each value in some JSON.
func replacers(value any) (all []func(any)) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(append(all, func(v any) { value[key] = v }), replacers(value[key])...)
		}
	case []any:
		for i := range value {
			all = append(append(all, func(v any) { value[i] = v }), replacers(value[i])...)
		}
	}
	return all
}

func FuzzASaveEditedByHand(f *testing.F) {
	folder := f.TempDir()
	run([]string{"play", "a", "--seed", "3", "--party", "warrior,wyrd", "--saves", folder}, strings.NewReader("\n\n"), io.Discard, io.Discard)
	whole, err := os.ReadFile(filepath.Join(folder, "a.json"))
	if err != nil {
		f.Fatal(err)
	}
	for i := range oddValues {
		f.Add(uint(7*i+20), uint(i))
	}
	f.Add(uint(303), uint(7)) // A hero with no id.
	f.Fuzz(func(t *testing.T, where, what uint) {
		var save map[string]any
		if err := json.Unmarshal(whole, &save); err != nil {
			t.Fatal(err)
		}
		delete(save, "check")
		places := replacers(save)
		places[where%uint(len(places))](json.RawMessage(oddValues[what%uint(len(oddValues))]))
		edited, _ := json.Marshal(save)
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "a.json"), edited, 0o600); err != nil {
			t.Fatal(err)
		}
		var errors strings.Builder
		status := run([]string{"play", "a", "--saves", folder}, strings.NewReader("party\nmap\n"+strings.Repeat("\n", 12)), io.Discard, &errors)
		if status != 0 && errors.Len() == 0 || strings.Contains(errors.String(), "runtime error") {
			t.Errorf("status %d and %q, for %s", status, &errors, edited)
		}
	})
}
