package pack

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"norn/interp/core/text"
)

// Format is the version of the pack format that this program reads.
const Format = 1

// A Manifest is a pack.toml.
type Manifest struct {
	ID       string            `toml:"id,required" doc:"The pack's id, which other packs extend."`
	Name     string            `toml:"name" doc:"Its title."`
	Version  string            `toml:"version" doc:"Its own version."`
	Format   int               `toml:"format,required" doc:"The pack format that it is written in: 1."`
	Text     string            `toml:"text" doc:"What it is, shown when a game starts."`
	Authors  []string          `toml:"authors" doc:"Who wrote it."`
	Language string            `toml:"language" doc:"The language that it is written in, such as \"it\". This sets the plural rules of its phrases, and the language of pages. Left out, that of the packs that it extends, or English."`
	Colours  []string          `toml:"colours" doc:"Its colours in a published page, such as [\"#8f2f1b\", \"#c9a45c\"]: the accent, and then the tint of the paper. The page makes them light or dark enough to read."`
	Typeface string            `toml:"typeface" oneof:"book carved classical modern typewriter" doc:"The style of its headings and its story in a published page."`
	Icon     string            `toml:"icon" doc:"The icon on its title in a published page: one of [Norn's icons](icons.md)."`
	Extends  []string          `toml:"extends" doc:"The packs that it builds on: bundled, given with --pack, in a folder beside it, or installed."`
	Remove   []string          `toml:"remove" doc:"Entries of those packs to delete, as KIND.ID."`
	Renamed  map[string]string `toml:"renamed" doc:"Ids that saves may still use, as \"KIND.OLD\" = \"NEW\". KIND is a kind of entry, or room, choice or step. To mean only one entry's, write its path, as in \"event.idol.choices.OLD\"."`
	Game     bool              `toml:"game" doc:"It is a whole game, which cannot be mixed with another."`
	Engine   bool              `toml:"engine" doc:"It is played with a party on a map. The base pack sets this."`
}

// A Pack is one pack as read, before any merging.
type Pack struct {
	Manifest
	Source Source
	Order  int // Its place in the load order.
	// Lua holds the scripts by name, without ".lua".
	Lua map[string]*File
	// Cases lists the case files, as paths in Source.Files.
	Cases []string

	node  *Node
	roots []*Node
	bases map[*Pack]bool // All that it extends, directly or not.
	// unread holds the KIND.ID of each entry in a file that could not be read.
	unread []string
}

// Sees reports whether p is the other pack, or extends it.
func (p *Pack) Sees(other *Pack) bool { return p == other || p.bases[other] }

// Pos returns the start of the pack's manifest.
func (p *Pack) Pos() Pos { return p.node.Pos }

// Where returns what the manifest has under a key, for a fault to point at.
func (p *Pack) Where(key string) *Node { return p.node.Get(key) }

// ReadCase reads one of p.Cases, or returns nil.
func (p *Pack) ReadCase(name string, faults *Faults) *File {
	return p.readFile(p.Source.Files, p.Source.Path, name, MaxFileSize, faults)
}

func (p *Pack) readFile(files fs.FS, dir, name string, limit int, faults *Faults) *File {
	file := &File{Path: filepath.Join(dir, name), Pack: p}
	// A link could show any file of the player's in an excerpt.
	if info, err := fs.Lstat(files, name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		faults.Addf(Pos{file, 1}, "this is a link; a pack holds its own files, so copy the file in")
		return nil
	}
	content, err := ReadFile(files, name, limit)
	if errors.Is(err, fs.ErrNotExist) && name == ManifestName {
		faults.Addf(Pos{file, 1},
			"this file is missing, and every pack needs one; `norn new` writes a pack to start from")
		return nil
	} else if err != nil {
		faults.Addf(Pos{file, 1}, "%v", err)
		return nil
	}
	if !file.Decode(content, faults) {
		p.unread = append(p.unread, headingsOf(string(content))...)
		return nil
	}
	return file
}

