package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A TakenError says that a file was not written, because one is there.
type TakenError struct{ Path string }

func (e TakenError) Error() string {
	return fmt.Sprintf("there is already a file %s; choose another name, or delete it first", e.Path)
}

// WriteNew writes a file, and never over one that is there.
func WriteNew(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return TakenError{path}
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // Half a file would pass for a whole one.
	}
	return err
}
