package packs

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"norn/interp/core/pack"
)

const (
	// receiptName is the file in an installed pack that has the checksum of each file as it was installed.
	receiptName = ".installed.json"
	// These begin the names of a copy that is being checked, and of an installed pack that is on its way out.
	addingPrefix, leavingPrefix = ".adding-", ".leaving-"
)

// Edits is the files of an installed pack that were changed or added after it was installed. When such a pack is
// replaced or removed, all of it is kept in another folder.
type Edits struct {
	Files  []string
	KeptIn string
}

// Install copies a pack in, in place of any with its id, if the copy passes a check. If it fails or is interrupted,
// the old pack stays installed.
func Install(source pack.Source, check func(pack.Source) error) (Edits, error) {
	unlock, err := lockHome()
	if err != nil {
		return Edits{}, err
	}
	defer unlock()
	// The copy lies beside the others, so that it finds those that it extends.
	copied, err := os.MkdirTemp(Home(), addingPrefix)
	if err != nil {
		return Edits{}, err
	}
	defer discard(copied)
	if err := copyChecked(copied, source, check); err != nil {
		return Edits{}, err
	}
	place := filepath.Join(Home(), source.ID())
	leaving := filepath.Join(Home(), leavingPrefix+source.ID())
	if _, err := os.Lstat(place); err != nil {
		return Edits{}, robustio.Rename(copied, place)
	}
	if err := robustio.Rename(place, leaving); err != nil {
		return Edits{}, err
	}
	if err := robustio.Rename(copied, place); err != nil {
		return Edits{}, errors.Join(err, robustio.Rename(leaving, place))
	}
	edits, _ := retire(leaving, source.ID()) // The new pack is installed, and Recover will try again.
	return edits, nil
}

// Remove uninstalls a pack.
func Remove(id string) (Edits, error) {
	unlock, err := lockHome()
	if err != nil {
		return Edits{}, err
	}
	defer unlock()
	return retire(filepath.Join(Home(), id), id)
}

// Recover puts back an installed pack whose replacement was cut short. It must come before any pack is looked for.
func Recover() {
	if len(leftovers(leavingPrefix)) == 0 {
		return
	}
	if unlock, err := lockHome(); err == nil {
		unlock()
	}
}

// lockHome waits until no other process is installing, and then tidies up after any that was interrupted.
func lockHome() (unlock func(), err error) {
	if err := os.MkdirAll(Home(), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(Home(), ".lock"))
	_ = lock.Lock() // Some file systems have no locks.
	for _, name := range leftovers(addingPrefix) {
		discard(filepath.Join(Home(), name))
	}
	for _, name := range leftovers(leavingPrefix) {
		id := strings.TrimPrefix(name, leavingPrefix)
		leaving := filepath.Join(Home(), name)
		// A pack that cannot be moved now stays where it is, for the next time.
		if _, err := os.Lstat(filepath.Join(Home(), id)); err != nil {
			_ = robustio.Rename(leaving, filepath.Join(Home(), id))
		} else {
			_, _ = retire(leaving, id)
		}
	}
	return func() { _ = lock.Unlock() }, nil
}

// leftovers lists the names in Home that have a prefix.
func leftovers(prefix string) (names []string) {
	files, _ := os.ReadDir(Home()) // With no folder, there are none.
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) {
			names = append(names, file.Name())
		}
	}
	return names
}

// discard deletes a folder that holds nothing of the user's. If that fails, the next install tries again.
func discard(folder string) { _ = robustio.RemoveAll(folder) }

// copyChecked copies a pack into a folder, checks the copy, and writes its receipt.
func copyChecked(folder string, source pack.Source, check func(pack.Source) error) error {
	err := errors.Join(copyFiles(folder, source.Files), copyFiles(filepath.Join(folder, "scripts"), source.Scripts))
	if err != nil {
		return err
	}
	copied, err := Open(folder)
	if err != nil {
		return err
	}
	if err := check(copied); err != nil {
		return err
	}
	receipt, err := json.Marshal(checksums(folder))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, receiptName), receipt, 0o644)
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

// checksums maps each file under a folder to its checksum, which is empty if the file cannot be read.
func checksums(folder string) map[string]string {
	sums := map[string]string{}
	files := os.DirFS(folder)
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error { // It returns no error.
		if err == nil && entry.IsDir() || name == receiptName {
			return nil
		}
		sums[name] = ""
		if content, err := pack.ReadFile(files, name, pack.MaxSize); err == nil {
			sums[name] = fmt.Sprintf("%x", sha256.Sum256(content))
		}
		return nil
	})
	return sums
}

// retire takes away the folder of a pack that was installed. It is deleted only if nothing in it has been edited.
func retire(folder, id string) (Edits, error) {
	var installed map[string]string
	receipt, err := os.ReadFile(filepath.Join(folder, receiptName))
	if err != nil || json.Unmarshal(receipt, &installed) != nil {
		// With no receipt, only what the pack's successor has too is known to be no loss.
		if successor := filepath.Join(Home(), id); successor != folder {
			installed = checksums(successor)
		}
	}
	var edits Edits
	for name, sum := range checksums(folder) {
		if sum == "" || sum != installed[name] {
			edits.Files = append(edits.Files, name)
		}
	}
	slices.Sort(edits.Files)
	if edits.Files == nil {
		doomed := filepath.Join(Home(), addingPrefix+id) // So that half a deleted pack never counts as installed.
		defer discard(doomed)
		return edits, robustio.Rename(folder, doomed)
	}
	kept := filepath.Join(filepath.Dir(Home()), "edited-packs")
	if err := os.MkdirAll(kept, 0o755); err != nil {
		return Edits{}, err
	}
	for n := 1; ; n++ {
		edits.KeptIn = filepath.Join(kept, id+"-"+strconv.Itoa(n))
		if _, err := os.Lstat(edits.KeptIn); err != nil {
			break
		}
	}
	if err := robustio.Rename(folder, edits.KeptIn); err != nil {
		return Edits{}, err
	}
	return edits, nil
}
