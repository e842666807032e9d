package disk

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"norn/saves"
)

// A Keeper is the store of one sitting: a slot, and the folder that it is in.
type Keeper struct {
	Folder Folder
	Slot   *Slot
}

// Place returns the save's file.
func (k *Keeper) Place() string { return k.Slot.Path() }

// Write writes the save.
func (k *Keeper) Write(save *saves.Save) error { return k.Slot.Write(save) }

// Move writes a save under a typed name, and keeps the game there from now on. It returns that
// name, or "" if it is the old one. Only a whole path leaves the folder, unless anywhere is set.
func (k *Keeper) Move(typed string, anywhere bool, save *saves.Save) (name string, err error) {
	moved := *k
	name = NameOf(typed)
	if name == "" || name == k.Slot.Name {
		name = ""
	} else {
		if dir, base := filepath.Split(name); dir != "" && (filepath.IsAbs(name) || anywhere) {
			moved.Folder = Folder(filepath.Clean(dir))
			name = base
		}
		if moved.Slot, err = moved.Folder.Create(name); err != nil {
			return "", err
		}
	}
	unused := moved.Slot
	if err = moved.Write(save); err != nil {
		err = fmt.Errorf("the game could not be saved: %w", err)
	} else {
		unused, *k = k.Slot, moved
	}
	if unused != k.Slot {
		unused.Close()
	}
	return name, err
}

// Export writes a new file. With numbered, it is the first of NAME.EXT, NAME-2.EXT, … that is free.
func (*Keeper) Export(name, content string, numbered bool) (string, error) {
	extension := filepath.Ext(name)
	for n, path := 2, name; ; n++ {
		if err := WriteNew(path, content); !numbered || !errors.Is(err, TakenError{path}) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
}
