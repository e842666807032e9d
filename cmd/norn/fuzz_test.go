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
	f.Add("look trolls\nroll 2d6!\norders kari throw\ntravel hel\nundo 3\nchange\nnote \x1b[2J\n\n\nwhy", uint(0))
	f.Add("meet dragon\n\n1\nauto\nset kari life 2\nrules run\nhelp map\nmap\nparty kari", uint(0))
	f.Add("why x\nchoose\nwy Ada\ndone\ndice manual\n\n3 4\nforce 6\nrename ada No\ncase", uint(1))
	f.Add("hero Ada\nsettle\nraid\ncancel\nundo\nchronicle", uint(2))
	f.Add("clan\n\n\nhire\n1\nroster\nbattle", uint(3))
	f.Fuzz(func(t *testing.T, typed string, game uint) {
		if strings.ContainsAny(typed, `/\~`) {
			t.Skip("some commands write to a path")
		}
		t.Chdir(t.TempDir())
		flags := []string{"--party warrior,wyrd", "--game 4at", "--game raids", "--game warclan"}[game%4]
		output, status := call(t, typed, strings.Fields(flags+" --seed 3")...)
		if status != 0 || strings.ContainsRune(output, '\x1b') {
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
	samples, _ := filepath.Glob("../../saves/samples/*/*.json")
	for i := range samples {
		f.Add(uint(i), uint(37*i+20), uint(i))
	}
	f.Fuzz(func(t *testing.T, which, where, what uint) {
		whole, _ := os.ReadFile(samples[which%uint(len(samples))])
		var save map[string]any
		if err := json.Unmarshal(whole, &save); err != nil {
			t.Fatal(err)
		}
		delete(save, "check")
		save["snapshot"].(map[string]any)["chronicle"] = []any{map[string]any{"kind": "note", "text": "One is enough."}}
		places := replacers(save)
		places[where%uint(len(places))](json.RawMessage(oddValues[what%uint(len(oddValues))]))
		edited, _ := json.Marshal(save)
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "a.json"), edited, 0o600); err != nil {
			t.Fatal(err)
		}
		var errors strings.Builder
		status := run([]string{"play", "a", "--saves", folder},
			strings.NewReader("party\nmap\nquests\nfallen\nchronicle\n"+strings.Repeat("\n", 12)), io.Discard, &errors)
		if status != 0 && errors.Len() == 0 || strings.Contains(errors.String(), "runtime error") {
			t.Errorf("status %d and %q, for %s", status, &errors, edited)
		}
	})
}
