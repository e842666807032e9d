// Package disk keeps saves in a folder, and writes files so that none is ever lost or
// left half written.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"norn/saves"
)

// A Folder holds saves. The save NAME is the file NAME.json.
type Folder string

const extension = ".json"

// DefaultFolder returns the folder for saves in the user's data folder.
func DefaultFolder() Folder { return Folder(filepath.Join(xdg.DataHome, "norn", "saves")) }

// CheckName says why a name will not do. One that passes stays in its folder on
// every system.
func CheckName(name string) error {
	odd := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	if name == "" || len(name) > 100 || name[0] == '.' || strings.ContainsFunc(name, odd) || !filepath.IsLocal(name) {
		return fmt.Errorf(
			"%q cannot name a save; use up to 100 letters, digits, spaces and hyphens, and --saves for the folder",
			name)
	}
	return nil
}

// NameOf returns the name of a save that may have been typed as its file's.
func NameOf(typed string) string { return strings.TrimSuffix(typed, extension) }

// Path returns the file of a save.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name+extension) }

// Has reports whether a save, or its backup, exists.
func (f Folder) Has(name string) bool {
	return exists(f.Path(name)) || exists(f.Path(name)+backupSuffix)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// A Listing is one save in a folder. Either Save or Err is set.
type Listing struct {
	Name   string
	Played time.Time
	Save   *saves.Save
	Err    error
}

// List returns the saves, last played first.
func (f Folder) List() ([]Listing, error) {
	files, err := os.ReadDir(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var list []Listing
	for _, file := range files {
		name, isSave := strings.CutSuffix(file.Name(), extension)
		if stem, isBackup := strings.CutSuffix(file.Name(), extension+backupSuffix); isBackup && !exists(f.Path(stem)) {
			name, isSave = stem, true
		}
		if info, err := file.Info(); isSave && err == nil && !file.IsDir() {
			if save, _, err := readOrBackup(f.Path(name)); !errors.Is(err, saves.ErrNotASave) {
				list = append(list, Listing{name, info.ModTime(), save, err})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Listing) int { return b.Played.Compare(a.Played) })
	return list, nil
}

// Peek reads a save without taking it, even while it is being played.
func (f Folder) Peek(name string) (*saves.Save, error) {
	save, _, err := readOrBackup(f.Path(name))
	if err != nil {
		return nil, fmt.Errorf("%s:1: this save cannot be read: %w", f.Path(name), err)
	}
	return save, nil
}

// Copy copies a save to a name that is still free.
func (f Folder) Copy(from, to string) error {
	save, err := f.Peek(from)
	if err != nil {
		return err
	}
	slot, err := f.Create(to)
	if err != nil {
		return err
	}
	defer slot.Close()
	return slot.Write(save)
}

// Delete removes a save and its backup, unless it is being played.
func (f Folder) Delete(name string) error {
	slot, err := f.Open(name)
	if err != nil {
		return err
	}
	defer slot.Close()
	if _, _, err := readOrBackup(slot.path); errors.Is(err, saves.ErrNotASave) {
		return fmt.Errorf("%s:1: this file is left alone, since %w", slot.path, err)
	}
	for _, path := range []string{slot.path + backupSuffix, slot.path} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// readOrBackup reads a save. If that is damaged or missing, it reads the backup, and
// says what the damage is.
func readOrBackup(path string) (save *saves.Save, damage, err error) {
	save, damage = read(path)
	if damage == nil {
		return save, nil, nil
	}
	if errors.Is(damage, saves.ErrNewer) || errors.Is(damage, fs.ErrPermission) || errors.Is(damage, errUnfit) {
		return nil, nil, damage
	}
	if save, err = read(path + backupSuffix); err != nil {
		return nil, nil, fmt.Errorf("%w; and it has no good backup", damage)
	}
	return save, damage, nil
}

var errUnfit = fmt.Errorf("the limit is an ordinary file of %d MB", saves.MaxSize>>20)

func read(path string) (*saves.Save, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if info.Size() > saves.MaxSize || !info.Mode().IsRegular() {
		return nil, errUnfit
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return saves.Decode(file)
}
