package game

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/text"
)

// partKinds lists what a pack can rename besides whole entries. "room.OLD" means that room of any dungeon.
var partKinds = []string{"room", "choice", "step"}

// partPath turns the path under which a room or a choice is written into its key.
var partPath = strings.NewReplacer(".rooms.", ".", ".choices.", ".")

// exists reports whether the content has an entry, or a part of one, with a key.
func (c *Content) exists(key string) bool {
	kind, id, _ := strings.Cut(key, ".")
	return c.Parts[key] || c.Root.Get(kind).Get(id) != nil
}

// AddPart records the key of something inside an entry, and the keys of all that it lies in.
func (c *Content) AddPart(key string) {
	for strings.Count(key, ".") > 1 && !c.Parts[key] {
		c.Parts[key] = true
		key = key[:strings.LastIndex(key, ".")]
	}
}

// Renamed returns the present id of an entry that a save knows by an older one.
func (c *Content) Renamed(kind, id string) string {
	id = c.Resolve(kind, id, nil) // The pack that had the bare id may be gone.
	if len(c.renames) == 0 {
		return id
	}
	return strings.TrimPrefix(c.RenamedKey(kind+"."+id), kind+".")
}

// RenamedKey returns the present form of a key that a save has, such as "event.idol" or "event.idol.take".
func (c *Content) RenamedKey(key string) string {
	if words := strings.SplitN(key, ".", 3); len(words) > 1 && strings.Contains(words[1], "/") {
		words[1] = c.Resolve(words[0], words[1], nil)
		key = strings.Join(words, ".")
	}
	if len(c.renames) == 0 || c.exists(key) {
		return key
	}
	words := strings.Split(key, ".")
	old, now := words[0], words[0]
	for depth, word := range words[1:] {
		scopes := []string{old, now}
		if depth > 0 {
			scopes = append(scopes, partKinds...)
		}
		old += "." + word
		now += "." + c.renamedIn(now, word, scopes)
	}
	return now
}

// renamedIn follows the renames of a word that are declared under some scopes, until it names something inside a
// parent. If it never does, the word is returned as it was.
func (c *Content) renamedIn(parent, word string, scopes []string) string {
	next := word
	for range len(c.renames) + 1 {
		if c.exists(parent + "." + next) {
			return next
		}
		i := slices.IndexFunc(scopes, func(scope string) bool { return c.renames[scope+"."+next] != "" })
		if i < 0 {
			break
		}
		next = c.renames[scopes[i]+"."+next]
	}
	return word
}

// Renames implements session.Game.
func (g *Game) Renames(word string) []string {
	ids := []string{word}
	declared := slices.Sorted(maps.Keys(g.Content.renames))
	for i := 0; i < len(ids); i++ {
		for _, old := range declared {
			if renamed := g.Content.renames[old]; strings.HasSuffix(old, "."+ids[i]) && !slices.Contains(ids, renamed) {
				ids = append(ids, renamed)
			}
		}
	}
	return ids[1:]
}

// followRenames brings up to date the keys in a restored game's chronicle, and those of what it has met.
func (g *Game) followRenames() {
	c := g.Content
	if len(c.renames) == 0 && c.Game().Order == len(c.Packs)-1 {
		return
	}
	for i, drawn := range g.Progress.Drawn {
		g.Progress.Drawn[i] = strings.Join(text.Each(strings.Fields(drawn), c.RenamedKey), " ")
	}
	slices.Sort(g.Progress.Drawn)
	for i, key := range g.Progress.Met {
		g.Progress.Met[i] = c.RenamedKey(key)
	}
	slices.Sort(g.Progress.Met)
	for i := range g.Progress.Chronicle {
		deed := &g.Progress.Chronicle[i]
		deed.Entry = c.RenamedKey(deed.Entry)
		deed.Foe = c.RenamedKey(deed.Foe)
		deed.Inside = c.RenamedKey(deed.Inside)
	}
}

// checkRenames gathers what the packs have renamed, and warns of each rename that no save could follow.
func (c *Content) checkRenames() {
	c.renames = map[string]string{}
	for _, p := range c.Packs {
		for old, id := range p.Renamed {
			c.renames[partPath.Replace(old)] = id
		}
	}
	for _, p := range c.Packs {
		for _, old := range slices.Sorted(maps.Keys(p.Renamed)) {
			if !c.leadsSomewhere(partPath.Replace(old)) {
				c.Binder.Warnf(p.Where("renamed").At(old), `no save can follow the rename of %s to %q; write `+
					`"KIND.OLD" = "NEW", where KIND is a kind of entry, room, choice or step, and NEW exists`, old,
					p.Renamed[old])
			}
		}
	}
}

// leadsSomewhere reports whether a declared rename ends at something that the content has.
func (c *Content) leadsSomewhere(old string) bool {
	kind, word, _ := strings.Cut(old, ".")
	if !slices.Contains(partKinds, kind) || c.Binder.Kind(kind) != nil {
		return c.exists(c.RenamedKey(old))
	}
	for key := range c.Parts {
		parent := key[:strings.LastIndex(key, ".")]
		if c.exists(parent + "." + c.renamedIn(parent, word, []string{kind})) {
			return true
		}
	}
	return false
}
