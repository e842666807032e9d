package host_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"norn/interp/play/host"
	"norn/interp/testkit"
	"norn/saves"
)

const (
	ones  = "warrior:1:Al,dvergr,skald,wyrd"
	fives = "warrior:5:Astrid,dvergr:5:Brokk,skald:5:Egil,bastard:5:Ulf"
)

// atHall has a warrior with the fame for a level go into a hall.
const atHall = "set al fame 25|force 6 6 6|explore|enter"

func advised(t *testing.T, party, mode string) *table {
	t.Helper()
	g := newTable(t, party)
	g.setup.Advice = mode
	return g
}

func TestAdviceIsShownAndTaken(t *testing.T) {
	c := testkit.Bundled(t, "4ar")
	g := advised(t, ones, host.AdviceShow)
	g.shows(g.play(c, atHall+"|!"), `Advice \(!\): level al\. Al has the fame for a level`,
		`town> ! Al .*reaches level 2`)

	g = advised(t, ones, host.AdviceOff)
	g.shows(g.play(c, atHall+"|!|advice follow"), `!level 2\..*advice follow`, `town> ! .*off`)
	g.shows(g.play(c, ""), `Advice \(Enter\): level al`, `reaches level 2`)
}

func TestALessonThatIsTurnedDownIsDropped(t *testing.T) {
	c, g := testkit.Bundled(t, "4ar"), advised(t, ones, host.AdviceShow)
	for _, want := range []string{`level al\. Al has`, `level al\. Al has`, `!level al\. Al has`} {
		g.shows(g.play(c, atHall+"|leave"), want)
	}
}

func TestAdviceChangesNoDie(t *testing.T) {
	for _, id := range []string{"4ar", "4at", "4ad"} {
		var positions []json.RawMessage
		for _, mode := range []string{host.AdviceOff, host.AdviceShow} {
			g := advised(t, "", mode)
			g.play(testkit.Bundled(t, id), strings.Repeat("|", 80))
			save, err := saves.Decode(g.store.file)
			if err != nil {
				t.Fatal(err)
			}
			position, _ := json.Marshal(save.Position)
			positions = append(positions, position)
		}
		if !bytes.Equal(positions[0], positions[1]) {
			t.Errorf("%s goes another way when advice is shown", id)
		}
	}
}

func TestFollowingTheAdviceWins(t *testing.T) {
	for id, least := range map[string]int{"4ar": 9, "4at": 8, "4ad": 5} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			won := 0
			for seed := range uint64(10) {
				setup := saves.Setup{Seed: seed, Pace: host.Steady, Advice: host.AdviceFollow}
				if strings.Contains(read(t, testkit.Bundled(t, id), setup, "", make([]string, 6000)...),
					"The game is won.") {
					won++
				}
			}
			if won < least {
				t.Errorf("it won %d games of 10", won)
			}
		})
	}
}

func TestDefaultsAndOddsDoNoNeedlessHarm(t *testing.T) {
	for name, tt := range map[string]struct {
		game, party, typed string
		seed               uint64
		want               []string
	}{
		"a good death is sought": {
			"4ar", fives, "set astrid mortal 10|meet trolls|odds|force 1||odds", 7,
			[]string{"Valhalla.*(pick|between) `fight`.*would pick `yes`"},
		},
		"a riddle has no figures": {
			"barrow", "warrior", "|trigger three-rings|odds", 2, []string{`otter \* \? \? \?.*no pick`, `!±`},
		},
		"the best roller meets a lure": {"4ar", "", "|force 3|meet nokk", 1, []string{`\[Enter\][^%]*67%`}},
		"an inn is advised, and leaving it warns": {
			"4at", "ares:1:Ajax", "set ajax life 1|force 4 4|explore||set ajax obols 20|recruit asklepias|", 5,
			[]string{`!The party rests`, `would heal wounds, but`, `Advice \(!\): (rest|recruit)`, `Press Enter again`},
		},
		"a sheet has totals": {"4ar", "warrior:5:Astrid", "party astrid", 7, []string{`Defence: \+6 \(.*\+5 `}},
		"a number keeps its meaning": {
			"4ar", "", "||||keep|thora curse", 3, []string{`3 HERO attack.*thora curse Thora acts.*3 (HERO|\w+) attack`,
				`!2 HERO attack`},
		},
	} {
		g := advised(t, tt.party, host.AdviceShow)
		g.setup.Seed = tt.seed
		g.shows(name+": "+g.play(testkit.Bundled(t, tt.game), tt.typed), tt.want...)
	}
}
