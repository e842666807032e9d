package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"norn/interp/text"
)

// The limits of a pack.
const (
	maxFiles      = 5000
	maxPackSize   = 64 << 20
	MaxScriptSize = 64 << 10
)

// ManifestName is the file that makes a folder a pack.
const ManifestName = "pack.toml"

// A Source is where a pack's files are.
type Source struct {
	// Path and ScriptPath are the folders as faults name them.
	Path, ScriptPath string
	// Opened is the id or path by which it can be found again.
	Opened         string
	Files, Scripts fs.FS
	Bundled        bool
}

// HasManifest reports whether the source is a pack at all.
func (s Source) HasManifest() bool {
	_, err := fs.Stat(s.Files, ManifestName)
	return err == nil
}

// A Library is the packs that come with the program, a folder each.
type Library struct{ Content, Scripts fs.FS }

// IDs lists the bundled packs.
func (l Library) IDs() []string {
	manifests, _ := fs.Glob(l.Content, "*/"+ManifestName) // The pattern is well formed.
	return text.Each(manifests, path.Dir)
}

// Bundled returns the bundled pack with that id.
func (l Library) Bundled(id string) (Source, bool) {
	if _, err := fs.Stat(l.Content, id+"/"+ManifestName); err != nil || !text.IsID(id) {
		return Source{}, false
	}
	return Source{Opened: id, Path: "content/" + id, ScriptPath: "scripts/" + id, Files: sub(l.Content, id), Scripts: sub(l.Scripts, id), Bundled: true}, true
}

// Find returns the bundled pack with that id, or else the folder or zip at that path.
func (l Library) Find(name string) (Source, error) {
	if source, ok := l.Bundled(name); ok {
		return source, nil
	}
	source, err := Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w%s", err, text.Hint(name, l.IDs()))
	}
	return source, err
}

// A missingError says that no pack is at a path.
type missingError struct{ Path string }

func (e missingError) Error() string { return "there is no pack at " + e.Path }

// Unwrap makes the error an fs.ErrNotExist.
func (missingError) Unwrap() error { return fs.ErrNotExist }

// Open returns the pack in a folder or a zip, or in the one folder inside it.
func Open(name string) (Source, error) {
	if filepath.Base(name) == ManifestName {
		name = filepath.Dir(name)
	}
	files, err := openFiles(name)
	if err != nil {
		return Source{}, err
	}
	name = filepath.Clean(name)
	opened := name
	if _, err := fs.Stat(files, ManifestName); err != nil {
		if inner, _ := fs.Glob(files, "*/"+ManifestName); len(inner) == 1 {
			files, name = sub(files, path.Dir(inner[0])), filepath.Join(name, path.Dir(inner[0]))
		}
	}
	source := Source{Opened: opened, Path: name, ScriptPath: filepath.Join(name, "scripts"), Files: files, Scripts: sub(files, "scripts")}
	// The source tree keeps the Lua of content/ID in scripts/ID.
	if whole, err := filepath.Abs(name); err == nil && filepath.Base(filepath.Dir(whole)) == "content" {
		if _, err := fs.Stat(files, "scripts"); err != nil {
			source.ScriptPath = filepath.Join(name, "..", "..", "scripts", filepath.Base(whole))
			source.Scripts = os.DirFS(source.ScriptPath)
		}
	}
	return source, nil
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
	archive, err := ReadPath(name, maxPackSize)
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", name, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, fmt.Errorf("%s:1: a pack is a folder or a zip, and this is neither (%w)", name, err)
	}
	return files, nil
}

func sub(files fs.FS, dir string) fs.FS {
	inner, _ := fs.Sub(files, dir) // Every caller passes a valid path.
	return inner
}

// ReadPath reads the ordinary file at a path, if it has at most limit bytes.
func ReadPath(name string, limit int) ([]byte, error) {
	return readFile(os.DirFS(filepath.Dir(name)), filepath.Base(name), limit)
}

// readFile reads an ordinary file of at most limit bytes.
func readFile(files fs.FS, name string, limit int) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("this is not an ordinary file")
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(content) > limit {
		size := fmt.Sprintf("%d MB", limit>>20)
		if limit < 1<<20 {
			size = fmt.Sprintf("%d KB", limit>>10)
		}
		return nil, fmt.Errorf("this file is too large; the limit is %s", size)
	}
	return content, err
}

// Litter reports whether a file or folder was left by an editor or an archiver.
func Litter(name string) bool {
	return name != "." && strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || name == "__MACOSX"
}

// survey lists a pack's files, and refuses one that is past the limits.
func survey(files fs.FS) ([]string, error) {
	var names []string
	var count, size int64
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case Litter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case Litter(entry.Name()), entry.IsDir():
			return nil
		}
		if entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link; a pack holds its own files, so copy it in", name)
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		count++
		if count > maxFiles {
			return fmt.Errorf("this pack has too many files; the limit is %d", maxFiles)
		}
		size += info.Size()
		if size > maxPackSize || info.Size() < 0 {
			return fmt.Errorf("this pack is too large; the limit is %d MB unpacked", maxPackSize>>20)
		}
		names = append(names, name)
		return nil
	})
	return names, err
}
