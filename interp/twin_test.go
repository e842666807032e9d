package interp_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
	"norn/saves"
)

var errEnough = errors.New("enough")

// A seat answers with a function, and listens.
type seat struct {
	answer  func(*session.Question) session.Answer
	notices []string
	game    *game.Game
}

func (s *seat) Answer(q *session.Question) session.Answer { return s.answer(q) }

// at seats it at a game.
func (s *seat) at(g *game.Game) {
	s.game = g
	g.SetPlayer(s)
}

// sit has a function answer for a game.
func sit(g *game.Game, answer func(*session.Question) session.Answer) { (&seat{answer: answer}).at(g) }

func (s *seat) Word(fact session.Fact) session.Event {
	e := sheets.For(s.game).Event(fact)
	saga.Record(s.game, fact)
	e.Data = sheets.Data(fact)
	return e
}

func (s *seat) Hear(e session.Event) {
	if e.Kind == session.NoticeKind && !strings.Contains(e.Text, "takes the default") {
		s.notices = append(s.notices, e.Text)
	}
}

// played lists the games, and the packs with adventures.
func played() []string { return append(testkit.Games(), "caves", "barrow") }

func load(t *testing.T, id string) *game.Content {
	t.Helper()
	if id == "caves" {
		// Its heroes and its quest are changed, so that a game lasts long enough to see the rest.
		return testPack(t, id, testkit.Source("long", map[string]string{
			pack.ManifestName: "id = 'long'\nformat = 1\nextends = ['caves']",
			"a.toml": "[patch.class.hunter]\nlife = 30\n[patch.class.sage]\nlife = 30\n" +
				"[patch.quest.the-hunt]\nsteps = [{ id = 'a', text = 'Linger.', until = { counter = { doom = " +
				"'60+' } } }]",
		}))
	}
	return testkit.Bundled(t, id)
}

func newGame(t *testing.T, c *game.Content, seed uint64) *game.Game {
	t.Helper()
	g := game.New(c, seed, nil)
	if e := engine.Of(g); e != nil {
		classes, pick := e.Rules.Playable(), dice.NewGenerator(seed, 9)
		for range e.Rules.Party.Size {
			e.State.Lineup = append(e.State.Lineup, rules.Recruit{
				Class: classes[pick.Face(len(classes))-1], Level: pick.Face(4),
			})
		}
	}
	return g
}

// moment returns all of a game as it stands, generator included.
func moment(t *testing.T, g *game.Game) []byte {
	t.Helper()
	state, err := g.Snapshot()
	generator, _ := json.Marshal(g.Position().Generator)
	if err != nil {
		t.Fatal(err)
	}
	return append(state, generator...)
}

// anyLine picks a legal line, now and then from among those that are not listed.
func anyLine(bot *sim.Bot, whim *dice.Generator, q *session.Question) string {
	unlisted := slices.DeleteFunc(q.AllOptions(), func(o session.Option) bool {
		return !o.Hidden || !o.Open() || o.Parse != nil
	})
	if len(unlisted) > 0 && whim.Face(25) == 1 {
		return unlisted[whim.Face(len(unlisted))-1].Line()
	}
	if choice := bot.Answer(q); choice.Option != nil {
		return choice.Line()
	}
	return q.Default.Line()
}

func mustMatch(t *testing.T, q *session.Question, line string) session.Answer {
	t.Helper()
	choice, err := q.Match(line)
	if err != nil {
		t.Fatalf("%q at %s: %v", line, q.ID, err)
	}
	return choice
}

// A twin is reloaded from its save, with a fresh Lua state, after every answer.
type twin struct {
	*testing.T
	content *game.Content
	save    []byte
}

// answer opens the save, checks it against the original, answers, and saves at the next question.
func (tw *twin) answer(original []byte, line string) {
	save, err := saves.Decode(tw.save)
	if err != nil {
		tw.Fatal(err)
	}
	g, asked := game.New(tw.content, 0, nil), false
	s := &seat{}
	s.answer = func(q *session.Question) session.Answer {
		if asked {
			g.Stop(errEnough)
		}
		asked = true
		if !bytes.Equal(moment(tw.T, g), original) || s.notices != nil {
			tw.Fatalf("the twins part before %q %v:\n%s\n%s", line, s.notices, original, moment(tw.T, g))
		}
		return mustMatch(tw.T, q, line)
	}
	s.at(g)
	g.Resume(save.Position)
	if err := g.Run(); err != nil && !errors.Is(err, errEnough) {
		tw.Fatal(err)
	}
	tw.keep(g)
}

func (tw *twin) keep(g *game.Game) {
	var err error
	if tw.save, err = saves.Encode(&saves.Save{
		Setup: saves.Setup{Game: saves.Pack{ID: "twin"}}, Result: g.Result(), Position: g.Position(),
	}); err != nil {
		tw.Fatal(err)
	}
}