// readManifest returns nil if the pack cannot be used at all.
func readManifest(source Source, faults *Faults) *Pack {
	p := &Pack{Source: source, Lua: map[string]*File{}, bases: map[*Pack]bool{}}
	file := p.readFile(source.Files, source.Path, ManifestName, MaxFileSize, faults)
	if file == nil {
		return nil
	}
	p.node = Parse(file, faults)
	if p.node == nil {
		return nil
	}
	if format := p.node.Get("format"); format != nil && format.Type == Integer && format.Int != Format {
		faults.Addf(format.Pos, "this version of Norn reads pack format %d, not %d; a newer format needs a newer Norn",
			Format, format.Int)
		return nil
	}
	if p.node.Get("yields") != nil {
		faults.Warnf(p.node.At("yields"), "yields does nothing; delete this line")
	}
	NewBinder(nil, faults).Bind(p.node.Without("yields"), &p.Manifest)
	if p.ID == "" {
		p.ID = text.Fold(filepath.Base(source.Path))
	}
	checkID(p.ID, p.node.At("id"), faults)
	for _, colour := range p.Colours {
		if len(colour) != 7 || colour[0] != '#' || strings.Trim(strings.ToLower(colour[1:]), "0123456789abcdef") != "" {
			faults.Addf(p.node.At("colours"), `%q is not a colour; write # and six hex digits, as in "#8f2f1b"`, colour)
		}
	}
	if p.Name == "" {
		p.Name = text.Title(p.ID)
	}
	return p
}

// Manifest returns the source's manifest, which is empty if it cannot be read.
func (s Source) Manifest() Manifest {
	if p := readManifest(s, &Faults{}); p != nil {
		return p.Manifest
	}
	return Manifest{}
}

// ID returns the id of the pack in a source, or "" if it has no manifest that can be read.
func (s Source) ID() string { return s.Manifest().ID }

func checkID(id string, at Pos, faults *Faults) {
	if !text.IsID(id) {
		faults.Addf(at, "%q is not an id; use lower-case letters and hyphens, as in %q", id, text.Fold(id))
	}
}

func (p *Pack) readContent(faults *Faults, cores chan struct{}) {
	names, err := survey(p.Source.Files)
	if err != nil {
		faults.Addf(p.Pos(), "%v", err)
		return
	}
	var files []*File
	for _, name := range names {
		switch lower := strings.ToLower(name); {
		case strings.HasSuffix(lower, ".toml.txt"), strings.HasSuffix(lower, ".lua.txt"):
			at := Pos{&File{Path: filepath.Join(p.Source.Path, name), Pack: p}, 1}
			faults.Warnf(at, "this file is not read, because an editor added .txt to its name; rename it")
		case path.Ext(lower) != ".toml", name == ManifestName:
		case strings.HasPrefix(lower, "cases/"):
			p.Cases = append(p.Cases, name)
		default:
			if file := p.readFile(p.Source.Files, p.Source.Path, name, MaxFileSize, faults); file != nil {
				files = append(files, file)
			}
		}
	}
	p.parseAll(files, faults, cores)
	scripts, err := survey(p.Source.Scripts)
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // A pack need not have any.
		faults.Addf(p.Pos(), "%v", err)
	}
	for _, name := range scripts {
		if id, ok := strings.CutSuffix(name, ".lua"); ok {
			p.Lua[id] = p.readFile(p.Source.Scripts, p.Source.ScriptPath, name, MaxScriptSize, faults)
		}
	}
}

var heading = regexp.MustCompile(`(?m)^\s*\[+([a-z-]+\.[a-z0-9-]+)`)

// headingsOf lists the KIND.ID of the entries in a file that cannot be parsed.
func headingsOf(source string) []string {
	return text.Each(heading.FindAllStringSubmatch(source, -1), func(match []string) string { return match[1] })
}

// parseAll parses on every core, since parsing is most of the time to start.
func (p *Pack) parseAll(files []*File, faults *Faults, cores chan struct{}) {
	roots := make([]*Node, len(files))
	found := make([]Faults, len(files))
	var parsers sync.WaitGroup
	var values atomic.Int64
	for i, file := range files {
		cores <- struct{}{}
		parsers.Go(func() {
			if values.Load() <= maxValues {
				roots[i] = Parse(file, &found[i])
				values.Add(int64(file.values))
			}
			<-cores
		})
	}
	parsers.Wait()
	if values.Load() > maxValues {
		faults.Addf(p.Pos(), tooMany)
		return
	}
	*faults = append(*faults, slices.Concat(found...)...)
	for i, root := range roots {
		if root != nil {
			p.roots = append(p.roots, root)
			continue
		}
		p.unread = append(p.unread, headingsOf(files[i].Text)...)
	}
}
