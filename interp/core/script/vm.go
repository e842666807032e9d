package script

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// A Host is the game that scripts run in.
type Host interface {
	// Fail abandons whatever the game is doing. It must not return.
	Fail(err error)
}

// A VM runs scripts for one game.
//
// Nothing is called in protected mode: a failure, like a player's quit or undo,
// is a panic that unwinds through Lua to the game's one recovery point, and
// Reset then discards the Lua state. So no script can catch either.
type VM struct {
	api      *API
	host     Host
	readOnly bool

	state   *lua.LState
	meter   meter
	running []*Script
	modules map[*Script]lua.LValue
	// stateless marks the modules that have nowhere to remember anything, and so can be kept.
	stateless map[*Script]bool
	used      bool
	objects   map[Object]*lua.LUserData
	methods   map[*member]*lua.LFunction
	classes   map[reflect.Type]*binding
	params    map[uintptr]*paramsCopy
	stores    []openStore
	// last is kept because a fight calls one hook many times over.
	last callee
	// hookLine is blamed for what is found wrong as a hook returns.
	hookLine int
}

// NewVM returns a machine that plays.
func NewVM(api *API, host Host) *VM { return &VM{api: api, host: host} }

// NewViewer returns a machine that may call only an API's queries, and whose changes
// to stores are dropped at the next Reset. It must be run inside Try.
func NewViewer(api *API) *VM { return &VM{api: api, host: viewing{}, readOnly: true} }

// viewing is the host of a viewer.
type viewing struct{}

func (viewing) Fail(err error) { panic(err) }

// Try runs a viewer, and returns any failure of its script. Since a viewer changes
// nothing, there is nothing to take back.
func (vm *VM) Try(run func()) (failure *Failure) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Failure:
			failure = r
			vm.forget()
		default:
			panic(r)
		}
	}()
	run()
	return nil
}

// Reset forgets all that scripts remember, so that a game plays the same whether
// or not it was saved and reopened.
func (vm *VM) Reset() {
	vm.forget()
	vm.meter.tally = tally{}
}

func (vm *VM) forget() {
	if len(vm.running) > 0 {
		vm.state, vm.running = nil, nil
	}
	if vm.used {
		maps.DeleteFunc(vm.modules, func(s *Script, _ lua.LValue) bool { return !vm.stateless[s] })
		clear(vm.objects)
	}
	vm.used, vm.stores, vm.last = false, vm.stores[:0], callee{}
}

func (vm *VM) open() {
	vm.state = lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: maxCalls + 4, RegistrySize: 256, RegistryMaxSize: 1 << 16})
	vm.modules, vm.objects, vm.methods = map[*Script]lua.LValue{}, map[Object]*lua.LUserData{}, map[*member]*lua.LFunction{}
	vm.stateless = map[*Script]bool{}
	vm.meter.Context, vm.meter.vm = context.Background(), vm
	vm.state.SetContext(&vm.meter)
	vm.state.Panic = func(state *lua.LState) { vm.Failf("%s", luaMessage(state.Get(-1))) }
	vm.classes, vm.params = map[reflect.Type]*binding{}, map[uintptr]*paramsCopy{}
	vm.openLibrary()
	for _, global := range vm.api.globals {
		vm.state.SetGlobal(global.name, vm.toLua(global.value))
	}
}

var position = regexp.MustCompile(`^.*?\.lua:\d+: *`)

func luaMessage(thrown lua.LValue) string {
	message := position.ReplaceAllString(describe(thrown), "")
	for _, slip := range [...][2]string{
		{"overflow", fmt.Sprintf("a function may be calling itself without end, and the limit is %d calls deep", maxCalls)},
		{"operation between nil", "give a value that may be unset a start, as in (self.store.n or 0)"},
		{"add operation between string", "text is joined with .."},
		{"non-function object", "check the name, and loop over a list with ipairs(list)"},
	} {
		if strings.Contains(message, slip[0]) {
			return message + "; " + slip[1]
		}
	}
	return message
}

// Running returns the script whose hook is running.
func (vm *VM) Running() *Script { return vm.running[len(vm.running)-1] }

// Busy reports whether any hook is running.
func (vm *VM) Busy() bool { return len(vm.running) > 0 }

// Failf stops the running script, and blames the line that it has reached.
func (vm *VM) Failf(format string, args ...any) {
	message := text.Clip(strings.ReplaceAll(text.Plain(fmt.Sprintf(format, args...)), "\n", " "), 400)
	failure := &Failure{Script: vm.Running(), Line: max(vm.hookLine, 1), Message: message}
	for level := range 3 {
		frame, ok := vm.state.GetStack(level)
		if !ok {
			break
		}
		if _, err := vm.state.GetInfo("Sl", frame, lua.LNil); err == nil && frame.CurrentLine > 0 {
			failure.Line = frame.CurrentLine
			for imported := range vm.modules {
				if imported.Path == frame.Source && frame.Source != failure.Script.Path {
					failure.Script = imported
				}
			}
			break
		}
	}
	vm.host.Fail(failure)
}

