package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"norn/content"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family"
)

// Zip returns a pack as a zip, with only the files that play needs.
func Zip(source pack.Source) ([]byte, error) {
	var file bytes.Buffer
	archive, written := zip.NewWriter(&file), map[string]bool{}
	into := func(folder string) func(string, []byte) error {
		return func(name string, content []byte) error {
			if name = path.Join(folder, name); written[name] || !pack.Plays(name) {
				return nil
			}
			part, err := archive.Create(name)
			if written[name] = true; err == nil {
				_, err = part.Write(content)
			}
			return err
		}
	}
	err := errors.Join(eachFile(source.Files, into("")), eachFile(source.Scripts, into("scripts")), archive.Close())
	return file.Bytes(), err
}

// LoadZipped loads the packs with some ids, from among some zips and then those that are bundled,
// and after them any further zip. It touches no disk.
func LoadZipped(ids []string, zips map[string][]byte, further []byte) (*game.Content, pack.Faults, error) {
	var open func(name string, archive []byte) (pack.Source, error)
	open = func(name string, archive []byte) (pack.Source, error) {
		if len(archive) > pack.MaxSize {
			return pack.Source{}, fmt.Errorf("%s:1: this file is too large; the limit is %d MB", name, pack.MaxSize>>20)
		}
		files, err := unzip(name, archive)
		if err != nil {
			return pack.Source{}, err
		}
		source := within(name, files)
		source.Beside = func(id string) (pack.Source, bool) {
			beside, err := open(id, zips[id])
			return beside, err == nil
		}
		return source, nil
	}
	var sources []pack.Source
	for _, id := range ids {
		source, err := open(id, zips[id])
		if bundled, is := Bundled().Bundled(id); is && zips[id] == nil {
			source = bundled
		} else if zips[id] == nil {
			return nil, nil, fmt.Errorf("This game needs the pack %s. Add its zip from the menu, and open the game again", id) //nolint:staticcheck // It is shown as it stands.
		} else if err != nil {
			return nil, nil, err
		}
		sources = append(sources, source)
	}
	if ids == nil {
		source, err := open("pack.zip", further)
		if err != nil {
			return nil, nil, err
		}
		sources = append(sources, source)
	}
	c, faults := family.Load(Bundled(), sources, content.DefaultGame)
	if c != nil && ids == nil && Bundled().Reserves(c.Chosen[0].ID) {
		return nil, nil, fmt.Errorf("%q is the id of one of Norn's own games; give the pack another", c.Chosen[0].ID)
	}
	return c, faults, nil
}

// eachFile visits the files of a folder, if there is one, but for what editors and archivers leave behind.
func eachFile(files fs.FS, visit func(name string, content []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == "." && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case pack.Litter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case pack.Litter(entry.Name()), entry.IsDir():
			return nil
		}
		content, err := pack.ReadFile(files, name, pack.MaxSize)
		if err != nil {
			return &fs.PathError{Op: "read", Path: name, Err: err}
		}
		return visit(name, content)
	})
}
