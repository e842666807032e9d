package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"norn/content"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family"
)

// Zip returns a pack as a zip, with only the files that play needs.
func Zip(source pack.Source) ([]byte, error) {
	files, err := playedFiles(source)
	if err != nil {
		return nil, err
	}
	return files.zip()
}

// packFiles holds the content of a pack's files, by their paths inside it.
type packFiles map[string][]byte

// playedFiles reads the files of a pack that play needs.
func playedFiles(source pack.Source) (packFiles, error) {
	files, images := packFiles{}, packFiles{}
	into := func(folder string) func(string, []byte) error {
		return func(name string, content []byte) error {
			if inPack := path.Join(folder, name); pack.Plays(inPack) {
				files[inPack] = content
			} else if slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, strings.ToLower(path.Ext(name))) {
				images[inPack] = content
			}
			return nil
		}
	}
	err := errors.Join(eachFile(source.Files, into("")), eachFile(source.Scripts, into("scripts")))
	written := bytes.Join(slices.Collect(maps.Values(files)), nil)
	for name, image := range images {
		if bytes.Contains(written, []byte(path.Base(name))) { // One that nothing names may be private.
			files[name] = image
		}
	}
	return files, err
}

func (files packFiles) zip() ([]byte, error) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		part, err := archive.Create(name)
		if err == nil {
			_, err = part.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return zipped.Bytes(), err
}

// LoadZipped loads the packs with some ids, from among some stored zips and then those that are bundled, and after
// them any further zip. It touches no disk. A stored zip that an earlier release accepted is upgraded in memory.
func LoadZipped(ids []string, zips map[string][]byte, further []byte) (*game.Content, pack.Faults, error) {
	c, faults, err := loadZipped(ids, zips, further)
	for _, step := range upgrades {
		if err != nil || !faults.Failed() {
			break
		}
		if zips, err = upgradeZips(zips, step(faults)); err == nil {
			c, faults, err = loadZipped(ids, zips, further)
		}
	}
	return c, faults, err
}

func loadZipped(ids []string, zips map[string][]byte, further []byte) (*game.Content, pack.Faults, error) {
	var open func(name string, archive []byte) (pack.Source, error)
	open = func(name string, archive []byte) (pack.Source, error) {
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
			//nolint:staticcheck // It is shown as it stands.
			return nil, nil,
				fmt.Errorf("This game needs the pack %s. Add its zip from the menu, and open the game again", id)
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
		return nil, nil, reservedError(c.Chosen[0].ID)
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

// ZipOwn zips those of some content's packs that are not bundled, by their ids.
func ZipOwn(c *game.Content) (zips map[string][]byte, err error) {
	zips = map[string][]byte{}
	for _, p := range c.Packs {
		if !p.Source.Bundled && err == nil {
			zips[p.ID], err = Zip(p.Source)
		}
	}
	return zips, err
}

// Reserved lists the ids that no other pack can have.
func Reserved() []string {
	return slices.DeleteFunc(Bundled().IDs(), func(id string) bool { return !Bundled().Reserves(id) })
}
