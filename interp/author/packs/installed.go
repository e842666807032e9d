package packs

import (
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
		base, found := Installed(ids[i])
		if !found || Bundled().Reserves(ids[i]) {
			base, found = Bundled().Bundled(ids[i])
		}
		if found {
			ids = append(ids, slices.DeleteFunc(base.Manifest().Extends, func(id string) bool {
				return slices.Contains(ids, id)
			})...)
		}
	}
	return ids
}
