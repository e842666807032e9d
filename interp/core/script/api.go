package script

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// An API is everything of the game that scripts can reach. It is written by
// hand, member by member, and carries its own documentation.
type API struct {
	classes []*class
	byType  map[reflect.Type]*class
	globals []global
}

// An Object is a pointer to a type that an API has a class for.
type Object any

type global struct {
	name  string
	value any
}

type class struct {
	name, doc string
	members   []*member
	byName    map[string]*member
	fleeting  bool
}

type member struct {
	Member
	class *class
	get   func(self any) any
	set   func(self any, v Value)
	call  func(self any, c Call) any
	query bool
}

// A Member documents a field or a method, with types as LuaLS writes them.
type Member struct {
	Name, Doc string
	// Params lists a method's parameters, as "name: type, other?: type".
	Params string
	// Type is a field's type, or what a method returns.
	Type             string
	Method, Settable bool
}

// NewAPI returns an API with nothing in it.
func NewAPI() *API { return &API{byType: map[reflect.Type]*class{}} }

// Global gives every script an object under a name.
func (api *API) Global(name string, object any) {
	api.globals = append(api.globals, global{name, object})
}

// A Class shows Go values of the pointer type T to scripts.
type Class[T any] struct{ class *class }

// Define returns the class of T, making it if it is new.
func Define[T any](api *API, name, doc string) Class[T] {
	t := reflect.TypeFor[T]()
	if api.byType[t] == nil {
		api.byType[t] = &class{name: name, doc: doc, byName: map[string]*member{}}
		api.classes = append(api.classes, api.byType[t])
	}
	return Class[T]{api.byType[t]}
}

// Fleeting says that the class's objects are made for one hook and never compared,
// so that a VM need not remember them.
func (c Class[T]) Fleeting() { c.class.fleeting = true }

func (c Class[T]) add(m *member) {
	m.class = c.class
	c.class.members = append(c.class.members, m)
	c.class.byName[m.Name] = m
}

// Field adds a value that scripts can read.
func (c Class[T]) Field(name, luaType, doc string, get func(T) any) {
	c.add(&member{Member: Member{Name: name, Type: luaType, Doc: doc}, get: func(self any) any { return get(self.(T)) }})
}

// Variable adds a value that scripts can read and set.
func (c Class[T]) Variable(name, luaType, doc string, get func(T) any, set func(T, Value)) {
	c.Field(name, luaType, doc, get)
	m := c.class.byName[name]
	m.Settable, m.set = true, func(self any, v Value) { set(self.(T), v) }
}

// Int adds a whole number that scripts can read and set.
func (c Class[T]) Int(name, doc string, field func(T) *int) {
	c.Variable(name, "integer", doc, func(self T) any { return *field(self) }, func(self T, v Value) { *field(self) = v.Int() })
}

// Bool adds a flag that scripts can read and set.
func (c Class[T]) Bool(name, doc string, field func(T) *bool) {
	c.Variable(name, "boolean", doc, func(self T) any { return *field(self) }, func(self T, v Value) { *field(self) = v.Bool() })
}

// Method adds a function that may change the game, roll or ask, and has a result.
func (c Class[T]) Method(name, params, returns, doc string, call func(T, Call) any) {
	c.add(&member{
		Member: Member{Name: name, Params: params, Type: returns, Doc: doc, Method: true},
		call:   func(self any, args Call) any { return call(self.(T), args) },
	})
}

// Action adds a Method with no result.
func (c Class[T]) Action(name, params, doc string, do func(T, Call)) {
	c.Method(name, params, "", doc, func(self T, args Call) any { do(self, args); return nil })
}

// Query adds a function that changes nothing, which a read-only VM may call.
func (c Class[T]) Query(name, params, returns, doc string, call func(T, Call) any) {
	c.Method(name, params, returns, doc, call)
	c.class.byName[name].query = true
}

// A ClassDoc documents a class.
type ClassDoc struct {
	Name, Doc string
	Global    string // The name under which scripts find it, if they do.
	Members   []Member
}

// Docs documents every class, in the order defined.
func (api *API) Docs() []ClassDoc {
	docs := make([]ClassDoc, len(api.classes))
	for i, c := range api.classes {
		docs[i] = ClassDoc{Name: c.name, Doc: c.doc}
		for _, m := range c.members {
			docs[i].Members = append(docs[i].Members, m.Member)
		}
		for _, g := range api.globals {
			if api.byType[reflect.TypeOf(g.value)] == c {
				docs[i].Global = g.name
			}
		}
	}
	return docs
}

// A binding is a class as one VM shows it.
type binding struct {
	*class
	metatable *lua.LTable
}

func (vm *VM) bind(t reflect.Type) *binding {
	b := vm.classes[t]
	if b == nil {
		c := vm.api.byType[t]
		b = &binding{c, vm.metatable(
			func(state *lua.LState) int { return vm.index(state, c) },
			func(state *lua.LState) int { return vm.assign(state, c) })}
		vm.classes[t] = b
	}
	return b
}

// object returns the Lua value of an API object, which is the same one all through a turn.
func (vm *VM) object(value Object) lua.LValue {
	if value == nil {
		return lua.LNil
	}
	b := vm.bind(reflect.TypeOf(value))
	if b.fleeting {
		return &lua.LUserData{Value: value, Metatable: b.metatable}
	}
	object := vm.objects[value]
	if object == nil {
		object = &lua.LUserData{Value: value, Metatable: b.metatable}
		vm.objects[value] = object
	}
	return object
}

// lookUp finds the member that a script is indexing.
func (vm *VM) lookUp(state *lua.LState, c *class) (any, *member) {
	self, name := state.CheckUserData(1).Value, describe(state.Get(2))
	m := c.byName[name]
	if m == nil {
		known := text.Each(c.members, func(m *member) string { return m.Name })
		vm.Failf("%s has no field %q%s", c.name, name, text.Hint(name, known))
	}
	return self, m
}

func (vm *VM) index(state *lua.LState, c *class) int {
	self, m := vm.lookUp(state, c)
	if m.Method {
		state.Push(vm.method(m))
	} else {
		state.Push(vm.toLua(m.get(self)))
	}
	return 1
}

func (vm *VM) assign(state *lua.LState, c *class) int {
	self, m := vm.lookUp(state, c)
	if m.set == nil || vm.readOnly {
		vm.Failf("%s.%s cannot be set here; one of its methods may do what you want", m.class.name, m.Name)
	}
	m.set(self, Value{vm: vm, lua: state.Get(3), name: m.Name})
	return 0
}

func (vm *VM) method(m *member) *lua.LFunction {
	if known := vm.methods[m]; known != nil {
		return known
	}
	vm.methods[m] = vm.state.NewFunction(func(state *lua.LState) int {
		self, ok := state.Get(1).(*lua.LUserData)
		if !ok || vm.api.byType[reflect.TypeOf(self.Value)] != m.class {
			vm.Failf("call %s with a colon, not a dot: :%s(…)", m.Name, m.Name)
		}
		if vm.readOnly && !m.query {
			vm.Failf("%s changes the game, so only a hook that is being played may call it", m.Name)
		}
		vm.meter.charge(callSteps)
		return push(state, vm.toLua(m.call(self.Value, Call{vm, m.Name})))
	})
	return vm.methods[m]
}

func (vm *VM) metatable(index, assign lua.LGFunction) *lua.LTable {
	table := vm.state.CreateTable(0, 2)
	table.RawSetString("__index", vm.state.NewFunction(index))
	table.RawSetString("__newindex", vm.state.NewFunction(assign))
	return table
}
