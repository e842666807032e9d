package pack

import "slices"

// A Contribution is what one pack brings to the game that it extends.
type Contribution struct {
	Pack *Pack
	// Defines counts its own entries, by kind.
	Defines map[string]int
	// AddsTo lists the KIND.ID of other packs' entries that it only adds to, and Changes those in which it replaces or
	// removes something.
	AddsTo, Changes []string
	// Takes lists what it takes from strangers.
	Takes []Taking
}

// Contributions describes each pack that is not part of the game itself, in the order loaded.
func (s *Set) Contributions() (all []Contribution) {
	for _, p := range s.Packs {
		if !s.Game().Sees(p) {
			all = append(all, s.contributionOf(p))
		}
	}
	return all
}

func (s *Set) contributionOf(p *Pack) Contribution {
	c := Contribution{Pack: p, Defines: map[string]int{}, Changes: slices.Clone(p.Remove)}
	for _, root := range p.roots {
		for _, kind := range root.Without("patch").Keys {
			c.Defines[kind] += len(root.Get(kind).Keys)
		}
		patches := root.Get("patch")
		for i := 0; patches != nil && i < len(patches.Keys); i++ {
			kind := patches.Keys[i]
			for _, written := range patches.Get(kind).Keys {
				s.notePatch(&c, kind, s.Resolve(kind, written, p), patches.Get(kind).Get(written))
			}
		}
	}
	c.AddsTo = slices.DeleteFunc(c.AddsTo, func(key string) bool { return slices.Contains(c.Changes, key) })
	c.Takes = slices.DeleteFunc(slices.Clone(s.Takings), func(t Taking) bool { return t.By != p })
	return c
}

func (s *Set) notePatch(c *Contribution, kind, id string, patch *Node) {
	key, list := kind+"."+id, &c.AddsTo
	if s.replacing[replacement{c.Pack, key}] || removes(patch) {
		list = &c.Changes
	}
	if s.owner(kind, id) != c.Pack && !slices.Contains(*list, key) {
		*list = append(*list, key)
	}
}

// A replacement says that a pack has replaced some value in the entry with a key.
type replacement struct {
	by  *Pack
	key string
}

// removes reports whether a patch takes anything out of a list.
func removes(patch *Node) bool {
	return slices.ContainsFunc(patch.Keys, func(key string) bool { return key == "remove" || removes(patch.Get(key)) })
}
