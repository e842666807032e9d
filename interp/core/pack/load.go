package pack

import (
	"maps"
	"runtime"
	"slices"
	"sync"

	"norn/interp/core/text"
)

// A Set is some packs and everything they extend, merged.
type Set struct {
	// Packs is in load order: each comes after all that it extends.
	Packs []*Pack
	// Chosen holds the packs that were asked for.
	Chosen []*Pack
	// Root maps each kind to a table of its entries.
	Root *Node
	// removed says where each deleted KIND.ID was deleted.
	removed map[string]Pos
	// copied holds the KIND.ID of each entry that another names in `like`.
	copied map[string]bool
	owners map[string]*Pack
	// namesakes lists, for a KIND.ID that several packs define, the ids that their entries have.
	namesakes map[string][]string
	// Takings lists the values that one pack has taken from an unrelated one.
	Takings   []Taking
	replacing map[replacement]bool
}

// Load reads and merges packs. One that is neither a game nor extends anything
// is laid on the pack before it, or on the bundled pack named by fallback. The
// Set is nil if the packs cannot be put in order, or are too large.
func Load(library Library, sources []Source, fallback string, faults *Faults) *Set {
	l := loader{library: library, faults: faults, byID: map[string]*Pack{}, visiting: map[*Pack]bool{}}
	set := &Set{}
	for _, source := range sources {
		p := readManifest(source, faults)
		if p == nil {
			return nil
		}
		if other := l.byID[p.ID]; other != nil && !other.Source.Bundled {
			if other.Source.Whole != source.Whole {
				faults.Addf(p.node.At("id"), "the pack at %s has the id %q too; give one of them another",
					other.Source.Path, p.ID)
			}
			continue
		}
		if len(p.Extends) == 0 && !p.Game && !p.Engine {
			p.Extends = []string{fallback}
			if len(set.Chosen) > 0 {
				p.Extends[0] = set.Chosen[0].ID
			}
		}
		set.Chosen = append(slices.DeleteFunc(set.Chosen, func(q *Pack) bool { return q.ID == p.ID }), p)
		l.byID[p.ID] = p
	}
	for _, p := range set.Chosen {
		if !l.visit(p) {
			return nil
		}
	}
	set.Packs = l.order
	if !set.checkOneGame(faults) {
		return nil
	}
	var readers sync.WaitGroup
	found := make([]Faults, len(set.Packs))
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, p := range slices.Backward(set.Packs) {
		readers.Go(func() { p.readContent(&found[i], cores) })
	}
	readers.Wait()
	*faults = append(*faults, slices.Concat(found...)...)
	if !set.merge(faults) {
		return nil
	}
	return set
}

type loader struct {
	library  Library
	faults   *Faults
	byID     map[string]*Pack
	visiting map[*Pack]bool
	order    []*Pack
}

func (l *loader) visit(p *Pack) bool {
	if slices.Contains(l.order, p) {
		return true
	}
	l.visiting[p] = true
	for _, id := range p.Extends {
		base := l.find(id, p)
		if base == nil {
			return false
		}
		if l.visiting[base] {
			l.faults.Addf(p.node.At("extends"),
				"%q and %q extend each other in a loop; take one of them out of extends", p.ID, id)
			return false
		}
		if !l.visit(base) {
			return false
		}
		p.bases[base] = true
		maps.Copy(p.bases, base.bases)
	}
	l.visiting[p], p.Order = false, len(l.order)
	l.order = append(l.order, p)
	return true
}

// find returns the pack that another extends: one that was given, or else one beside it, or else a bundled one.
func (l *loader) find(id string, from *Pack) *Pack {
	if p := l.byID[id]; p != nil {
		return p
	}
	source, found := l.library.Bundled(id)
	if from.Source.Beside != nil && text.IsID(id) && !l.library.Reserves(id) {
		if beside, is := from.Source.Beside(id); is && (!found || beside.HasManifest()) {
			source, found = beside, true
		}
	}
	if !found {
		known := append(l.library.IDs(), slices.Sorted(maps.Keys(l.byID))...)
		l.faults.Addf(from.node.At("extends"), "the pack %q is not bundled, nor given with --pack, nor installed%s", id,
			text.Hint(id, known))
		return nil
	}
	l.byID[id] = readManifest(source, l.faults)
	return l.byID[id]
}

func (s *Set) checkOneGame(faults *Faults) bool {
	game := s.Game()
	for _, p := range s.Packs {
		if p.Game && !game.Sees(p) {
			last := s.Packs[len(s.Packs)-1]
			faults.Addf(last.node.At("extends"),
				"%q and %q are different games; load only packs that extend one of them", p.ID, game.ID)
			return false
		}
	}
	return true
}

// Game returns the pack of the game being played.
func (s *Set) Game() *Pack {
	for _, p := range slices.Backward(s.Packs) {
		if p.Game {
			return p
		}
	}
	return s.Packs[len(s.Packs)-1]
}

// owner returns the pack that defined an entry.
func (s *Set) owner(kind, id string) *Pack { return s.owners[kind+"."+id] }

// Unread reports whether an entry may be in a file that could not be parsed.
func (s *Set) Unread(kind, id string) bool {
	return slices.ContainsFunc(s.Packs, func(p *Pack) bool { return slices.Contains(p.unread, kind+"."+id) })
}

// Removed reports whether a pack deleted an entry.
func (s *Set) Removed(kind, id string) bool {
	_, gone := s.removed[kind+"."+id]
	return gone
}

// Copied reports whether any entry names the entry with some KIND.ID in `like`.
func (s *Set) Copied(key string) bool { return s.copied[key] }

// Patching lists the files that have a patch of an entry.
func (s *Set) Patching(kind, id string) (files []*File) {
	for _, p := range s.Packs {
		for _, root := range p.roots {
			if patch := root.Get("patch").Get(kind).Get(id); patch != nil {
				files = append(files, patch.File)
			}
		}
	}
	return files
}
