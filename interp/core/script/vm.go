package script

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"norn/interp/core/script/lua"
	"norn/interp/core/text"
)

// A Host is the game that scripts run in.
type Host interface {
	// Fail abandons whatever the game is doing. It must not return.
	Fail(err error)
}

// maxDepth is how many hooks and imports can be inside one another.
const maxDepth = 32

// A VM runs scripts for one game.
//
// Nothing is called in protected mode: a failure, like a player's quit or undo,
// is a panic that unwinds through Lua to the game's one recovery point. So no script can catch either.
type VM struct {
	api      *API
	host     Host
	readOnly bool

	machine lua.Machine
	running []*Script
	// modules holds what the scripts have returned in this turn.
	modules map[*Script]module
	stores  []openStore
	// lastType is that of the last object that scripts were given.
	lastType  reflect.Type
	lastClass int
}

type module struct {
	lua.Value
	loading bool
}

// NewVM returns a machine that plays.
func NewVM(api *API, host Host) *VM {
	vm := &VM{api: api, host: host, modules: map[*Script]module{}}
	vm.machine.Host = border{vm}
	return vm
}

// NewViewer returns a machine that may call only an API's queries, and whose changes
// to stores are dropped at the next Reset. It must be run inside Try.
func NewViewer(api *API) *VM {
	vm := NewVM(api, viewing{})
	vm.readOnly = true
	return vm
}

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
	vm.machine.NewTurn()
}

func (vm *VM) forget() {
	vm.machine.Forget()
	vm.running, vm.stores = vm.running[:0], vm.stores[:0]
	clear(vm.modules)
}

// Steps returns the work done since the last Reset.
func (vm *VM) Steps() int { return vm.machine.Steps() }

// Running returns the script whose hook is running.
func (vm *VM) Running() *Script { return vm.running[len(vm.running)-1] }

// Busy reports whether any hook is running.
func (vm *VM) Busy() bool { return len(vm.running) > 0 }

// Failf stops the running script, and blames the line that it has reached.
func (vm *VM) Failf(format string, args ...any) {
	message := text.Clip(strings.ReplaceAll(text.Plain(fmt.Sprintf(format, args...)), "\n", " "), 400)
	failure := &Failure{Script: vm.Running(), Line: max(vm.machine.Line, 1), Message: message}
	for s := range vm.modules {
		if s.chunk == vm.machine.Chunk {
			failure.Script = s
		}
	}
	vm.host.Fail(failure)
}

// Call runs a hook that s is known to have, and returns its result. Its argument may be nil.
func (vm *VM) Call(s *Script, hook string, self, arg Object) Value {
	defer vm.blameScript()
	place, outer := vm.machine.Place, vm.enter(s)
	var function lua.Value
	if hooks, is := vm.module(s).Ref().(*lua.Table); is {
		function = hooks.Field(hook)
	}
	vm.machine.Place = function.Defined() // It is blamed for what is found wrong as it returns.
	result := vm.machine.Call(function, vm.toLua(self), vm.toLua(arg))
	vm.leave(outer)
	vm.machine.Place = place
	return Value{vm: vm, lua: result, name: hook}
}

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

// enter gives a script a fresh budget, and returns that of the one it interrupts.
func (vm *VM) enter(s *Script) lua.Usage {
	if len(vm.running) == maxDepth {
		vm.Failf("hooks set each other off without end; the limit is %d deep", maxDepth)
	} else if len(vm.running) == 0 && vm.machine.Crowded() { // Between hooks, scripts can reach only their modules.
		var held []lua.Value
		for _, m := range vm.modules {
			held = append(held, m.Value)
		}
		vm.machine.ForgiveGarbage(held)
	}
	vm.running = append(vm.running, s)
	return vm.machine.Renew()
}

func (vm *VM) leave(outer lua.Usage) {
	if len(vm.running) == 1 && !vm.readOnly {
		vm.Flush()
		vm.stores = vm.stores[:0]
	}
	vm.running = vm.running[:len(vm.running)-1]
	vm.machine.Resume(outer)
}

// module returns what a script returns, running it once a turn.
func (vm *VM) module(s *Script) lua.Value {
	m, known := vm.modules[s]
	if m.loading {
		vm.Failf("scripts import each other in a loop")
	} else if !known {
		vm.modules[s] = module{loading: true}
		m.Value = vm.machine.Load(s.chunk)
		vm.modules[s] = m
	}
	return m.Value
}

const importName = "import"

// importer is the global of that name.
var importer = &lua.Native{Name: importName, Run: func(c lua.Call) {
	vm := c.Host.(border).VM
	imported := vm.Running().Import(c.Text(1))
	if imported == nil || imported.chunk == nil {
		vm.Failf("there is no script %q to import", c.Text(1))
	}
	outer := vm.enter(imported)
	c.Return(vm.module(imported))
	vm.leave(outer)
}}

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
	hooks, ok := vm.module(s).Ref().(*lua.Table)
	if !ok {
		hooks = new(lua.Table)
	}
	var exports []Export
	for key, value := range vm.machine.Pairs(hooks) {
		export := Export{Name: key.String(), Line: 1, Function: value.Type() == "function"}
		if at := value.Defined(); at.Chunk == s.chunk {
			export.Line = at.Line
		}
		exports = append(exports, export)
	}
	vm.leave(outer)
	return exports, ok
}
