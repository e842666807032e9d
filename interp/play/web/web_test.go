package web_test

import (
	"encoding/json"
	"regexp"
	"testing"

	"norn/interp/author/packs"
	"norn/interp/play/web"
	"norn/interp/testkit"
)

func TestEachRequestHasOneAnswer(t *testing.T) {
	zip, err := packs.Zip(testkit.Source("brew", map[string]string{"a.toml": "[patch.monster.bear]\nhp = 2"}))
	if err != nil {
		t.Fatal(err)
	}
	check, _ := json.Marshal(web.Request{Check: zip})
	steps := [][2]string{
		{`{"line":""}`, `"error":"No game is under way`},
		{`{"open":{"game":"4ar","packs":["gone"]}}`, `"refused":.*needs the pack gone`},
		{`{"open":{"game":"4ar","seed":"3"}}`, `(?s)"game":.*"id":"party".*"classes":.*"save":.*\n\{"format":3`},
		{`{"line":"warrior:1:Big Al,wyrd:1:Bo"}`,
			`(?s)"atlas":.*data-line=\\"travel danmark.*"standing":.*"name":"Big Al"`},
		{`{"list":"march"}`, `"id":"march bo big-al","label":"Move back"`},
		{`{"list":"gear big-al"}`, `"title":"Spear".*"id":"pass spear big-al bo"`},
		{string(check), `"checked":\{"report":".*did you mean \\"life`},
		{`{"line":"force 3"}`, `"question":`},
		{`{"line":"meet trolls"}`, `"foes":\[\{"id":"trolls".*"icon":"troll"`},
		{`{"line":"odds"}`, `"odds":\{"options":\[\{"id":"fight".*"runs":8`},
		{`{"saga":".md"}`, `"file":.*Big Al`},
		{`{"open":{"save":"{"}}`, `^\{"refused":.*garbled`},
	}
	asked := 0
	server := web.Server{Load: packs.LoadZipped, Next: func(answer []byte) (request web.Request, more bool) {
		if asked > 0 && !regexp.MustCompile(steps[asked-1][1]).Match(answer) {
			t.Errorf("want %s, but got:\n%.2000s", steps[asked-1][1], answer)
		}
		asked++
		if asked > len(steps) {
			return request, false
		}
		return request, json.Unmarshal([]byte(steps[asked-1][0]), &request) == nil
	}}
	server.Serve()
	if asked != len(steps)+1 {
		t.Errorf("it stopped after %d requests", asked)
	}
}
