package script

import (
	"context"

	lua "github.com/yuin/gopher-lua"
)

// A Host is the game that scripts run in.
type Host interface {
	// Fail abandons whatever the game is doing. It must not return.
	Fail(err error)
}

const (
	maxDepth  = 32      // Hooks and imports inside one another.
	maxCalls  = 256     // Lua functions inside one another.
	maxValues = 1 << 17 // Locals, arguments and results of all the calls under way.
)

// A VM runs scripts for one game.
//
// Nothing is called in protected mode. A failure, like a player's quit or undo, is a panic that unwinds through Lua to
// the game's one recovery point, so no script can catch either.
type VM struct {
	// Print, if set, is given what a script prints, with the file and the line that print it.
	Print func(path string, line int, printed string)

	api      *API
	host     Host
	readOnly bool
	meter
	// state is gopher-lua's machine. It is made when it is first needed, and again once a panic has left it midway.
	state   *lua.LState
	globals *lua.LTable
	running []hookRun
	// modules holds what the scripts have returned in this turn.
	modules map[*Script]module
	// objects gives each object that scripts have seen in this turn one value, so that == works.
	objects map[Object]*lua.LUserData
	stores  []openStore
}

// A hookRun is a script that is running.
type hookRun struct {
	script *Script
	// line is blamed for whatever is found wrong once the hook has returned.
	line int
	// interrupted is what was left of the budget of the hook that it interrupts.
	interrupted usage
}

// A module is a script whose top level has run, or is running.
type module struct {
	result  lua.LValue
	loading bool
}

// NewVM returns a VM that plays.
func NewVM(api *API, host Host) *VM {
	vm := &VM{api: api, host: host, modules: map[*Script]module{}, objects: map[Object]*lua.LUserData{}}
	vm.meter.failf = vm.Failf
	return vm
}

// NewViewer returns a VM that may call only an API's queries, and whose changes to stores are dropped at the next
// Reset. It must be run inside Try.
func NewViewer(api *API) *VM {
	vm := NewVM(api, viewing{})
	vm.readOnly = true
	return vm
}

// viewing is the host of a viewer.
type viewing struct{}

func (viewing) Fail(err error) { panic(err) }

// lua returns the machine, and makes it if there is none.
func (vm *VM) lua() *lua.LState {
	if vm.state != nil {
		return vm.state
	}
	const spareCalls = 4 // For the hook itself, and an operator.
	vm.state = lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: maxCalls + spareCalls,
		RegistrySize: 256, RegistryGrowStep: 4096, RegistryMaxSize: maxValues,
	})
	vm.state.SetContext(counting{context.Background(), vm})
	vm.state.Panic = vm.machineError
	vm.state.SetMetatable(lua.LString(""), typeMetatables.text)
	for _, sample := range []lua.LValue{lua.LNil, lua.LFalse, lua.LNumber(0), standard["type"]} {
		vm.state.SetMetatable(sample, typeMetatables.plain)
	}
	return vm.state
}

// environment returns the table of globals. No script can reach it, or set one.
func (vm *VM) environment() *lua.LTable {
	if vm.globals == nil {
		vm.globals = vm.lua().CreateTable(0, len(standard)+len(vm.api.globals))
		for name, value := range standard {
			vm.globals.RawSetString(name, value)
		}
		for _, global := range vm.api.globals {
			vm.globals.RawSetString(global.name, global.value)
		}
	}
	return vm.globals
}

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

// Reset forgets all that scripts remember, so that a game plays the same whether or not it was saved and reopened.
func (vm *VM) Reset() {
	vm.forget()
	vm.meter = meter{failf: vm.failf}
}

// forget drops every value that scripts have made, and any calls that a panic has cut short.
func (vm *VM) forget() {
	if vm.Busy() {
		vm.state = nil
	}
	vm.running = vm.running[:0]
	vm.stores = vm.stores[:0]
	clear(vm.modules)
	clear(vm.objects)
}

// Steps returns the work done since the last Reset.
func (vm *VM) Steps() int { return vm.used.steps + vm.surcharges }

// Running returns the script whose hook is running.
func (vm *VM) Running() *Script { return vm.running[len(vm.running)-1].script }

// Busy reports whether any hook is running.
func (vm *VM) Busy() bool { return len(vm.running) > 0 }

// Call runs a hook that a script is known to have, and returns its result. Its argument may be nil.
func (vm *VM) Call(s *Script, hook string, self, arg Object) Value {
	defer vm.blameScript()
	vm.enter(s)
	function := lua.LNil
	if hooks, isTable := vm.module(s).(*lua.LTable); isTable {
		function = hooks.RawGetString(hook)
	}
	vm.running[len(vm.running)-1].line = s.lineOf(function)
	result := vm.callFunction(function, vm.toLua(self), vm.toLua(arg))
	vm.leave()
	return Value{vm: vm, lua: result, name: hook}
}

// lineOf returns the line on which the script defines a function, or else 1.
func (s *Script) lineOf(value lua.LValue) int {
	if function, is := value.(*lua.LFunction); is && !function.IsG && function.Proto.SourceName == s.Name {
		return function.Proto.LineDefined
	}
	return 1
}

// enter starts a script's run, with a fresh budget.
func (vm *VM) enter(s *Script) {
	if len(vm.running) == maxDepth {
		vm.Failf("hooks set each other off without end; the limit is %d deep", maxDepth)
	}
	if !vm.Busy() && vm.used.memory > maxTurnMemory-maxMemory {
		vm.forgiveGarbage()
	}
	vm.running = append(vm.running, hookRun{s, 1, vm.startHook()})
}

// leave ends the run that enter began. The outermost saves the stores.
func (vm *VM) leave() {
	last := len(vm.running) - 1
	if last == 0 && !vm.readOnly {
		vm.Flush()
		vm.stores = vm.stores[:0]
	}
	vm.resume(vm.running[last].interrupted)
	vm.running = vm.running[:last]
}

// module returns what a script returns. Its top level runs once in a turn.
func (vm *VM) module(s *Script) lua.LValue {
	m, known := vm.modules[s]
	if m.loading {
		vm.Failf("scripts import each other in a loop")
	} else if !known {
		vm.modules[s] = module{loading: true}
		vm.longest = max(vm.longest, s.survey.longest)
		m.result = vm.callFunction(&lua.LFunction{Env: vm.environment(), Proto: s.code})
		vm.modules[s] = m
	}
	return m.result
}

// importName is the global by which a script runs another.
const importName = "import"

func importScript(c call) {
	imported, err := c.Running().Import(c.text(1))
	if err != nil {
		c.Failf("%v", err)
	} else if !imported.Compiled() {
		c.Failf("the script %q cannot be imported until its own faults are mended", c.text(1))
	}
	c.charge(callSteps)
	c.enter(imported)
	c.give(c.module(imported))
	c.leave()
}

// An Export is one key of the table that a script returns.
type Export struct {
	Name     string
	Line     int
	Function bool
}

// Exports runs a script's top level, and lists the table that it returns. It reports false if the script returns
// anything else.
func (vm *VM) Exports(s *Script) (exports []Export, isTable bool) {
	defer vm.blameScript()
	vm.enter(s)
	hooks, isTable := vm.module(s).(*lua.LTable)
	if isTable {
		for key, value := range vm.pairs(hooks) {
			exports = append(exports, Export{describe(key), s.lineOf(value), value.Type() == lua.LTFunction})
		}
	}
	vm.leave()
	return exports, isTable
}
