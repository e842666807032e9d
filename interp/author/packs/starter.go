package packs

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"norn/content"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// starterPrefix begins the id of each bundled pack that a new one can begin as.
const starterPrefix = "starter"

// Starter returns the small pack from which homebrew for a bundled game begins.
func Starter(game string) (pack.Source, bool) {
	if game == content.DefaultGame {
		return Bundled().Bundled(starterPrefix)
	}
	return Bundled().Bundled(starterPrefix + "-" + game)
}

// IsStarter reports whether a bundled pack is only for copying.
func IsStarter(id string) bool { return strings.HasPrefix(id, starterPrefix) }

// Games lists the ids of the bundled games.
func Games() (ids []string) {
	for _, id := range Bundled().IDs() {
		if source, _ := Bundled().Bundled(id); source.Manifest().Game {
			ids = append(ids, id)
		}
	}
	return ids
}

// NewID makes the id of a new pack from what its author called it. It is never that of a bundled pack.
func NewID(name string) string {
	id := text.Fold(name)
	if !text.IsID(id) {
		return "my-pack"
	}
	if _, taken := Bundled().Bundled(id); taken {
		return "my-" + id
	}
	return id
}

var manifestID = regexp.MustCompile(`(?m)^id = .*\nname = .*$`)

// Copy returns the files of a bundled pack by their paths, as a pack with another id and name.
func Copy(source pack.Source, id, name string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for folder, from := range map[string]fs.FS{"": source.Files, "scripts": source.Scripts} {
		err := eachFile(from, func(name string, content []byte) error {
			files[path.Join(folder, name)] = content
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	files[pack.ManifestName] = manifestID.ReplaceAllLiteral(files[pack.ManifestName],
		[]byte("id = "+pack.Quote(id)+"\nname = "+pack.Quote(name)))
	return files, nil
}