func TestASavedTwinStaysEqual(t *testing.T) {
	const forTwo = " for two"
	for _, name := range append(played(), "candle-vaults", "4at"+forTwo) {
		for seed, policy := range []sim.Policy{sim.Random, sim.Careful} {
			t.Run(fmt.Sprint(name, "/", policy), func(t *testing.T) {
				t.Parallel()
				id, shared := strings.CutSuffix(name, forTwo)
				c := load(t, id)
				g, whim := newGame(t, c, uint64(seed)), dice.NewGenerator(uint64(seed), 8)
				if shared {
					engine.Of(g).State.SeatParties(2)
				}
				tw, bot := &twin{T: t, content: c}, sim.NewBot(g, policy, whim)
				// A companion has no end, and what follows an adventure is its game's campaign over again.
				whole := c.Rulebook != nil && id != "barrow"
				sit(g, func(q *session.Question) session.Answer {
					if tw.save == nil {
						tw.keep(g)
					}
					if !whole && g.Questions() > 600 {
						g.Stop(errEnough)
					}
					line := anyLine(bot, &whim, q)
					tw.answer(moment(t, g), line)
					return mustMatch(t, q, line)
				})
				if err := g.Run(); err != nil && !errors.Is(err, errEnough) {
					t.Fatal(err)
				}
				if save, _ := saves.Decode(tw.save); save.Result != g.Result() || whole && g.Result() == "" {
					t.Errorf("the game ends as %q, and its twin as %q", g.Result(), save.Result)
				}
			})
		}
	}
}

// wordAll words a question with its notes and every option, and returns its text.
func wordAll(t *testing.T, g *game.Game, q *session.Question) string {
	t.Helper()
	n := sheets.For(g)
	n.Notes(q)
	for _, o := range q.AllOptions() {
		if n.Option(q, &o).Label == "" ||
			!o.Open() && n.Refusal(o.Barred) == "" {
			t.Fatalf("%q at %s has no words: %+v", o.Line(), q.ID, o)
		}
	}
	return n.Question(q)
}

// checkInvariants looks at everything that a screen would, which must change nothing.
func checkInvariants(t *testing.T, base *game.Game, q *session.Question) {
	t.Helper()
	before, options := moment(t, base), q.Options()
	words := wordAll(t, base, q)
	if g := engine.Of(base); g != nil && g.Traits.MaskIsStale() {
		t.Fatalf("something came into play before %s with no Admit", q.ID)
	}
	if len(options) == 0 || words == "" {
		t.Fatalf("%s has no option or no text", q.ID)
	}
	for _, option := range options[:min(len(options), 3)] {
		if choice := mustMatch(t, q, option.Line()); choice.Option.Line() != option.Line() {
			t.Fatalf("%q is taken for %q", option.Line(), choice.Option.Line())
		}
	}
	if q.Free && base.Questions()%10 == 0 {
		sheets.For(base).Appendices()
		if engine.Of(base) != nil {
			sheets.For(base).Map(80)
		}
	}
	if !bytes.Equal(before, moment(t, base)) {
		t.Fatalf("looking at %s changed the game", q.ID)
	}
	g := engine.Of(base)
	for i := 0; g != nil && q.Free && i < len(g.State.Party); i++ {
		h := g.State.Party[i]
		main, off := h.In(state.MainHand), h.In(state.OffHand)
		if !h.Active() || g.Traits.Life(h) < 1 || h.Wounds < 0 || h.TrueLevel > g.Rules.Levels.Cap ||
			main != nil && off != nil && main.Item.Hands > 1 || g.State.Encounter != nil {
			t.Fatalf("%s cannot be so: %s", h.Name, before)
		}
	}
}

func TestARandomPlayerFinishesCampaigns(t *testing.T) {
	for _, id := range played() {
		c := load(t, id)
		for seed := range uint64(4) {
			// A failure repeats with: go test ./interp -run 'TestARandomPlayer/ID/SEED'
			t.Run(fmt.Sprint(id, "/", seed), func(t *testing.T) {
				t.Parallel()
				g, whim := newGame(t, c, 100+seed), dice.NewGenerator(seed, 8)
				bot := sim.NewBot(g, sim.Random, whim)
				sit(g, func(q *session.Question) session.Answer {
					if c.Rulebook == nil && g.Questions() > 400 {
						g.Stop(errEnough)
					}
					if rolls := g.PastRolls(); len(rolls) > 0 && whim.Face(40) == 1 {
						g.Reopen(rolls[whim.Face(len(rolls))-1])
					}
					checkInvariants(t, g, q)
					return mustMatch(t, q, anyLine(bot, &whim, q))
				})
				if err := g.Run(); err != nil && !errors.Is(err, errEnough) {
					t.Fatalf("%v\ngo test ./interp -run '%s'", err, t.Name())
				}
			})
		}
	}
}

func TestUndoRetracesEveryLine(t *testing.T) {
	const lines = 60
	for _, id := range played() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, load(t, id), 8)
			bot := sim.NewBot(g, sim.Careful, dice.NewGenerator(7, 8))
			var trail [][]byte
			undoing := false
			sit(g, func(q *session.Question) session.Answer {
				undoing = undoing || len(trail) == lines
				if !undoing {
					trail = append(trail, moment(t, g))
					return bot.Answer(q)
				}
				if len(trail) < lines && !bytes.Equal(moment(t, g), trail[:lines][len(trail)]) {
					t.Fatalf("undo does not lead back to line %d", len(trail))
				}
				if len(trail) == 0 {
					g.Stop(errEnough)
				}
				trail = trail[:len(trail)-1]
				g.Undo()
				return session.Answer{}
			})
			if err := g.Run(); !errors.Is(err, errEnough) {
				t.Fatalf("the game ended early: %v", err)
			}
		})
	}
}
