package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"norn/interp/core/session"
)

func sample(summary string) *Save {
	tape := []session.TapeItem{{Question: "map", Line: "note <b>"}, {Purpose: "table", Sides: 6, Face: 4}}
	return &Save{
		Setup:    Setup{Game: Pack{ID: "g"}},
		Summary:  summary,
		Position: session.Position{Snapshot: json.RawMessage(`{"life":7}`), Tape: tape},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnyChangedByteIsNoticed(t *testing.T) {
	file := must(Encode(sample("one")))
	for i := range bytes.LastIndex(file, []byte(checkKey)) {
		damaged := bytes.Clone(file)
		damaged[i] ^= 4
		if _, err := Decode(damaged); err == nil {
			t.Errorf("this was read as whole: %s", damaged)
		}
	}
}

func FuzzDecode(f *testing.F) {
	file := must(Encode(sample("one")))
	f.Add(file)
	f.Add(append(bytes.Clone(file[:bytes.LastIndex(file, []byte(checkKey))]), '}'))
	f.Fuzz(func(t *testing.T, file []byte) {
		save, err := Decode(file)
		if err != nil {
			return
		}
		if _, err := Decode(must(Encode(save))); err != nil {
			t.Errorf("what was read cannot be read again once it is written: %v", err)
		}
	})
}

func TestFormats(t *testing.T) {
	file := must(Encode(sample("one")))
	if _, err := Decode(bytes.Replace(file, []byte(`"format":3`), []byte(`"format":4`), 1)); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer save gave %v", err)
	}
	step := func(save map[string]json.RawMessage) error {
		save["summary"] = json.RawMessage(`"two"`)
		return nil
	}
	if save := must(decode(file, append(migrations(), step))); save.Summary != "two" || len(save.Tape) != 2 {
		t.Errorf("migrated to %+v", save)
	}
	if len(migrations()) != Format-1 {
		t.Errorf("format %d needs %d migrations", Format, Format-1)
	}
}
