package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"norn/interp/core/script"
)

type host struct{ stores script.Stores }

func (*host) Fail(err error) { panic(err) }

// run calls a hook with some body, on line 3, twice over with a turn between.
func run(body string) string { return play(body, 2, 1) }

func runOnce(body string) string { return play(body, 1, 1) }

func play(body string, turns, calls int) (result string) {
	defer func() {
		if r := recover(); r != nil {
			result = r.(*script.Failure).Error()
		}
	}()
	s := &script.Script{Name: "p/s", Path: "s.lua", Import: func(string) (*script.Script, error) {
		return nil, errors.New("there is no script")
	}}
	failure := s.Compile("local s, seen, calls = {}, {}, 0\nfunction s:hook()\n" + body + "\nend\nreturn s")
	if failure != nil {
		return failure.Error()
	}
	h, api := &host{}, script.NewAPI()
	script.Define[*host](api, "Host", "").Field("store", "table", "", func(h *host) any {
		return script.Store{In: &h.stores, Name: "s"}
	})
	params := script.Params{"n": 1}
	script.Define[*host](api, "Host", "").Field("params", "table", "", func(*host) any { return params })
	script.Define[*host](api, "Host", "").Field("crash", "nil", "", func(*host) any { return []int{}[len(body)] })
	vm := script.NewVM(api, h)
	for range turns {
		vm.Reset()
		for range calls {
			result = vm.Call(s, "hook", h, nil).Printed()
		}
	}
	return result
}

func TestLuaGivesTheRightAnswers(t *testing.T) {
	for body, want := range map[string]string{
		"local a, b = 1, 2; a, b = b, a; return a .. b":                                    "21",
		"local t = {3, 1, 2, 9}; t[#t] = nil; table.sort(t); return table.remove(t) .. #t": "32",
		"local t = {1, 3}; table.insert(t, 2, 2); return table.concat(t, '-')":             "1-2-3",
		"return ('%02d %s %.1f%%'):format(7, true, 2.25)":                                  "07 true 2.2%",
		"return ('norn'):sub(2, -2):upper():rep(2) .. tostring({})":                        "ORORa table",
		"return select('#', unpack({1, 2})) + tonumber('1e1')":                             "12",
		"seen.n = (seen.n or 0) + 1; return seen.n":                                        "1",
		"calls = calls + 1; return calls":                                                  "1",
		"self.store.n = (self.store.n or 0) + 1; return self.store.n":                      "2",
		"return type(os) .. type(io) .. type(load) .. type(pcall) .. type(_G) .. type(require) .. " +
			"type(setmetatable)": strings.Repeat("nil", 7),
	} {
		if got := run(body); got != want {
			t.Errorf("%s\ngot %s, want %s", body, got, want)
		}
	}
}

