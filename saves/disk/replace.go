package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace writes a file in one step, so that it is whole at every instant and after a
// power cut. A link stays, and what it leads to is replaced. A new file gets the mode.
func Replace(path string, content []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, content, mode) // A device or a pipe can only be written to.
	} else if err == nil {
		mode = info.Mode().Perm()
	}
	// The name is fixed, so that a killed process leaves at most one behind.
	temporary := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = robustio.Rename(temporary, path) // On Windows it tries again while another program reads the file.
	}
	if err != nil {
		_ = os.Remove(temporary) // The first error is the one to report.
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close() // Not every system can sync a folder.
	}
	return nil
}
