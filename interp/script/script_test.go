package script_test

import (
	"fmt"
	"strings"
	"testing"

	"norn/interp/script"
)

type host struct{ stores script.Stores }

func (*host) Fail(err error) { panic(err) }
func (*host) Questions() int { return 0 }

// run calls a hook with some body, on line 3, twice over with a turn between.
func run(body string) (result string) {
	defer func() {
		if r := recover(); r != nil {
			result = r.(*script.Failure).Error()
		}
	}()
	s := &script.Script{Name: "p/s", Path: "s.lua", Import: func(string) *script.Script { return nil }}
	if failure := s.Compile("local s, seen, calls = {}, {}, 0\nfunction s:hook()\n" + body + "\nend\nreturn s"); failure != nil {
		return failure.Error()
	}
	h, api := &host{}, script.NewAPI()
	script.Define[*host](api, "Host", "").Field("store", "table", "", func(h *host) any { return script.Store{In: &h.stores, Name: "s"} })
	params := script.Params{"n": 1}
	script.Define[*host](api, "Host", "").Field("params", "table", "", func(*host) any { return params })
	vm := script.NewVM(api, h)
	vm.Call(s, "hook", h)
	vm.Reset()
	return vm.Call(s, "hook", h).Printed()
}

func TestLuaGivesTheRightAnswers(t *testing.T) {
	for body, want := range map[string]string{
		"local a, b = 1, 2; a, b = b, a; return a .. b":                                                               "21",
		"local t = {3, 1, 2, 9}; t[#t] = nil; table.sort(t); return table.remove(t) .. #t":                            "32",
		"local t = {1, 3}; table.insert(t, 2, 2); return table.concat(t, '-')":                                        "1-2-3",
		"return ('%02d %s %.1f%%'):format(7, true, 2.25)":                                                             "07 true 2.2%",
		"return ('norn'):sub(2, -2):upper():rep(2) .. tostring({})":                                                   "ORORa table",
		"return select('#', unpack({1, 2})) + tonumber('1e1')":                                                        "12",
		"seen.n = (seen.n or 0) + 1; return seen.n":                                                                   "1",
		"calls = calls + 1; return calls":                                                                             "1",
		"self.store.n = (self.store.n or 0) + 1; return self.store.n":                                                 "2",
		"return type(os) .. type(io) .. type(load) .. type(pcall) .. type(_G) .. type(require) .. type(setmetatable)": strings.Repeat("nil", 7),
	} {
		if got := run(body); got != want {
			t.Errorf("%s\ngot %s, want %s", body, got, want)
		}
	}
}

func TestAHookIsStoppedAtItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"while true do end":                                                         "ran too long",
		"local function f() return 1 + f() end f()":                                 "without end",
		"local x = 'x' for _ = 1, 40 do x = x .. x end":                             "too much text",
		"return ('x'):rep(2^33)":                                                    "too much text",
		"return ('%999999d'):format(1)":                                             "two digits",
		"local all = {} for i = 1, 1e6 do local t = {} t[16000] = 1 all[i] = t end": "the limit is",
		"return math.random(6)":                                                     "math.random does not exist",
		"string.rep = nil":                                                          "cannot be changed",
		"return self.stor":                                                          `did you mean "store"?`,
		"self.store.f = function() end return 1":                                    "a store holds only",
		"self.store.n = 0.5":                                                        "a whole number",
		"self.store.me = self.store":                                                "holds itself",
		"return import('nothing')":                                                  "no script",
		"return " + strings.Repeat("{", 300) + strings.Repeat("}", 300):             "nested too deeply",
	} {
		got, line := run(body), 3
		if strings.HasPrefix(body, "self.store.") {
			line = 2 // A store is checked as its hook returns.
		}
		if !strings.Contains(got, want) || !strings.HasPrefix(got, fmt.Sprintf("s.lua:%d: ", line)) {
			t.Errorf("%.60s\ngot %s, want %s on line %d", body, got, want, line)
		}
	}
}

func TestParamsAreAsWrittenWhateverAHookDidToThem(t *testing.T) {
	for _, change := range []string{"", "p.n = 2", "p.n = nil", "p.extra = 1"} {
		body := "local p = self.params; local seen = p.n .. tostring(p.extra); " + change + "; return seen"
		if got := run(strings.Replace(body, "; ;", ";", 1)); got != "1nil" {
			t.Errorf("after %q, the next hook saw %s", change, got)
		}
	}
}
