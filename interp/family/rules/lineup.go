package rules

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// A Recruit is a hero to be made.
type Recruit struct {
	Class *Class `json:"class"`
	Level int    `json:"level"`
	Name  string `json:"name,omitempty"`
	// Picked is set if the player is making the hero, and so makes its choices.
	Picked bool `json:"-"`
}

// ReadLineup reads a party such as "scout,scout:3,seer:2:Ada".
func (r *Rules) ReadLineup(written string) ([]Recruit, error) {
	var lineup []Recruit
	items := strings.Split(written, ",")
	if len(items) == 1 {
		items = strings.Fields(written)
	} else if items[len(items)-1] == "" { // A last comma keeps a lone hero's name in one piece.
		items = items[:len(items)-1]
	}
	for _, item := range items {
		recruit, err := r.readRecruit(strings.SplitN(strings.TrimSpace(item), ":", 3))
		if err != nil {
			return nil, err
		}
		lineup = append(lineup, recruit)
	}
	if len(lineup) == 0 || len(lineup) > r.Party.Size {
		return nil, phrase.New("bad_party_size", phrase.With("most", r.Party.Size), phrase.With("count", len(lineup)))
	}
	return lineup, nil
}

func (r *Rules) readRecruit(parts []string) (Recruit, error) {
	playable := text.Each(r.Playable(), func(c *Class) string { return c.ID })
	found := slices.DeleteFunc(r.Content.Whole().Search(parts[0], r.Classes.Name), func(c game.Described) bool {
		return !slices.Contains(playable, c.Heading().ID)
	})
	if len(found) != 1 {
		return Recruit{}, phrase.New("no_such_class", phrase.Typed(parts[0])).Suggesting(parts[0], playable)
	}
	recruit := Recruit{Class: found[0].(*Class), Level: 1}
	if len(parts) > 1 {
		var err error
		if recruit.Level, err = strconv.Atoi(parts[1]); err != nil || recruit.Level < 1 ||
			recruit.Level > r.Levels.Cap {
			return recruit, phrase.New("bad_level", phrase.Typed(parts[1]), phrase.With("highest", r.Levels.Cap))
		}
	}
	if len(parts) > 2 {
		recruit.Name = text.Plain(parts[2])
		return recruit, game.CheckName(recruit.Name)
	}
	return recruit, nil
}

// ReadyLineup returns the party that a new player is offered, at some level.
func (r *Rules) ReadyLineup(level int) []Recruit {
	classes := r.Party.Ready
	if len(classes) == 0 {
		for i := range r.Party.Size {
			classes = append(classes, r.Playable()[i%len(r.Playable())])
		}
	}
	lineup := make([]Recruit, len(classes))
	for i, class := range classes {
		lineup[i] = Recruit{Class: class, Level: level}
	}
	return lineup
}
