package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/script"
)

func compiled(t *testing.T, source string) *script.Script {
	t.Helper()
	s := &script.Script{Name: "p/s", Path: "s.lua"}
	if failure := s.Compile(source); failure != nil {
		t.Fatal(failure)
	}
	return s
}

func TestPrintShowsAnyValue(t *testing.T) {
	s := compiled(t, `local t = {1, "two", name = {deep = true}}
t.me = t
print("t is", t, nil, 1.5)
print(("x"):rep(1e5))
return {}`)
	var printed []string
	vm := script.NewVM(script.NewAPI(), &host{})
	vm.Print = func(path string, line int, text string) {
		printed = append(printed, fmt.Sprintf("%s:%d: %s", path, line, text))
	}
	vm.Exports(s)
	if want := `s.lua:3: t is  {1, "two", name = {deep = true}, me = {…}}  nil  1.5`; printed[0] != want {
		t.Errorf("got %s, want %s", printed[0], want)
	}
	if len(printed[1]) > 2100 {
		t.Errorf("a long string was printed whole: %d bytes", len(printed[1]))
	}
}

func TestAFailureListsTheCallsThatLedToIt(t *testing.T) {
	s := compiled(t, `local function inner(n)
  return n + 1
end
local function outer()
  local sum = inner(nil)
  return sum
end
outer()`)
	vm := script.NewViewer(script.NewAPI())
	failure := vm.Try(func() { vm.Exports(s) })
	want := []string{"s.lua:2 in inner", "s.lua:5 in outer", "s.lua:8 in the script's top level"}
	if failure == nil || !slices.Equal(failure.Calls, want) {
		t.Errorf("got %#v, want the calls %v", failure, want)
	}
}

func TestWhatWouldFailInPlayIsNamedWithItsCure(t *testing.T) {
	api := script.NewAPI()
	game := script.Define[*host](api, "Game", "")
	game.Global("game", &host{})
	game.Action("say", "", "", func(*host, script.Call) {})
	for line, cure := range map[string]string{
		`string.match("a", "b")`: "no patterns",
		`local s s:gsub("a")`:    "no patterns",
		`math.random(6)`:         "game:roll",
		`require("odds")`:        `import("NAME")`,
		`game:sya("hello")`:      `did you mean "say"?`,
	} {
		s := compiled(t, "return { run = function()\n"+line+"\nend }")
		found := append(s.Lint("game"), api.LintMembers([]*script.Script{s})...)
		if len(found) != 1 || found[0].Line != 2 || !strings.Contains(found[0].Message, cure) {
			t.Errorf("%s gave %v, want %s on line 2", line, found, cure)
		}
	}
}
