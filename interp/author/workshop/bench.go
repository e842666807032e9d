// Package workshop does what an author asks of the workshop in a browser. It has no rule of its own: each task is one
// call
// of the loader, the simulator, the importer or the book.
package workshop

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"norn/interp/author/book"
	"norn/interp/author/importer"
	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/play/web"
)

// A Bench holds the pack that is being written. The zero Bench holds none.
type Bench struct {
	files map[string][]byte
	// loaded is set while content and faults are those of the files.
	loaded  bool
	content *game.Content
	faults  pack.Faults
	// listed names the packs whose entries were last sent.
	listed string
}

// Do carries out a task.
func (b *Bench) Do(t *Task) (o Outcome) {
	b.update(t)
	var err error
	switch {
	case t.Check:
		o.Report = b.check()
	case t.Chances != nil:
		o.Spread, err = spreadOf(t.Chances)
	case t.Copy != nil:
		o.Opened, err = copyOf(t.Copy)
	case t.Unzip != nil:
		o.Opened, err = unzip(t.Unzip)
	case b.load() == nil:
		err = errors.New("the pack has faults, which must be mended first")
	case t.Show != "":
		o.Shown, err = show(b.content, t.Show)
	case t.Weigh != nil:
		o.Ranking, err = weigh(b.content, t.Weigh)
	case t.Import != nil:
		o.Imported, err = importPaste(b.content, t.Import)
	case t.Book:
		o.Book, err = book.Of(b.content, false).HTML()
	case t.Offer:
		o.Offer, err = offerOf(b.content)
	}
	if err != nil {
		return Outcome{Error: err.Error()}
	}
	return o
}

func (b *Bench) update(t *Task) {
	if b.files == nil {
		b.files = map[string][]byte{}
	}
	for _, name := range t.Removed {
		delete(b.files, name)
	}
	for name, file := range t.Changed {
		b.files[name] = file.Bytes
		if file.Bytes == nil && file.Text != nil {
			b.files[name] = []byte(*file.Text)
		}
	}
	if t.Check && !t.Listed {
		b.listed = ""
	}
	b.loaded = b.loaded && len(t.Changed)+len(t.Removed) == 0
}

// load returns the pack's content, or nil if it has a fault.
func (b *Bench) load() *game.Content {
	if !b.loaded {
		b.content, b.faults = packs.LoadFiles(b.files)
		b.loaded = true
	}
	return b.content
}

// mostFaults is as many as an author can use at once.
const mostFaults = 200

func (b *Bench) check() *Report {
	c := b.load()
	report := &Report{Faults: []Fault{}, Plays: c != nil, Others: b.others()}
	faults := b.faults.Sorted()
	for _, f := range faults[:min(len(faults), mostFaults)] {
		report.Faults = append(report.Faults, Fault{path.Clean(f.File.Path), f.Line, f.Message, f.Warning})
	}
	if c != nil && rules.Of(c) != nil {
		r := rules.Of(c)
		report.Party = text.Each(r.ReadyLineup(1), func(hero rules.Recruit) string { return hero.Class.ID })
		report.Cap = r.Levels.Cap
		report.Region = r.FirstRegion().ID
	}
	return report
}

// others lists the entries of the packs that this one extends, unless they have been listed already.
func (b *Bench) others() (all []Listed) {
	extends := packs.InMemory(b.files).Manifest().Extends
	if len(extends) == 0 || strings.Join(extends, " ") == b.listed {
		return nil
	}
	c := b.content
	if c == nil {
		c, _, _ = packs.LoadZipped(extends, nil, nil) // If they cannot be loaded, the pack's own faults say why.
	}
	if c == nil {
		return nil
	}
	b.listed = strings.Join(extends, " ")
	for _, entry := range c.Entries() {
		if e := entry.About(); e.Pack.Source.Bundled {
			listed := Listed{Kind: e.Kind, ID: e.ID, Name: e.Name}
			switch entry.(type) {
			case *rules.Rank, *rules.Reaction:
				listed.Text = e.Text
			}
			if rows := e.Node.Get("rows"); rows != nil {
				listed.Rolls = slices.Clone(rows.Keys)
			}
			all = append(all, listed)
		}
	}
	return all
}

func copyOf(c *Copy) (*Opened, error) {
	source, found := packs.Bundled().Bundled(c.From)
	if !found {
		return nil, fmt.Errorf("there is no bundled pack %q", c.From)
	}
	files, err := packs.Copy(source, packs.NewID(c.Name), c.Name)
	return opened(files, ""), err
}

func unzip(zip *Upload) (*Opened, error) {
	files, folder, err := packs.Unzip(zip.Name, zip.Bytes)
	return opened(files, strings.TrimPrefix(folder+"/", "./")), err
}

// opened gives the text of each file that is text. It keeps the bytes too, wherever the text would not give them back.
func opened(files map[string][]byte, folder string) *Opened {
	o := &Opened{Files: map[string]PackFile{}, Folder: folder}
	for name, content := range files {
		file := PackFile{Bytes: content}
		if decoded, err := text.Decode(content); err == nil && len(content) <= pack.MaxFileSize {
			file.Text = &decoded
		}
		if file.Text != nil && *file.Text == string(content) {
			file.Bytes = nil
		}
		o.Files[name] = file
	}
	return o
}

func importPaste(c *game.Content, paste *Paste) (*importer.Import, error) {
	if rules.Of(c) == nil {
		return nil, fmt.Errorf("%s has no monsters to import", c.Game().Name)
	} else if len(paste.Bytes) > pack.MaxFileSize {
		return nil, fmt.Errorf("%s is too large; the limit is %d MB", paste.Name, pack.MaxFileSize>>20)
	}
	options := importer.Options{Content: c, ID: text.Fold(paste.ID), Region: paste.Region}
	imported, err := importer.Read(paste.Name, paste.Bytes, options)
	if err != nil {
		return nil, fmt.Errorf("line %w", err)
	}
	return &imported, nil
}

func offerOf(c *game.Content) (*web.Offer, error) {
	offer := web.OfferOf(c)
	offer.Reserved = packs.Reserved()
	var err error
	offer.Zips, err = packs.ZipOwn(c)
	return &offer, err
}
