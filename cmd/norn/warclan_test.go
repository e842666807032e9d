package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

var warClanPowers = strings.Fields(`touch engulfed rush ward flash shackles blessings senses wise walk-on hold stride
	winters illusion dwell steel whispered wanderlust battle struck frenetic thunder-gods cast thunderous split war-gods
	stand walk-atop kneel fly`)

// fullClan returns the lines that build a clan of twelve with every weapon and armour. Each warrior has some other
// items, and every power is imprinted on some warriors. Names are padded to a length.
func fullClan(length, items, powers, imprints, hall int) string {
	var lines strings.Builder
	say := func(format string, values ...any) { fmt.Fprintf(&lines, format+"\n", values...) }
	name := func(stem string, n int) string {
		return fmt.Sprintf("%s%02d%s", stem, n, strings.Repeat(" of Þrym", 5))[:length]
	}
	types := strings.Fields("jarl bondi huskarl berserker skald gothi speider berserker bondi skald gothi huskarl")
	weapons := strings.Fields("atgeir axe club great scythe spear ulfbert yew sling throwing-spear throwing-axe " +
		"throwing-dagger")
	say("clan Wolves\nglory 1000\nglory 1000\npowers chosen touch engulfed rush")
	for i, kind := range types {
		say("price %s 10\nhire %s %s", kind, kind, name("W", i))
		for _, gear := range []string{weapons[i], "throwing-axe", "throwing-dagger", "shield",
			[]string{"light", "chain", "heavy"}[i%3]} {
			say("buy %s w%02d", gear, i)
		}
	}
	say("guest Ravens\nbattle 4 wolves ravens\n1 2\n1 2\nfinish\nno\nno\nno\nno\nprice gain 0\nprice imprint 0")
	for i := range 12 * items {
		say("find %s\nequip i%02d w%02d", name("I", i), i, i%12)
	}
	for i := range hall {
		say("find %s", name("H", i))
	}
	for i, power := range warClanPowers[:powers] {
		if i >= 3 {
			say("gain %s", power)
		}
		for j := range imprints {
			say("imprint %s w%02d", power, j)
		}
	}
	return lines.String()
}

func TestTheFullestWarClanFitsOneSheet(t *testing.T) {
	for name, c := range map[string]struct{ typed, want string }{
		"new":     {fullClan(6, 0, 3, 0, 0), "God power  "},
		"veteran": {fullClan(11, 2, 8, 1, 10), "H09 of"},
		"laden":   {fullClan(39, 5, 30, 1, 1), "I59 of"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			output, _ := call(t, c.typed+"roster wolves\n", "--game", "warclan", "--dice", "manual")
			_, sheet, _ := strings.Cut(output, "> roster wolves\n")
			sheet, _, _ = strings.Cut(sheet, "\ncommand>")
			lines := strings.Split(sheet, "\n")
			for _, line := range lines {
				if len(lines) > 60 || utf8.RuneCountInString(line) > 80 {
					t.Fatalf("the sheet has %d lines, or one too wide:\n%s", len(lines), sheet)
				}
			}
			for _, want := range []string{"12 models", "W11 of", "Lethal", "Boosts:", c.want} {
				if !strings.Contains(strings.ReplaceAll(sheet, "\n", " "), want) {
					t.Errorf("the sheet lacks %q:\n%s", want, sheet)
				}
			}
		})
	}
}

func TestWarClanSheetsShowTheBattle(t *testing.T) {
	const begin = "clan Wolves\nhire jarl Ragnar\n101\nmuster bondi 6 10\npowers chosen touch rush fly\n" +
		"guest Ravens\n" +
		"battle 5 wolves ravens\n2 4\n2 4\ntake wolves ragnar north\ntake ravens Erik east\n"
	for typed, want := range map[string]string{
		"field":                          "Erik Ravens standing East Rune Key",
		"fall ravens Erik killed\nfield": "On the ground: East Rune Key.",
		"encounters no\nfield":           "Optional encounters are left out.",
		"briefing":                       "Picked by Wolves and Ravens.",
		"briefing 6":                     "one more Troll",
		"briefing pillage":               "5 or more",
		"briefing zebra":                 "No scenario or objective has that name.",
		"roster wolves full":             "7 models worth 161 Glory",

		"fall wolves ragnar killed\nfinish\nno": "60 of its 161 Glory is alive, and it needs more than 81.",
	} {
		output, _ := call(t, begin+typed+"\n", "--game", "warclan", "--dice", "manual")
		if !strings.Contains(strings.Join(strings.Fields(output), " "), want) {
			t.Errorf("after %q, %q is missing:\n%s", typed, want, output)
		}
	}
}
