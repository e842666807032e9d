package cases

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
)

// Write returns the turn under way, or the one just played, as a case that expects
// what is now true. The game stands at the question now.
func Write(g *game.Game, name string, now *session.Question, settings map[string]string) (string, error) {
	turn := g.LastTurn()
	snapshot, err := game.WithoutChronicle(turn.Snapshot)
	if err != nil {
		return "", err
	}
	do, answers, dice := split(turn.Tape)
	if !now.Free && now.ID != session.DiceQuestion {
		answers[now.ID] = append(answers[now.ID], pack.Quote(stopLine))
	}
	quoted := map[string][]string{}
	for key, value := range settings {
		quoted[key] = []string{pack.Quote(value)}
	}
	var file strings.Builder
	fmt.Fprintf(&file,
		"# As played. To report a fault, change expect to what should have happened.\n[[case]]\nname = %s\n",
		pack.Quote(name))
	fmt.Fprintf(&file, "settings = %s\ndo = [%s]\n", inline(quoted, false), strings.Join(do, ", "))
	fmt.Fprintf(&file, "answers = %s\ndice = %s\ngo_on = true\n", inline(answers, true), inline(dice, true))
	fmt.Fprintf(&file, "snapshot = %s\n\n[case.expect]\n%s", pack.Quote(string(snapshot)), expectations(g, now))
	return file.String(), nil
}

// split sorts a tape into the lists of a case.
func split(tape []session.TapeItem) (do []string, answers, dice map[string][]string) {
	answers = map[string][]string{}
	dice = map[string][]string{}
	for _, e := range tape {
		switch {
		case e.Purpose != "":
			dice[e.Purpose] = append(dice[e.Purpose], strconv.Itoa(e.Face))
		case e.Free:
			do = append(do, pack.Quote(e.Line))
		case e.Question != "" && e.Question != session.DiceQuestion:
			answers[e.Question] = append(answers[e.Question], pack.Quote(e.Line))
		}
	}
	return do, answers, dice
}

func inline(table map[string][]string, lists bool) string {
	return "{ " + strings.Join(text.Each(slices.Sorted(maps.Keys(table)), func(key string) string {
		if lists {
			return pack.Key(key) + " = [" + strings.Join(table[key], ", ") + "]"
		}
		return pack.Key(key) + " = " + table[key][0]
	}), ", ") + " }"
}

func expectations(base *game.Game, now *session.Question) string {
	var lines strings.Builder
	if now.ID != session.DiceQuestion {
		fmt.Fprintf(&lines, "next = %s\n", pack.Quote(now.ID))
	}
	g := engine.Of(base)
	if g == nil {
		return lines.String()
	}
	fmt.Fprintf(&lines, "region = %s\n", pack.Quote(g.State.Region.ID))
	if room := g.State.Room(); room != nil {
		fmt.Fprintf(&lines, "room = %s\n", pack.Quote(room.ID))
	}
	money := g.Rules.Party.Money
	for _, h := range g.State.Party {
		fmt.Fprintf(&lines, "%s.life = %d\n%[1]s.%[3]s = %[4]d\n", pack.Key(h.ID), g.Traits.Life(h), money.ID,
			g.State.Count(h, money))
	}
	if g.State.Encounter != nil && g.State.Encounter.Monster != nil {
		fmt.Fprintf(&lines, "foes.left = %d\n", g.State.Encounter.Left())
	}
	return lines.String()
}
