package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"norn/interp/core/session"
	"norn/saves"
)

func sample(summary string) *saves.Save {
	tape := []session.TapeItem{{Question: "map", Line: "note <b>"}, {Purpose: "table", Sides: 6, Face: 4}}
	return &saves.Save{
		Setup:    saves.Setup{Game: saves.Pack{ID: "g"}},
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

func TestADamagedSaveOpensFromItsBackup(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"cut off": func(file []byte) []byte { return file[:len(file)/2] },
		"garbled": func(file []byte) []byte { return bytes.Replace(file, []byte(`"life":7`), []byte(`"life":8`), 1) },
	} {
		folder := Folder(t.TempDir())
		slot := must(folder.Open("a"))
		if err := errors.Join(slot.Write(sample("old")), slot.Write(sample("new"))); err != nil {
			t.Fatal(err)
		}
		damaged := damage(must(os.ReadFile(slot.Path())))
		must(0, os.WriteFile(slot.Path(), damaged, 0o600))
		save, notice, err := slot.Read()
		if err != nil || save.Summary != "old" || !strings.Contains(notice, "a.json.damaged") ||
			!bytes.Equal(must(os.ReadFile(slot.Path()+".damaged")), damaged) {
			t.Errorf("%s: got %v, %q, %v", name, save, notice, err)
		}
		slot.Close()
		if list := must(folder.List()); len(list) != 1 || list[0].Save.Summary != "old" {
			t.Errorf("%s: the folder now lists %+v", name, list)
		}
	}
}

func TestASlotNeverReplacesAnotherGame(t *testing.T) {
	folder := Folder(t.TempDir())
	late := must(folder.Create("a"))
	defer late.Close()
	other := must(saves.Encode(sample("other")))
	must(0, os.WriteFile(late.Path(), other, 0o600))
	if err := late.Write(sample("late")); err == nil || !bytes.Equal(must(os.ReadFile(late.Path())), other) {
		t.Errorf("the write gave %v", err)
	}
	first := must(folder.CreateNumbered("g"))
	defer first.Close()
	second := must(folder.CreateNumbered("g"))
	defer second.Close()
	if first.Name != "g-1" || second.Name != "g-2" {
		t.Errorf("two new games are called %s and %s", first.Name, second.Name)
	}
}

func TestABackupThatCannotBeWrittenDoesNotStopTheSave(t *testing.T) {
	folder := Folder(t.TempDir())
	must(0, os.MkdirAll(folder.Path("a")+backupSuffix+"/in-the-way", 0o755))
	slot := must(folder.Open("a"))
	defer slot.Close()
	err := errors.Join(slot.Write(sample("old")), slot.Write(sample("new")))
	if err != nil || must(folder.Peek("a")).Summary != "new" {
		t.Error(err)
	}
}

func TestOtherJSONIsNeitherListedNorDeleted(t *testing.T) {
	folder := Folder(t.TempDir())
	for _, other := range []string{`{"name": "x"}`, `{"format": "esm"}`, "{ // A comment.\n}\n", `[1]`} {
		must(0, os.WriteFile(folder.Path("package"), []byte(other), 0o600))
		list := must(folder.List())
		if list != nil || !errors.Is(folder.Delete("package"), saves.ErrNotASave) || !folder.Has("package") {
			t.Errorf("with %s, the folder lists %v", other, list)
		}
	}
}

func TestASaveIsHeldByOneAtATime(t *testing.T) {
	folder := Folder(t.TempDir())
	first := must(folder.Open("a"))
	if _, err := folder.Open("a"); !errors.Is(err, errInUse) {
		t.Errorf("a second open gave %v", err)
	}
	first.Close()
	must(folder.Open("a")).Close()
}

func TestANameStaysInItsFolder(t *testing.T) {
	for _, name := range []string{"", "..", "../a", "a/b", `a\b`, "/a", ".a", "c:a", "a\x00"} {
		if CheckName(name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

// noLocks is the lock of a file system that has none.
type noLocks struct{ locker }

func (noLocks) TryLock() (bool, error) { return false, errors.New("no locks available") }

func TestAGameIsSavedWhereThereAreNoLocks(t *testing.T) {
	folder := Folder(t.TempDir())
	slot := must(folder.Open("a"))
	slot.lock = noLocks{slot.lock}
	if err := slot.Write(sample("kept")); err != nil || must(folder.Peek("a")).Summary != "kept" {
		t.Error(err)
	}
}

func TestDeletingASaveLeavesNothing(t *testing.T) {
	folder := Folder(t.TempDir())
	slot := must(folder.Open("a"))
	must(0, errors.Join(slot.Write(sample("old")), slot.Write(sample("new"))))
	slot.Close()
	must(0, folder.Delete("a"))
	if left := must(os.ReadDir(string(folder))); len(left) > 0 {
		t.Errorf("there is still %v", left)
	}
}