// Call runs a hook that s is known to have, and returns its result.
func (vm *VM) Call(s *Script, hook string, self Object, args ...Object) Value {
	defer vm.blameScript()
	outer := vm.enter(s)
	if last := &vm.last; last.script != s || last.hook != hook || last.self != self {
		*last = callee{s, hook, self, vm.hookOf(s, hook), vm.object(self)}
	}
	function := vm.last.function
	vm.state.Push(function)
	vm.state.Push(vm.last.object)
	for _, arg := range args {
		vm.state.Push(vm.object(arg))
	}
	vm.state.Call(1+len(args), 1)
	result := vm.state.Get(-1)
	vm.state.Pop(1)
	if f, ok := function.(*lua.LFunction); ok && !f.IsG {
		vm.hookLine = f.Proto.LineDefined
	}
	vm.leave(outer)
	vm.hookLine = 0
	return Value{vm: vm, lua: result, name: hook}
}

// blameScript is deferred, and turns a crash under a script into a failure at its line.
func (vm *VM) blameScript() {
	switch r := recover().(type) {
	case nil:
	case runtime.Error, string, *lua.ApiError:
		vm.Failf("%s", ownFault(r))
	default:
		panic(r)
	}
}

func ownFault(cause any) string {
	return fmt.Sprintf("Norn could not run this, which is a fault of its own (%v); try writing it another way", cause)
}

// A callee is a hook and its self, with the Lua values of both.
type callee struct {
	script           *Script
	hook             string
	self             Object
	function, object lua.LValue
}

func (vm *VM) hookOf(s *Script, hook string) lua.LValue {
	if module, ok := vm.module(s).(*lua.LTable); ok {
		return module.RawGetString(hook)
	}
	return lua.LNil
}

// enter gives a script a fresh budget, and returns that of the one it interrupts.
func (vm *VM) enter(s *Script) usage {
	if vm.state == nil {
		vm.open()
	}
	if len(vm.running) == 0 {
		vm.forgiveGarbage()
	} else if len(vm.running) == maxDepth {
		vm.Failf("hooks set each other off without end; the limit is %d deep", maxDepth)
	}
	vm.used, vm.running = true, append(vm.running, s)
	vm.meter.saw(s.longest)
	return vm.meter.renew()
}

func (vm *VM) leave(outer usage) {
	if len(vm.running) == 1 && !vm.readOnly {
		vm.Flush()
		vm.stores = vm.stores[:0]
	}
	vm.running = vm.running[:len(vm.running)-1]
	vm.meter.restore(outer)
}

// module returns what a script returns, running it once a turn.
func (vm *VM) module(s *Script) lua.LValue {
	if module, loaded := vm.modules[s]; loaded {
		if module == nil {
			vm.Failf("scripts import each other in a loop")
		}
		return module
	}
	vm.modules[s] = nil
	before := vm.meter.tally
	vm.state.Push(vm.state.NewFunctionFromProto(s.proto))
	vm.state.Call(0, 1)
	module := vm.state.Get(-1)
	vm.state.Pop(1)
	vm.modules[s], vm.stateless[s] = module, !s.remembers && closesOverNoTable(module, 0)
	if vm.stateless[s] && !vm.readOnly {
		vm.meter.tally = before // A turn costs the same whether or not an earlier one loaded it.
	}
	return module
}

// closesOverNoTable reports whether a module's functions can reach only constants
// and other such functions. A hook cannot reach its own module.
func closesOverNoTable(value lua.LValue, depth int) bool {
	switch value := value.(type) {
	case *lua.LTable:
		for key, field := value.Next(lua.LNil); key != lua.LNil && depth == 0; key, field = value.Next(key) {
			if !closesOverNoTable(field, 1) {
				return false
			}
		}
		return depth == 0
	case *lua.LFunction:
		return depth < 4 && !slices.ContainsFunc(value.Upvalues, func(up *lua.Upvalue) bool { return !closesOverNoTable(up.Value(), depth+1) })
	}
	return value.Type() != lua.LTUserData
}

// An Export is one key of the table that a script returns.
type Export struct {
	Name     string
	Line     int
	Function bool
}

// Exports runs a script's top level, and lists the table that it returns. It
// reports false if the script returns anything else.
func (vm *VM) Exports(s *Script) ([]Export, bool) {
	defer vm.blameScript()
	outer := vm.enter(s)
	module, ok := vm.module(s).(*lua.LTable)
	vm.leave(outer)
	if !ok {
		return nil, false
	}
	var exports []Export
	for key, value := module.Next(lua.LNil); key != lua.LNil; key, value = module.Next(key) {
		export := Export{Name: describe(key), Line: 1}
		if function, ok := value.(*lua.LFunction); ok {
			export.Function = true
			if !function.IsG && function.Proto.SourceName == s.Path {
				export.Line = function.Proto.LineDefined
			}
		}
		exports = append(exports, export)
	}
	return exports, true
}
