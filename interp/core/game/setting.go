package game

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// A Setting is a house rule, chosen with --set.
type Setting struct {
	Entry
	Default *pack.Node `toml:"default,required" doc:"Its value unless the player sets it: true or false, a whole number, or one of its values."`
	Values  []string   `toml:"values" doc:"The words that it may be set to."`
}

// Check implements pack.Checker.
func (s *Setting) Check(b *pack.Binder, n *pack.Node) {
	if s.Default == nil {
		return
	}
	if _, err := s.Read(s.Default.Word()); err != nil {
		b.Addf(n.At("default"), "%v", err)
	}
}

// Read checks a typed value, and returns it as the pack would spell it.
func (s *Setting) Read(value string) (string, error) {
	value = strings.ToLower(strings.TrimSpace(value))
	switch s.Default.Type {
	case pack.Boolean:
		if i := slices.Index([]string{"false", "true", "no", "yes", "off", "on"}, value); i >= 0 {
			return strconv.FormatBool(i%2 == 1), nil
		}
		return "", phrase.New("setting_not_flag", phrase.With("setting", s.ID), phrase.Typed(value))
	case pack.Integer:
		n, err := strconv.ParseInt(value, 10, 24)
		if err != nil {
			return "", phrase.New("setting_not_number", phrase.With("setting", s.ID), phrase.Typed(value))
		}
		return strconv.Itoa(int(n)), nil
	default:
		if !slices.Contains(s.Values, value) {
			return "", phrase.New("setting_not_value", phrase.Typed(value), phrase.With("setting",
				s.ID)).Suggesting(value, s.Values)
		}
		return value, nil
	}
}

// ReadSettings checks the player's house rules, and returns them as the pack
// would spell them.
func (c *Content) ReadSettings(chosen map[string]string) (map[string]string, error) {
	read := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		setting := cmp.Or(c.Settings.Get(text.Fold(key)), c.Settings.Get(c.Resolve(c.Settings.Name, key, nil)))
		if setting == nil {
			return nil, phrase.New("no_such_setting", phrase.Typed(key)).Suggesting(key, c.Settings.IDs())
		}
		value, err := setting.Read(chosen[key])
		if err != nil {
			return nil, err
		}
		read[setting.ID] = value
	}
	return read, nil
}

// Setting returns the value of a house rule in this game.
func (g *Game) Setting(s *Setting) string {
	if value, set := g.settings[s.ID]; set {
		return value
	}
	return s.Default.Word()
}

// KeepSettings returns those of a save's house rules that the content still has, and why each other is dropped.
func (c *Content) KeepSettings(saved map[string]string) (kept map[string]string, dropped []error) {
	kept = map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(saved)) {
		read, err := c.ReadSettings(map[string]string{c.Renamed(c.Settings.Name, id): saved[id]})
		if err != nil {
			dropped = append(dropped, err)
		}
		maps.Copy(kept, read)
	}
	return kept, dropped
}

// Settings returns the house rules that the turn under way is played by.
func (g *Game) Settings() map[string]string { return g.settings }

// AdoptSettings starts the turn again under other house rules. It is for a turn in which nothing has happened yet,
// and does not return.
func (g *Game) AdoptSettings(settings map[string]string) {
	position := g.Position()
	var s snapshot
	err := json.Unmarshal(position.Snapshot, &s)
	if err == nil {
		s.Settings = settings
		position.Snapshot, err = json.Marshal(s)
	}
	if err != nil {
		g.Stop(err)
	}
	g.Rewind(position)
}
