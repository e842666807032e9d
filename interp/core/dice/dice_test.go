package dice_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"norn/interp/core/dice"
)

// loaded rolls the faces that it holds.
type loaded []int

func (l *loaded) Faces(_ *dice.Purpose, _, n int) []int {
	faces := (*l)[:n]
	*l = (*l)[n:]
	return faces
}

func parse(t *testing.T, written string) *dice.Expr {
	t.Helper()
	e, err := dice.Parse(written)
	if err != nil {
		t.Fatal(err)
	}
	return &e
}

func TestDiceAsTheBooksSpellThem(t *testing.T) {
	for _, tt := range []struct {
		written        string
		faces          loaded
		total, natural int
	}{
		{"d6", loaded{4}, 4, 4}, {"1D6", loaded{6}, 6, 6}, {"2d6 + 2", loaded{3, 5}, 10, 3},
		{"1d6x5", loaded{3}, 15, 3},
		{"1d6 × 5", loaded{3}, 15, 3}, {"d3", loaded{4}, 2, 4}, {"d3", loaded{5}, 3, 5}, {"d2", loaded{3}, 1, 3},
		{"d2", loaded{4}, 2, 4},
		{"d66", loaded{4, 2}, 42, 4}, {"d100", loaded{87}, 87, 87}, {"1d6!", loaded{6, 6, 1}, 13, 6},
		{"1d6–1", loaded{1}, 0, 1},
		{"best of 3d6!", loaded{1, 6, 5, 2}, 8, 6}, {"level + 1d3", loaded{1}, 6, 1}, {"half level", nil, 2, 0},
		{"HCL+2", nil, 9, 0}, {"2 x party level - level", nil, 9, 0},
		{"count/3", nil, 3, 0},
		{"1d6 + -1", loaded{4}, 3, 4}, {"2d6 x d6", loaded{2, 3, 4}, 20, 2}, {"(1d6+1)x10", loaded{4}, 50, 4},
		{"d00", loaded{100}, 100, 100},
		{"4d6kh3", loaded{2, 6, 1, 4}, 12, 6}, {"4d6dl1", loaded{2, 6, 1, 4}, 12, 6}, {"2d20kl1", loaded{17, 5}, 5, 5},
		{"3d6dh1", loaded{3, 6, 2}, 5, 2},
		{"10 - (1d4 + level) x 2 + 1d6", loaded{1, 3}, 1, 1}, {"(2+3)x1d6", loaded{2}, 10, 2},
		{"2d66", loaded{1, 2, 3, 4}, 46, 1},
	} {
		e := parse(t, tt.written)
		total, natural := e.Total(e.Throw(&tt.faces, nil), dice.Vars{Level: 5, Count: 11, PartyLevel: 7})
		if total != tt.total || natural != tt.natural || len(tt.faces) > 0 {
			t.Errorf("%s gives %d, natural %d, leaving %v; want %d, natural %d", tt.written, total, natural, tt.faces,
				tt.total, tt.natural)
		}
	}
}

func TestBadDiceAreRefused(t *testing.T) {
	parse(t, "1000d1000")
	for _, written := range []string{
		"", "d", "2d", "0d6", "1d1", "1001d6", "1d1001", "600d6+600d6", "1d6+", "1d6 2", "(1d6", "1d6)", "()", "2d6kh3",
		"2d6dl2", "d0", "1/0", "d3!", "99999999999999999999",
	} {
		if _, err := dice.Parse(written); err == nil {
			t.Errorf("%q was accepted", written)
		}
	}
}

func TestChangingADieRedoesItsChain(t *testing.T) {
	e := parse(t, "1d6!")
	throw := e.Throw(&loaded{6, 6, 2}, nil)
	for _, tt := range []struct {
		die, face int
		more      loaded
		want      string
	}{{0, 3, nil, "3"}, {1, 1, nil, "6+1"}, {2, 6, loaded{6, 4}, "6+6+6+6+4"}} {
		if got := e.Show(throw.Change(&tt.more, nil, tt.die, tt.face), dice.Vars{}); got != tt.want {
			t.Errorf("got %s, want %s", got, tt.want)
		}
	}
}

func TestExactOdds(t *testing.T) {
	for _, tt := range []struct {
		written, rolls string
		want           float64
	}{{"2d6", "8+", 15.0 / 36}, {"1d6!", "6", 0}, {"1d6!", "9+", 4.0 / 36}, {"best of 3d6", "6", 91.0 / 216},
		{"d66", "61-66", 1.0 / 6}, {"1d3x15", "30", 1.0 / 3},
		{"4d6kh3", "18", 21.0 / 1296}, {"4d6dl1", "13", 172.0 / 1296}, {"2d20kl1", "1", 39.0 / 400},
		{"d6 x d6", "12", 4.0 / 36}, {"(1d6+1)x10", "70", 1.0 / 6}} {
		odds, _ := parse(t, tt.written).Odds(dice.Vars{})
		rolls, _ := dice.ParseRange(tt.rolls)
		if got := odds.Within(rolls); math.Abs(got-tt.want) > 1e-12 {
			t.Errorf("%s gives %s with chance %v, want %v", tt.written, tt.rolls, got, tt.want)
		}
	}
}

func TestEveryRollIsAmongItsOdds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		e := parse(t, fmt.Sprintf("%dd%d x%d - %dd3", rapid.IntRange(1, 4).Draw(rt, "count"),
			rapid.IntRange(2, 66).Draw(rt, "sides"),
			rapid.IntRange(1, 5).Draw(rt, "times"), rapid.IntRange(1, 2).Draw(rt, "less")))
		source := dice.NewGenerator(rapid.Uint64().Draw(rt, "seed"), 0)
		total, _ := e.Total(e.Throw(&source, nil), dice.Vars{})
		odds, _ := e.Odds(dice.Vars{})
		lowest, highest := e.Bounds(dice.Vars{})
		if odds.Within(dice.Range{Low: total, High: total}) == 0 ||
			math.Abs(odds.Within(dice.Range{Low: lowest, High: highest})-1) > 1e-9 {
			rt.Fatalf("%s rolled %d, with bounds %d to %d", e, total, lowest, highest)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("(4d6kh3 + -1) x d00 / 2")
	f.Add("best of 3d6! + 2 x level - count/3")
	f.Fuzz(func(t *testing.T, written string) {
		e, err := dice.Parse(written)
		if err != nil {
			return
		}
		source := dice.NewGenerator(1, 0)
		throw := e.Throw(&source, nil)
		total, _ := e.Total(throw, dice.Vars{})
		lowest, highest := e.Bounds(dice.Vars{})
		if !e.Explodes() && (total < lowest || total > highest) || e.Show(throw, dice.Vars{}) == "" {
			t.Errorf("%q rolled %d, with bounds %d to %d", written, total, lowest, highest)
		}
	})
}

func TestARangeIsReadAsItIsWritten(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		low := rapid.IntRange(-20, 20).Draw(rt, "low")
		for _, r := range []dice.Range{
			{Low: low, High: low + rapid.IntRange(0, 30).Draw(rt, "span")}, {Low: low, High: dice.Open},
			{Low: -dice.Open, High: low},
		} {
			if read, err := dice.ParseRange(r.String()); read != r || err != nil {
				rt.Errorf("%s is read as %s (%v)", r, read, err)
			}
		}
	})
}
