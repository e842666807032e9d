package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/gofrs/flock"

	"norn/saves"
)

const (
	backupSuffix = ".bak"
	private      = 0o600
)

// A Slot is one save, held by this process alone.
type Slot struct {
	Name   string
	path   string
	lock   locker
	locked bool

	writing sync.Mutex
	// good is the last save known to be whole, which becomes the backup.
	good []byte
	// owned is set once the slot has read or written its file, and so may replace it.
	owned bool
	// left is the file as the slot last read or wrote it. Where there are no locks, it shows another Norn's writing.
	left fs.FileInfo
}

// A locker is a lock that lives in a file.
type locker interface {
	TryLock() (bool, error)
	Unlock() error
	Path() string
}

// Open takes a save for this process, whether or not it exists yet. The system
// drops the lock when the process dies. In a folder that cannot be written there
// is no lock, and each Write says what is wrong.
func (f Folder) Open(name string) (*Slot, error) {
	if err := CheckName(name); err != nil {
		return nil, err
	}
	s := &Slot{Name: name, path: f.Path(name), lock: flock.New(filepath.Join(string(f), "."+name+".lock"))}
	if err := s.hold(); errors.Is(err, errInUse) {
		return nil, fmt.Errorf("%s:1: %w", s.path, err)
	}
	return s, nil
}

// Create is Open for a name that must still be free.
func (f Folder) Create(name string) (*Slot, error) {
	s, err := f.Open(name)
	if err == nil && f.Has(name) {
		s.Close()
		return nil, fmt.Errorf("%w %q; choose another name", ErrTaken, name)
	}
	return s, err
}

// CreateNumbered is Create for the first of stem-1, stem-2, … that is free.
func (f Folder) CreateNumbered(stem string) (*Slot, error) {
	for n := 1; ; n++ {
		s, err := f.Create(stem + "-" + strconv.Itoa(n))
		if !errors.Is(err, ErrTaken) && !errors.Is(err, errInUse) {
			return s, err
		}
	}
}

// ErrTaken says that a new save cannot have some name.
var ErrTaken = errors.New("there is already a save called")

var errInUse = errors.New("this save is open in another Norn; quit that one first")

func (s *Slot) hold() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return errInUse
	}
	s.locked = locked
	return nil // Some file systems have no locks, and a game is still saved there.
}

// Path returns the save's file.
func (s *Slot) Path() string { return s.path }

// Close waits for any write to finish, and lets other processes open the save. If
// there is no save, it leaves no lock file either.
func (s *Slot) Close() {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.lock.Unlock() // Exiting unlocks it anyway.
	if !exists(s.path) && !exists(s.path+backupSuffix) {
		_ = os.Remove(s.lock.Path()) // One that stays does no harm.
	}
}

// Read returns the save. If that is damaged and its backup is whole, the damaged
// file is kept aside, the backup takes its place, and there is a notice for the player.
func (s *Slot) Read() (save *saves.Save, notice string, err error) {
	save, damage, err := readOrBackup(s.path)
	if err != nil {
		return nil, "", fmt.Errorf("%s:1: this save cannot be opened: %w", s.path, err)
	}
	defer s.noteFile()
	if s.good, err = saves.Encode(save); err != nil || damage == nil {
		s.owned = true
		return save, "", err
	}
	if errors.Is(damage, fs.ErrNotExist) {
		notice = "The save was missing, so this is its backup."
	} else {
		notice = fmt.Sprintf("The save was damaged (%v), so this is its backup.", damage)
		aside := s.path + ".damaged"
		for n := 2; exists(aside); n++ {
			aside = s.path + ".damaged-" + strconv.Itoa(n)
		}
		if os.Rename(s.path, aside) == nil {
			notice += " The damaged file is kept as " + aside + "."
		}
	}
	// If the damaged file is still in the way, the slot does not own it, and each Write says so.
	s.owned = !exists(s.path)
	if s.owned {
		_ = Replace(s.path, s.good, private) // The next Write reports whatever is wrong with the folder.
	}
	return save, notice, nil
}

// Write replaces the save in one step, so that it is whole at every instant. The
// save before it becomes the backup.
func (s *Slot) Write(save *saves.Save) error {
	file, err := saves.Encode(save)
	if err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.hold(); err != nil {
		return err
	}
	switch there := exists(s.path); {
	case there && !s.owned:
		return fmt.Errorf("%s is not this game's file", s.path)
	case there && !s.locked && s.changedElsewhere():
		return fmt.Errorf("%s has been written by another program since this game read it", s.path)
	case there && bytes.Equal(file, s.good):
		return nil
	}
	if s.good != nil {
		_ = Replace(s.path+backupSuffix, s.good, private) // An older backup is no reason to keep an older save.
	}
	if err := Replace(s.path, file, private); err != nil {
		return err
	}
	s.good, s.owned = file, true
	s.noteFile()
	return nil
}

// noteFile remembers the save's file as it is now, if there is one.
func (s *Slot) noteFile() { s.left, _ = os.Stat(s.path) }

// changedElsewhere reports whether the save's file is no longer as noteFile found it.
func (s *Slot) changedElsewhere() bool {
	now, err := os.Stat(s.path)
	return err == nil && s.left != nil && (now.Size() != s.left.Size() || !now.ModTime().Equal(s.left.ModTime()))
}
