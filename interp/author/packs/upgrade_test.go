package packs

import (
	"strings"
	"testing"

	"norn/interp/core/pack"
	"norn/interp/family/rules"
)

// oldPack has all that release 1.1 accepted and that now needs an upgrade step.
var oldPack = packFiles{
	"pack.toml": []byte("id = \"old\"\nformat = 1\nextends = [\"4ar\"]\n"),
	"a.toml":    []byte("[event.feast]\nname = \"Tr\xf6lls\"\nscript = \"4ar/drinking\"\n"),
	"b.toml": []byte(`[record.dungeon]
fields = { depth = "number", next = "dungeon?" }
[dungeon.pit]
depth = 3
[roll.treasure]
[patch.class.warrior]
modifiers = [{ to = "treasure", dice = 2 }, { forbid = "melee" }, { forbid = ["throw"] }]
[patch.item.spear]
tags.add = ["melee", "throw"]
[sheet.pits]
script = "pits"`),
	"scripts/pits.lua": []byte(`return { show = function(_, page) page:text(#game:entries("dungeon")) end }`),
}

func TestAStoredPackIsUpgraded(t *testing.T) {
	zipped, err := oldPack.zip()
	if err != nil {
		t.Fatal(err)
	}
	c, faults, err := LoadZipped([]string{"4ar", "old"}, map[string][]byte{"old": zipped}, nil)
	if err != nil || faults.Failed() {
		t.Fatal(err, faults)
	}
	r := rules.Of(c)
	if feast := r.Events.Get("feast"); feast.Name != "Trölls" || !feast.Script.Hears("run") {
		t.Errorf("the event is %q, with the script %v", feast.Name, feast.Script)
	}
	m := r.Classes.Get("warrior").Modifiers
	if !m[0].Changes(r.Rolls.Get("treasure")) || m[1].Forbids(rules.ToMelee) || !m[2].Forbids(rules.ToThrow) {
		t.Error("a name has changed its meaning")
	}
	if c.Find("my-dungeon.pit") == nil ||
		!strings.Contains(c.Sheets.Get("pits").Pack.Lua["pits"].Text, `"my-dungeon"`) {
		t.Error("the kind of record was not renamed")
	}
}

func TestANewPackIsToldEachStep(t *testing.T) {
	files := packFiles{}
	for name, content := range oldPack {
		files[name] = content
	}
	check := func(steps ...string) {
		t.Helper()
		zipped, _ := files.zip()
		_, faults, _ := LoadZipped(nil, nil, zipped)
		for _, step := range steps {
			if !strings.Contains(faults.Error(), step) {
				t.Errorf("want %q in\n%v", step, faults)
			}
		}
	}
	check(`a.toml:2: this file is not saved as UTF-8`)
	saveAsUTF8(pack.Faults{})("old", files)
	check("copy that script into this pack as scripts/4ar/drinking.lua", `rename this one, as to "my-dungeon"`)
	files["b.toml"] = []byte(strings.ReplaceAll(string(files["b.toml"]), "dungeon", "cave"))
	check(`write "roll.treasure"`, `write "tag.melee"`)
}
