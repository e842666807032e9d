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
		{`{"line":""}`, `no game is under way`},
		{`{"open":{"game":"4ar","packs":["gone"]}}`, `"type":"refused".*needs the pack gone`},
		{
			`{"open":{"game":"4ar","seed":"3"}}`,
			`(?s)"type":"game".*"id":"party".*"classes":.*"type":"save".*\n\{"format":3`,
		},
		{`{"line":"warrior:1:Big Al,"}`, `"type":"view".*"name":"Big Al"`},
		{string(check), `"type":"checked","report":".*did you mean \\"life`},
		{`{"line":"odds"}`, `"type":"odds"`},
		{`{"saga":".md"}`, `"type":"file".*Big Al`},
		{`{"open":{"save":"{"}}`, `^\{"type":"refused".*garbled`},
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