// The values are those of Lua 5.1.5, and for goto those of Lua 5.2.
func TestOrdinaryLinesMeanWhatTheyDoInLua(t *testing.T) {
	fifty := strings.Repeat("1, ", 50)
	for _, c := range [][2]string{
		{"local function f(word) word = word .. 's' return word end return f('troll')", "trolls"},
		{"local function f(n, label) local bonus = 3 label = 'a' .. 'b' return bonus end return f(1)", "3"},
		{"local id, p = 'old', {} id = p.to and p.to[1] return tostring(id)", "nil"},
		{"local x, t = 5, {a = 1} x = (t.a or t.b) and x + 1 or 0 return x", "6"},
		{"local a, b = {}, {} local first = a a.next, a = b, b return first.next == b and b.next == nil", "true"},
		{"local t = {'a', n = math.max(1, 2)} return #t", "1"},
		{"local t = {" + fifty + "math.abs(2)} return #t .. t[1] .. t[51]", "5112"},
		{"local n = 0 for _, v in ipairs{1, 2} do if false then n = 100 end n = n + v end return n", "3"},
		{
			"local f for i = 1, 3 do if i == 2 then local x = 20 f = function() return x end break end end local a, " +
				"b, c, d, e = 1, 2, 3, 4, 5 return f()", "20",
		},
		{
			"local function f() return 'outer' end local f = function(again) return again and 'inner' or f(true) " +
				"end return f()", "outer",
		},
		{"local function f(...) local a, b = 0, 'b' a = (...) return a .. b end return f(1, 2, 3)", "1b"},
		{"local function f(...) return arg.n end return f(1, nil, 3)", "3"},
		{
			"local n = 0 local function inc() n = n + 1 end for i = 1, 3 do if i == 1 then goto continue end inc() " +
				"::continue:: end return n", "2",
		},
		{
			"local fs, i = {}, 0 ::top:: local x = i fs[#fs + 1] = function() return x end i = i + 1 if i < 2 then " +
				"goto top end return fs[1]() .. fs[2]()", "01",
		},
		{
			"local n = 0 local function inc() n = n + 1 end for _ = 1, 3 do for _ = 1, 3 do inc() goto out end end " +
				"::out:: inc() return n", "2",
		},
		{"local function f(n) if n == 0 then return 'done' end return f(n - 1) end return f(100000)", "done"},
		{"local function f(n) return n == 0 and 0 or 1 + f(n - 1) end return f(255)", "255"},
		{
			"local t = {a = 1, b = 2, 'x', 'y'} for k in pairs(t) do t[k] = nil end return tostring(next(t)) .. #t",
			"nil0",
		},
		{
			"local t, s = {}, '' for i = 1, 30 do t['k' .. i] = i end t.k2 = nil for _, v in pairs(t) do s = s .. " +
				"(v < 5 and v or '') end return s .. t.k30", "13430",
		},
		{"local t = {a = 1, a = 2, [1] = 'key', 'item'} return t.a .. t[1]", "2item"},
		{"local t, n = {1, 2, 3}, 0 for i in ipairs(t) do t[3], n = nil, i end return n", "2"},
		{
			"local all = {} for i = 1, 300 do all[i] = {n = i, f = function() return i end, i} end return all[1].n " +
				"+ all[96].f() + all[300][1]", "397",
		},
		{"return table.concat({'a', 'b', 'c'}, ', ', 1, 2) .. select(-1, 'x', 'y')", "a, by"},
		{
			"return tonumber('ff', 16) .. ' ' .. tonumber('0x10') .. ' ' .. '010' + 0 .. ' ' .. " +
				"tostring(tonumber('1_0'))", "255 16 10 nil",
		},
		{"local t = {1} table.insert(t, 5, 'x') return tostring(t[2]) .. t[5]", "nilx"},
		{"local s = 'ægir' return s:sub(1, 1):upper() .. s:sub(2)", "ægir"},
		{
			"return 7 / 100 * 100 .. ' ' .. 10 / 3 .. ' ' .. 1234567.5 .. ' ' .. 1e21 .. ' ' .. -1 / 0 .. ' ' " +
				".. -4 % 2", "7 3.3333333333333 1234567.5 1e+21 -inf 0",
		},
		{
			"local t, n = {}, 0 for i = 1, 20000 do t[#t + 1] = i end for _ in ipairs(t) do n = n + 1 end return #t " +
				"+ n + table.remove(t, 1) + t[19999]", "60001",
		},
	} {
		if got := run(c[0]); got != c[1] {
			t.Errorf("%s\ngot %s, want %s", c[0], got, c[1])
		}
	}
}

// Each of these does much in few statements, and must be stopped by counting alone.
func TestFewStatementsCannotHideMuchWork(t *testing.T) {
	for body, want := range map[string]string{
		"local t = {} for _ = 1, 1e4 do t[16000] = 1 t[16000] = nil end": "ran too long",
		"local t = {} for i = 1, 9999 do t[-i] = 1 t[-i] = nil end t.a = 1 for _ = 1, 1e3 do " +
			"next(t) end": "ran too long",
		"local t = {} for i = 1, 16000 do t[i] = i end for _ = 1, 1e4 do table.insert(t, 1, " +
			"table.remove(t)) end": "ran too long",
		"local a, b = ('x'):rep(2e5), ('x'):rep(2e5) for _ = 1, 1e3 do local _ = a < b end": "ran too long",
		"local a, b = ('x'):rep(25e4), ('x'):rep(25e4) " +
			"for _ = 1, 9e5 do local _ = a == b end": "this turn ran too long",
		"local function f(...) for _ = 1, 1e3 do select('#', ...) end end f(unpack({}, " +
			"1, 2e4))": "ran too long",
		"local all = {} for i = 1, 1e3 do all[i] = {[16000] = 1} end":                       "too much memory",
		"local function f(...) return arg end local all for _ = 1, 1e6 do all = f(all) end": "the limit is",
		"local t = {2, 1} local function f() table.sort(t, f) end f()":                      "stack overflow",
		"local all = {} for i = 1, 1e6 do all[i] = {[16000] = nil, ('x'):rep(9)} end":       "the limit is",
		"return unpack({}, 1, 1e9)": "too many values",
	} {
		if got := run(body); !strings.Contains(got, want) || !strings.HasPrefix(got, "s.lua:3: ") {
			t.Errorf("%s\ngot %.200s, want %s", body, got, want)
		}
	}
}

