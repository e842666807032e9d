package saves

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
	"github.com/natefinch/atomic"
)

const backupSuffix = ".bak"

// A Slot is one save, held by this process alone.
type Slot struct {
	Name string
	path string
	lock *flock.Flock

	writing sync.Mutex
	// good is the last save known to be whole, which becomes the backup.
	good []byte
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
	if f.Has(name) {
		return nil, fmt.Errorf("there is already a save called %q; choose another name", name)
	}
	return f.Open(name)
}

var errInUse = errors.New("this save is open in another Norn; quit that one first")

func (s *Slot) hold() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return errInUse
	}
	return err
}

// Path returns the save's file.
func (s *Slot) Path() string { return s.path }

// Close waits for any write to finish, and lets other processes open the save.
func (s *Slot) Close() {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.lock.Unlock() // Exiting unlocks it anyway.
}

// Read returns the save. If that is damaged and its backup is whole, the damaged
// file is kept aside, and Read returns the backup and a notice for the player.
func (s *Slot) Read() (save *Save, notice string, err error) {
	save, err = read(s.path)
	if err == nil {
		s.good, err = Encode(save)
		return save, "", err
	}
	damage := err
	if errors.Is(damage, ErrNewer) || errors.Is(damage, fs.ErrPermission) || errors.Is(damage, fs.ErrInvalid) {
		return nil, "", fmt.Errorf("%s:1: this save cannot be opened: %w", s.path, damage)
	}
	if save, err = read(s.path + backupSuffix); err != nil {
		return nil, "", fmt.Errorf("%s:1: this save cannot be opened, and has no good backup: %w", s.path, damage)
	}
	if errors.Is(damage, fs.ErrNotExist) {
		return save, "The save was missing, so this is its backup.", nil
	}
	aside := s.path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = s.path + ".damaged-" + strconv.Itoa(n)
	}
	notice = fmt.Sprintf("The save was damaged (%v), so this is its backup.", damage)
	if os.Rename(s.path, aside) == nil {
		notice += " The damaged file is kept as " + aside + "."
	}
	return save, notice, nil
}

// Write replaces the save in one step, so that it is whole at every instant. The
// save before it becomes the backup.
func (s *Slot) Write(save *Save) error {
	file, err := Encode(save)
	if err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if bytes.Equal(file, s.good) && exists(s.path) {
		return nil
	}
	if err := s.hold(); err != nil {
		return err
	}
	if s.good != nil {
		if err := replace(s.path+backupSuffix, s.good); err != nil {
			return err
		}
	}
	if err := replace(s.path, file); err != nil {
		return err
	}
	s.good = file
	return nil
}

// replace writes through a temporary file with a fixed name, which the lock makes
// safe, so that a killed process leaves at most one behind.
func replace(path string, content []byte) error {
	temporary := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = atomic.ReplaceFile(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // The first error is the one to report.
	}
	return err
}
