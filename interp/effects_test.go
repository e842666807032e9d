package interp_test

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/play/sheets"
)

// A new key of effects must be tried in the caves, and must have words, or players would never be told of it.
func TestEveryKeyOfEffectsIsTriedAndHasWords(t *testing.T) {
	c := testPack(t, "caves")
	wordsOf := func(e rules.Effect) string {
		event := &rules.Event{Entry: game.Entry{Name: "It"}, Effect: e}
		return fmt.Sprint(sheets.RulesOf(c.Whole(), event, true))
	}
	// These keys are read from the fields that they are resolved into.
	resolved := map[string]string{"add": "Changes", "choices": "Options"}
	for field := range reflect.TypeFor[rules.Effect]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		tried, worded := false, false
		eachEffect(c, func(e *rules.Effect) {
			if e.Keys().Get(key) == nil {
				return
			}
			without := *e
			reflect.ValueOf(&without).Elem().FieldByName(cmp.Or(resolved[key], field.Name)).SetZero()
			tried = true
			worded = worded || wordsOf(without) != wordsOf(*e)
		})
		if key != "" && !tried {
			t.Errorf("no effect in testdata/caves has the key %s", key)
		} else if key != "" && !worded {
			t.Errorf("the key %s has no words in sheets/effects.go", key)
		}
	}
}

// eachEffect visits every effect that is written in some content.
func eachEffect(c *game.Content, visit func(*rules.Effect)) {
	entries := c.Entries()
	for _, d := range rules.Of(c).Dungeons.All {
		for _, room := range d.Written {
			entries = append(entries, room)
		}
	}
	for _, entry := range entries {
		for _, owned := range rules.EffectsOf(entry) {
			owned.Effect.Walk(visit)
		}
	}
}
