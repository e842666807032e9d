package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// A Failure is a script's error, at load or in play.
type Failure struct {
	Script  *Script
	Line    int
	Message string
	// Calls lists the calls that were under way, the innermost first, as "path:line in name".
	Calls []string
}

// Error returns "path:line: message".
func (f *Failure) Error() string { return fmt.Sprintf("%s:%d: %s", f.Script.Path, f.Line, f.Message) }

// Trace returns the calls that led to a script's failure, each on an indented line of its own, to follow the
// error's message. For any other error it returns "".
func Trace(err error) (lines string) {
	if failure, is := errors.AsType[*Failure](err); is {
		for _, call := range failure.Calls {
			lines += "\n  at " + call
		}
	}
	return lines
}

// Failf stops the running script, and blames the line that it has reached.
func (vm *VM) Failf(format string, args ...any) {
	message := text.Clip(strings.ReplaceAll(text.Plain(fmt.Sprintf(format, args...)), "\n", " "), 400)
	running := vm.running[len(vm.running)-1]
	failure := &Failure{Script: running.script, Line: running.line, Message: message}
	if places := vm.places(); len(places) > 0 {
		failure.Script = places[0].script
		failure.Line = places[0].line
		failure.Calls = describeCalls(places)
	}
	vm.host.Fail(failure)
}

// A place is where one call of a Lua function has got to.
type place struct {
	script   *Script
	line     int
	function string
}

// line returns the line that the running script has reached.
func (vm *VM) line() int {
	for p := range vm.eachPlace {
		return p.line
	}
	return 1
}

func (vm *VM) places() []place { return slices.Collect(vm.eachPlace) }

// eachPlace yields the calls of Lua functions that are under way, the innermost first.
func (vm *VM) eachPlace(yield func(place) bool) {
	const mostLevels = 2 * maxCalls
	// gopher-lua counts a level for each tail call, and gives the outermost call for it. So that one is yielded last.
	outermost, _ := vm.lua().GetStack(-1)
	var levels []*lua.Debug
	for level := range mostLevels {
		call, exists := vm.lua().GetStack(level)
		if !exists {
			break
		}
		if *call == *outermost {
			levels = []*lua.Debug{call}
		} else if p, isLua := vm.placeOfCall(call); isLua && !yield(p) {
			return
		}
	}
	for _, call := range levels {
		if p, isLua := vm.placeOfCall(call); isLua {
			yield(p)
		}
	}
}

// placeOfCall returns where a call has got to, unless it is of a Go function.
func (vm *VM) placeOfCall(call *lua.Debug) (place, bool) {
	if _, err := vm.lua().GetInfo("Sl", call, lua.LNil); err != nil {
		return place{}, false
	}
	for s := range vm.modules {
		if s.Name == call.Source {
			name := cmp.Or(s.survey.functions[call.LineDefined], "a function")
			if call.LineDefined == 0 {
				name = "the script's top level"
			}
			return place{s, max(call.CurrentLine, call.LineDefined, 1), name}, true
		}
	}
	return place{}, false
}

// describeCalls writes out some calls, with a function that calls itself only once.
func describeCalls(places []place) []string {
	const mostCalls = 12
	places = slices.Compact(places)
	calls := text.Each(places, func(p place) string {
		return fmt.Sprintf("%s:%d in %s", p.script.Path, p.line, p.function)
	})
	if len(calls) > mostCalls {
		calls = slices.Replace(calls, mostCalls/2, len(calls)-mostCalls/2, "…")
	}
	return calls
}

// machineError is called by gopher-lua for an error that its machine has found, with the message on the stack.
func (vm *VM) machineError(state *lua.LState) {
	message := linePrefix.ReplaceAllString(state.Get(-1).String(), "")
	switch {
	case strings.Contains(message, "overflow"):
		vm.Failf("stack overflow; a function may be calling itself without end, and the limit is %d calls deep",
			maxCalls)
	case strings.Contains(message, "attempt to call"):
		vm.Failf(
			"attempt to call something that is not a function; check its name, and loop over a list with ipairs(list)")
	}
	vm.Failf("%s", message)
}

// linePrefix matches the place with which gopher-lua begins a message.
var linePrefix = regexp.MustCompile(`^(.*?:\d+:|\[G\]:)? *`)

// blameScript is deferred, and turns a crash under a script into a failure at its line.
func (vm *VM) blameScript() {
	switch r := recover().(type) {
	case nil:
	case runtime.Error, string:
		vm.Failf("%s", ownFault(r))
	default:
		panic(r)
	}
}

func ownFault(cause any) string {
	return fmt.Sprintf("Norn could not run this, which is a fault of its own (%v); try writing it another way", cause)
}
