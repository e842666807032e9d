package session_test

import (
	"slices"
	"strings"
	"testing"

	"norn/interp/core/session"
)

func fightQuestion() *session.Question {
	hero := func(id, verb, target string) session.Option {
		move := session.Move{Hero: id, Verb: verb, Target: target, Order: session.HeroFirst}
		return session.Option{Move: move, Group: "HERO " + verb}
	}
	anyWords := func(string) (func(), error) { return nil, nil }
	return &session.Question{
		Default: session.Option{Move: session.Move{Verb: "fight"}},
		Spell:   func(id string) []string { return map[string][]string{"asa": {"asa-the-red"}}[id] },
		Menu: func(m *session.Menu) {
			m.Add(hero("asa", "attack", ""))
			m.Add(hero("asa", "swap", "rope-ladder"))
			m.Add(hero("asger", "attack", ""))
			m.Add(session.Option{Move: session.Move{Verb: "run"}, Barred: session.Because("there is no way out")})
			m.Add(session.Option{Move: session.Move{Verb: "flee"}, Hidden: true})
			m.Add(session.Option{Move: session.Move{Verb: "note"}, Hidden: true, Tail: "TEXT", Parse: anyWords})
		},
	}
}

func TestALineMeansTheOptionThatItBegins(t *testing.T) {
	for line, want := range map[string]string{
		"":                   "fight",
		"f":                  "fight",
		"fl":                 "flee",
		"  ÅSA   Att ":       "asa attack",
		"asg a":              "asger attack",
		"attack asger":       "asger attack",
		"Asa the Red attack": "asa attack",
		"asa swap ladder":    "asa swap rope-ladder",
		"asa sw rope ladder": "asa swap rope-ladder",
		"note It Rained":     "note It Rained",
	} {
		answer, err := fightQuestion().Match(line)
		if err != nil || answer.Line() != want {
			t.Errorf("%q gave %v, %v; want %s", line, answer.Option, err, want)
		}
	}
}

func TestALineThatMeansNoOneOptionIsToldWhy(t *testing.T) {
	for line, want := range map[string]string{
		"as attack":    "could be asa attack or asger attack",
		"asa":          "needs more; type asa attack or asa swap rope-ladder",
		"asa dance":    `"dance" does not fit after "asa"`,
		"attack":       "say who does that",
		"fight dirty":  `leave out "dirty"`,
		"figth":        `did you mean "fight"?`,
		"run":          "there is no way out",
		"asa swap net": `"net" does not fit after "asa swap"`,
	} {
		if _, err := fightQuestion().Match(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", line, err, want)
		}
	}
}

func TestATapeMatchesOnlyWholeLines(t *testing.T) {
	for line, want := range map[string]bool{
		"fight": true, "asa attack": true, "flee": true, "note a b": true, "asa att": false, "f": false, "run": false,
	} {
		if _, found := fightQuestion().Find(line); found != want {
			t.Errorf("Find(%q) reports %v", line, found)
		}
	}
}

func TestFacesAreSharedBetweenThisRollAndThoseToCome(t *testing.T) {
	now := session.Rolling{Count: 2, Sides: 6, Next: []session.Rolling{{Count: 1, Sides: 6}}}
	own, ahead, err := now.Read("3, 4 5")
	if err != nil || !slices.Equal(own, []int{3, 4}) || len(ahead) != 1 || ahead[0].Face != 5 {
		t.Errorf("got %v and %v, %v", own, ahead, err)
	}
	for line, want := range map[string]string{"1 2 3 4": "need only 3", "7": "not a face of a d6", "": "type a face"} {
		if _, _, err := now.Read(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", line, err, want)
		}
	}
}
