// Package packs finds packs: those that come with Norn, folders and zips on disk, and those
// that the user has installed.
package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"norn/content"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/scripts"
)

// Bundled returns the packs that come with Norn.
func Bundled() pack.Library { return pack.Library{Content: content.Files, Scripts: scripts.Files} }

// Find returns the pack that a name means. The id of a bundled game always means that game. Any other name is looked
// for as a folder or a zip, then among the installed packs, and then among those that are bundled.
func Find(name string) (pack.Source, error) {
	bundled, isBundled := Bundled().Bundled(name)
	if Bundled().Reserves(name) {
		return bundled, nil
	}
	source, err := Open(name)
	if err == nil && source.HasManifest() {
		return source, nil
	}
	if installed, found := Installed(name); found {
		return installed, nil
	}
	if isBundled {
		return bundled, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w%s", err, text.Hint(name, append(Bundled().IDs(), InstalledIDs()...)))
	}
	return source, err
}

// A missingError says that no pack is at a path.
type missingError struct{ Path string }

func (e missingError) Error() string { return "there is no pack at " + e.Path }

// Unwrap makes the error an fs.ErrNotExist.
func (missingError) Unwrap() error { return fs.ErrNotExist }

// Open returns the pack in a folder or a zip, or in the one folder inside it.
func Open(name string) (pack.Source, error) {
	if filepath.Base(name) == pack.ManifestName {
		name = filepath.Dir(name)
	}
	files, err := openFiles(name)
	if err != nil {
		return pack.Source{}, err
	}
	source := within(filepath.Clean(name), files)
	source.Whole, _ = filepath.Abs(source.Path) // Failing that, no two packs are told apart by place.
	source.Beside = func(id string) (pack.Source, bool) {
		beside, err := Open(filepath.Join(source.Opened, "..", id))
		if installed, found := Installed(id); found && (err != nil || !beside.HasManifest()) {
			return installed, true
		}
		return beside, err == nil
	}
	// The source tree keeps the Lua of content/ID in scripts/ID.
	if _, err := fs.Stat(source.Files, "scripts"); err != nil &&
		filepath.Base(filepath.Dir(source.Whole)) == "content" {
		source.ScriptPath = filepath.Join(source.Path, "..", "..", "scripts", filepath.Base(source.Whole))
		source.Scripts = os.DirFS(source.ScriptPath)
	}
	return source, nil
}

// within returns the pack that some files are, or that the one folder among them is.
func within(opened string, files fs.FS) pack.Source {
	name := opened
	if _, err := fs.Stat(files, pack.ManifestName); err != nil {
		if inner, _ := fs.Glob(files, "*/"+pack.ManifestName); len(inner) == 1 {
			files = pack.Sub(files, path.Dir(inner[0]))
			name = filepath.Join(name, path.Dir(inner[0]))
		}
	}
	return pack.Source{
		Opened:     opened,
		Path:       name,
		Whole:      name,
		ScriptPath: filepath.Join(name, "scripts"),
		Files:      files,
		Scripts:    pack.Sub(files, "scripts"),
	}
}

func openFiles(name string) (fs.FS, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingError{name}
	case err != nil:
		return nil, err
	case info.IsDir():
		return os.DirFS(name), nil
	}
	archive, err := ReadFile(name, pack.MaxSize)
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", name, err)
	}
	return unzip(name, archive)
}

func unzip(name string, archive []byte) (*zip.Reader, error) {
	if len(archive) > pack.MaxSize {
		return nil, fmt.Errorf("%s:1: this file is too large; the limit is %d MB", name, pack.MaxSize>>20)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, fmt.Errorf("%s:1: a pack is a folder or a zip, and this is neither (%w)", name, err)
	}
	// Windows may write names with backslashes, and in the zip format's first encoding.
	for _, file := range files.File {
		if !utf8.ValidString(file.Name) {
			file.Name, _ = charmap.CodePage437.NewDecoder().String(file.Name) // Every byte has a letter.
		}
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
	}
	return files, nil
}

// ReadFile reads the ordinary file at a path, if it has at most limit bytes.
func ReadFile(name string, limit int) ([]byte, error) {
	return pack.ReadFile(os.DirFS(filepath.Dir(name)), filepath.Base(name), limit)
}
