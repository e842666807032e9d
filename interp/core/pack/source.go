package pack

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"norn/interp/core/text"
)

// The limits of a pack.
const (
	MaxFiles      = 5000
	MaxSize       = 64 << 20
	MaxScriptSize = 64 << 10
)

// ManifestName is the file that makes a folder a pack.
const ManifestName = "pack.toml"

// A Source is where a pack's files are.
type Source struct {
	// Path and ScriptPath are the folders as faults name them.
	Path, ScriptPath string
	// Opened is the id or path by which it can be found again.
	Opened string
	// Whole is the absolute path, which tells whether two sources are the same.
	Whole          string
	Files, Scripts fs.FS
	Bundled        bool
	// Beside, if set, finds a pack that lies next to it.
	Beside func(id string) (Source, bool)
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
	return Source{
		Opened:     id,
		Path:       "content/" + id,
		ScriptPath: "scripts/" + id,
		Files:      Sub(l.Content, id),
		Scripts:    Sub(l.Scripts, id),
		Bundled:    true,
	}, true
}

// Reserves reports whether an id is that of a bundled game or of the base pack. No other pack can have such an id.
func (l Library) Reserves(id string) bool {
	source, bundled := l.Bundled(id)
	if !bundled {
		return false
	}
	manifest := source.Manifest()
	return manifest.Game || manifest.Engine
}

// Sub returns a folder of some files. The path must be a valid one.
func Sub(files fs.FS, dir string) fs.FS {
	inner, _ := fs.Sub(files, dir)
	return inner
}

// ReadFile reads an ordinary file of at most limit bytes.
func ReadFile(files fs.FS, name string, limit int) ([]byte, error) {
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
		if count > MaxFiles {
			return fmt.Errorf("this pack has too many files; the limit is %d", MaxFiles)
		}
		size += info.Size()
		if size > MaxSize || info.Size() < 0 {
			return fmt.Errorf("this pack is too large; the limit is %d MB unpacked", MaxSize>>20)
		}
		names = append(names, name)
		return nil
	})
	return names, err
}

// Plays reports whether a file of a pack is one that play reads.
func Plays(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) == ".toml" && !strings.HasPrefix(name, "cases/") ||
		path.Ext(name) == ".lua" && strings.HasPrefix(name, "scripts/")
}
