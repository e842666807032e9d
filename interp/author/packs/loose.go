package packs

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"testing/fstest"

	"norn/content"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family"
)

// Unzip returns every file of a zipped pack by its path in the zip, and the folder there that holds the pack.
func Unzip(name string, archive []byte) (files map[string][]byte, folder string, err error) {
	zipped, err := unzip(name, archive)
	if err != nil {
		return nil, "", err
	}
	source := within(".", zipped)
	if !source.HasManifest() {
		return nil, "", fmt.Errorf("%s is not a pack, for it has no %s", name, pack.ManifestName)
	}
	files = map[string][]byte{}
	room := int64(pack.MaxSize)
	for _, file := range zipped.File {
		switch _, twice := files[file.Name]; {
		case file.FileInfo().IsDir():
			continue
		case !fs.ValidPath(file.Name), !file.Mode().IsRegular(), twice:
			return nil, "", fmt.Errorf("%s has %q, which is a link, lies outside it, or is there twice", name,
				file.Name)
		case len(files) == pack.MaxFiles:
			return nil, "", fmt.Errorf("%s has too many files; the limit is %d", name, pack.MaxFiles)
		case file.UncompressedSize64 > uint64(room):
			return nil, "", fmt.Errorf("%s is too large; the limit is %d MB unpacked", name, pack.MaxSize>>20)
		}
		reader, err := file.Open() // It fails if the file is longer than it has said.
		if err == nil {
			files[file.Name], err = io.ReadAll(reader)
		}
		if err != nil {
			return nil, "", fmt.Errorf("%s is damaged at %q: %w", name, file.Name, err)
		}
		room -= int64(len(files[file.Name]))
	}
	return files, path.Clean(source.Path), nil
}

// LoadFiles loads a pack that is held in memory. Its faults name files by their paths inside it.
func LoadFiles(files map[string][]byte) (*game.Content, pack.Faults) {
	c, faults := family.Load(Bundled(), []pack.Source{InMemory(files)}, content.DefaultGame)
	if c != nil && Bundled().Reserves(c.Chosen[0].ID) {
		faults.Addf(c.Chosen[0].Pos(), "%v", reservedError(c.Chosen[0].ID))
		return nil, faults
	}
	return c, faults
}

// InMemory returns the pack that some files are.
func InMemory(files map[string][]byte) pack.Source {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return pack.Source{Opened: ".", Path: ".", ScriptPath: "scripts", Files: folder, Scripts: pack.Sub(folder,
		"scripts")}
}

func reservedError(id string) error {
	return fmt.Errorf("%q is the id of one of Norn's own games; give the pack another", id)
}
