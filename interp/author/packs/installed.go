package packs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// Home returns the folder of the installed packs, each of which has a folder named by its id.
func Home() string { return filepath.Join(xdg.DataHome, "norn", "packs") }

// Installed returns the installed pack with an id.
func Installed(id string) (pack.Source, bool) {
	if !text.IsID(id) {
		return pack.Source{}, false
	}
	source, err := Open(filepath.Join(Home(), id))
	return source, err == nil
}

// InstalledIDs lists them.
func InstalledIDs() (ids []string) {
	folders, _ := os.ReadDir(Home()) // With no folder, none is installed.
	for _, folder := range folders {
		if text.IsID(folder.Name()) && !folder.Type().IsRegular() {
			ids = append(ids, folder.Name())
		}
	}
	return ids
}

// Bases lists the ids of all that a pack extends, directly or not, among the bundled and the installed.
func Bases(source pack.Source) []string {
	ids := slices.Clone(source.Manifest().Extends)
	for i := 0; i < len(ids); i++ {
		base, found := Bundled().Bundled(ids[i])
		if !found {
			base, found = Installed(ids[i])
		}
		if found {
			ids = append(ids, slices.DeleteFunc(base.Manifest().Extends, func(id string) bool { return slices.Contains(ids, id) })...)
		}
	}
	return ids
}

// Install copies a pack in, in place of any with its id, if the copy passes a check. If anything
// fails, all is as it was.
func Install(source pack.Source, check func(pack.Source) error) (err error) {
	if err := os.MkdirAll(Home(), 0o755); err != nil {
		return err
	}
	// The copy lies beside the others, so that it finds those that it extends.
	copied, err := os.MkdirTemp(Home(), ".adding-")
	if err != nil {
		return err
	}
	place, old := filepath.Join(Home(), source.ID()), copied+"-old"
	defer func() { err = errors.Join(err, os.RemoveAll(copied), os.RemoveAll(old)) }()
	if err := errors.Join(copyFiles(copied, source.Files), copyFiles(filepath.Join(copied, "scripts"), source.Scripts)); err != nil {
		return err
	}
	fresh, err := Open(copied)
	if err == nil {
		err = check(fresh)
	}
	if err == nil {
		err = os.Rename(place, old)
	}
	if _, gone := errors.AsType[*os.LinkError](err); err != nil && (!gone || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	if err := os.Rename(copied, place); err != nil {
		_ = os.Rename(old, place) // There may have been none.
		return err
	}
	return nil
}

func copyFiles(to string, from fs.FS) error {
	return eachFile(from, func(name string, content []byte) error {
		local, err := filepath.Localize(name)
		if err != nil {
			return &fs.PathError{Op: "copy", Path: name, Err: err}
		}
		local = filepath.Join(to, local)
		return cmp.Or(os.MkdirAll(filepath.Dir(local), 0o755), os.WriteFile(local, content, 0o644))
	})
}

// Remove deletes an installed pack.
func Remove(id string) error { return os.RemoveAll(filepath.Join(Home(), id)) }
