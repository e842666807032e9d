package packs

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/scripts"
)

// A player cannot edit a pack that a browser has stored, so this file carries out the changelog's upgrade steps for
// them. Each step leaves alone a pack that does not need it.

// An upgrade changes the files of the stored pack with an id.
type upgrade func(id string, files packFiles)

// upgrades lists the steps in order. Each is made from the faults that the steps before it have left.
var upgrades = []func(pack.Faults) upgrade{saveAsUTF8, copyWithdrawnScripts, renameRecordKinds, sayWhichName}

// upgradeZips returns some zips after one step.
func upgradeZips(zips map[string][]byte, step upgrade) (map[string][]byte, error) {
	upgraded := map[string][]byte{}
	for id, archive := range zips {
		upgraded[id] = archive
		unzipped, err := unzip(id, archive)
		if err != nil {
			continue // Loading reports it, if the game needs this pack.
		}
		files, err := playedFiles(within(id, unzipped))
		if err != nil {
			continue
		}
		step(id, files)
		if upgraded[id], err = files.zip(); err != nil {
			return nil, err
		}
	}
	return upgraded, nil
}

// saveAsUTF8 rewrites each file as UTF-8. Release 1.1 also read Windows-1252, and UTF-16 with no mark.
func saveAsUTF8(pack.Faults) upgrade {
	return func(_ string, files packFiles) {
		for name, content := range files {
			decoded, err := text.Decode(content)
			if err != nil {
				decoded, err = text.Decode(fromOtherEncoding(content))
			}
			if err == nil {
				files[name] = []byte(decoded)
			}
		}
	}
}

func fromOtherEncoding(file []byte) (converted []byte) {
	if zero := bytes.IndexByte(file, 0); zero == 0 || zero == 1 {
		order := []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian}[zero]
		converted, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(file) // It never fails.
		return converted
	}
	for len(file) > 0 {
		r, size := utf8.DecodeRune(file)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(file[0])
		}
		converted = utf8.AppendRune(converted, r)
		file = file[size:]
	}
	return converted
}

// copyWithdrawnScripts gives a pack its own copy of each script that it names and a bundled pack no longer has.
func copyWithdrawnScripts(pack.Faults) upgrade {
	withdrawn, _ := fs.Glob(scripts.Files, "withdrawn/*/*.lua") // The pattern is sound.
	return func(_ string, files packFiles) {
		for _, path := range withdrawn {
			name := strings.TrimSuffix(strings.TrimPrefix(path, "withdrawn/"), ".lua")
			if own := "scripts/" + name + ".lua"; files[own] == nil && files.mention(name) {
				files[own], _ = scripts.Files.ReadFile(path) // It is embedded.
			}
		}
	}
}

func (files packFiles) mention(name string) bool {
	for _, content := range files {
		if bytes.Contains(content, []byte(name)) {
			return true
		}
	}
	return false
}

// renameRecordKinds renames a pack's own kind of record where Norn has a kind of that name. Release 1.1 let the
// pack's have the name, in that pack and in all that were played with it.
func renameRecordKinds(faults pack.Faults) upgrade {
	var kinds, ids []string
	for _, fault := range faults {
		kind := faultyName(fault)
		if (kind == "dungeon" || kind == "shape") && strings.Contains(fault.Message, "already a kind") {
			kinds = append(kinds, kind)
		}
		if fault.File.Pack != nil {
			ids = append(ids, fault.File.Pack.ID)
		}
	}
	return func(id string, files packFiles) {
		for _, kind := range kinds {
			for _, pattern := range usesOfKind {
				use := regexp.MustCompile(strings.ReplaceAll(pattern, "KIND", kind))
				for name, content := range files {
					// Another game's pack may have real dungeons.
					if slices.Contains(ids, id) || !files.mention("rooms") {
						files[name] = use.ReplaceAll(content, []byte("${1}my-"+kind+"${2}"))
					}
				}
			}
		}
	}
}

// usesOfKind has a pattern for each place where a pack can name a kind of record, with a group on either side.
var usesOfKind = []string{
	`(?m)(^\s*\[+\s*(?:patch\.)?(?:record\.)?)KIND([.\]])`,             // A heading.
	`(["'])KIND(\.[a-z0-9-]+["']|\[\]\??["']|\?["'])`,                  // KIND.ID, or a field's type.
	`(\bentr(?:y|ies)\(?\s*["'])KIND(["'])`,                            // A script's look-up.
	`(\b(?:fields|complete)\b[^\n]*["'])KIND(["'])`,                    // A field's type, or what Tab offers.
	`(?m)(^\s*\[record\.[a-z0-9-]+\.fields\][^\[]*=\s*["'])KIND(["'])`, // A field's type under its own heading.
}

// sayWhichName adds a prefix to each name in a modifier that means two things. In release 1.1 the pack's roll or tag
// won a few names, and Norn's value or deed won the rest.
func sayWhichName(faults pack.Faults) upgrade {
	packWins := []string{"treasure", "trade", "melee", "shoot-stowed", "search"}
	return func(id string, files packFiles) {
		for _, fault := range faults {
			name := faultyName(fault)
			prefixes := offeredPrefixes.FindStringSubmatch(fault.Message)
			if prefixes == nil || fault.File.Pack.ID != id {
				continue
			}
			prefix := prefixes[2]
			if slices.Contains(packWins, name) {
				prefix = prefixes[1]
			}
			path, _ := filepath.Rel(fault.File.Pack.Source.Path, fault.File.Path) // The one lies inside the other.
			lines := strings.Split(string(files[filepath.ToSlash(path)]), "\n")
			use := regexp.MustCompile(`((?:\b(?:to|forbid)(?:\.add)?\s*=|^)[^={}]*["'])` + name + `(["'])`)
			lines[fault.Line-1] = use.ReplaceAllString(lines[fault.Line-1], "${1}"+prefix+"."+name+"${2}")
			files[filepath.ToSlash(path)] = []byte(strings.Join(lines, "\n"))
		}
	}
}

// offeredPrefixes finds the two spellings that a fault offers for a name: the pack's meaning, and then Norn's.
var offeredPrefixes = regexp.MustCompile(`write "(roll|tag)\.[^"]+" or "(value|deed)\.`)

// faultyName returns the quoted name with which a fault begins, or "".
func faultyName(fault pack.Fault) string {
	quoted, _ := strconv.QuotedPrefix(fault.Message) // Without one, it is empty.
	return strings.Trim(quoted, `"`)
}