func TestTheHooksOfATurnShareABudget(t *testing.T) {
	const hoard = "for _ = 1, 200 do local t = {} t[16000] = 1 %s end return 'done'"
	for body, want := range map[string]string{
		fmt.Sprintf(hoard, "seen[#seen + 1] = t"):                         "hold too much memory",
		fmt.Sprintf(hoard, "seen[1] = t"):                                 "done",
		"local t = {} for _ = 1, 1000 do t[16000] = 1 t[16000] = nil end": "this turn ran too long",
	} {
		calls := map[bool]int{true: 5, false: 60}[want == "done"]
		if got := play(body, 1, calls); !strings.Contains(got, want) {
			t.Errorf("%s\ngot %s, want %s", body, got, want)
		}
	}
	if got := play(fmt.Sprintf(hoard, "seen[#seen + 1] = t"), 5, 1); got != "done" {
		t.Errorf("a new turn did not start afresh: %s", got)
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
		"local function f(...) return 1 + f(unpack({}, 1, 3e4)) end f()":            "the limit is",
		"return self.store.hero.name":                                               `read "name" of nil`,
		"local t = {} t.run()": "call something that is not a " +
			"function",
		"for _ in {} do end":                     "loop over a list with ipairs",
		"local n return n + 1":                   "arithmetic on nil; give",
		"return 'a' + 1":                         "text is joined with ..",
		"return 1 < '2'":                         "compare number with string",
		"local t = {} t[nil] = 1":                "key cannot be nil",
		"for _ = 1, {} do end":                   "counts with numbers",
		"return ('x'):sub()":                     "bad argument #2 to sub",
		"goto away":                              "no visible label",
		"goto on local x = 1 ::on:: return x":    "into the scope",
		"::a:: ::a::":                            "already defined",
		"::top:: goto top":                       "ran too long",
		"local function f() return f() end f()":  "ran too long",
		"break":                                  "no loop",
		"return ...":                             "outside a vararg",
		"count = 1":                              "count is not a local",
		"return self.crash":                      "a fault of its own",
		"return error('no')":                     "no",
		"return math.random(6)":                  "math.random does not exist",
		"string.rep = nil":                       "cannot be changed",
		"return self.stor":                       `did you mean "store"?`,
		"self.store.f = function() end return 1": "a store holds only",
		"self.store.n = 0.5":                     "a whole number",
		"self.store.me = self.store":             "holds itself",
		"return import('nothing')":               "no script",
		"return " + strings.Repeat("{", 300) + strings.Repeat("}", 300): "nested too deeply",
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

// FuzzScript holds that whatever a script does ends in a result or in a failure of the script's own.
func FuzzScript(f *testing.F) {
	for seed := range uint64(5) {
		f.Add(forNorn(generate(seed)))
	}
	f.Add("local t = {1, a = {}} for k, v in next, t do t[k] = select(-1, k, v) end goto e ::e::")
	f.Fuzz(func(t *testing.T, body string) {
		if got := run(body); strings.Contains(got, "Norn could not run this") && !strings.Contains(body, "crash") {
			t.Fatal(got)
		}
	})
}

func TestTheDeepestCallsOfTheDeepestExpressionsFitTheStack(t *testing.T) {
	deepest := strings.Repeat("0 + (", 190) + "f(n - 1)" + strings.Repeat(")", 190)
	got := runOnce("local function f(n) if n == 0 then return 7 end return " + deepest + " end return f(255)")
	if got != "7" {
		t.Error(got)
	}
}
