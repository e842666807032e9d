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

// A global is an object that every script has under a name.
type global struct {
	name  string
	value *lua.LUserData
}

type class struct {
	name, doc string
	members   []*member
	byName    map[string]*member
}

type member struct {
	Member
	get func(self any) any
	set func(self any, v Value)
	// function is a method, as scripts call it. One that is a query changes nothing.
	function *lua.LFunction
	query    bool
}

// names lists the names of the class's members.
func (c *class) names() []string {
	return text.Each(c.members, func(m *member) string { return m.Name })
}

// classOfGlobal returns the class of the global with a name, or nil if there is none.
func (api *API) classOfGlobal(name string) *class {
	for _, g := range api.globals {
		if g.name == name {
			return g.value.Value.(instance).class
		}
	}
	return nil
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

// A Class shows Go values of the pointer type T to scripts.
type Class[T any] struct {
	api   *API
	class *class
}

// Define returns the class of T, making it if it is new.
func Define[T any](api *API, name, doc string) Class[T] {
	c := api.byType[reflect.TypeFor[T]()]
	if c == nil {
		c = &class{name: name, doc: doc, byName: map[string]*member{}}
		api.classes = append(api.classes, c)
		api.byType[reflect.TypeFor[T]()] = c
	}
	return Class[T]{api, c}
}

// Global gives every script an object of the class under a name.
func (c Class[T]) Global(name string, object T) {
	c.api.globals = append(c.api.globals, global{name, newUserData(object, c.class)})
}

func (c Class[T]) add(m *member) {
	c.class.members = append(c.class.members, m)
	c.class.byName[m.Name] = m
}

// Field adds a value that scripts can read.
func (c Class[T]) Field(name, luaType, doc string, get func(T) any) {
	c.add(&member{
		Member: Member{Name: name, Type: luaType, Doc: doc}, get: func(self any) any { return get(self.(T)) },
	})
}

// Variable adds a value that scripts can read and set.
func (c Class[T]) Variable(name, luaType, doc string, get func(T) any, set func(T, Value)) {
	c.Field(name, luaType, doc, get)
	m := c.class.byName[name]
	m.Settable = true
	m.set = func(self any, v Value) { set(self.(T), v) }
}

// Int adds a whole number that scripts can read and set.
func (c Class[T]) Int(name, doc string, field func(T) *int) {
	c.Variable(name, "integer", doc, func(self T) any { return *field(self) }, func(self T, v Value) {
		*field(self) = v.Int()
	})
}

// Bool adds a flag that scripts can read and set.
func (c Class[T]) Bool(name, doc string, field func(T) *bool) {
	c.Variable(name, "boolean", doc, func(self T) any { return *field(self) }, func(self T, v Value) {
		*field(self) = v.Bool()
	})
}

// Method adds a function that may change the game, roll or ask, and has a result.
func (c Class[T]) Method(name, params, returns, doc string, run func(T, Call) any) {
	m := &member{Member: Member{Name: name, Params: params, Type: returns, Doc: doc, Method: true}}
	m.function = native(name, func(args call) {
		self, ok := objectOf(args.arg(1)).(T)
		if !ok {
			args.Failf("call %s with a colon, not a dot: :%[1]s(…)", name)
		}
		if args.readOnly && !m.query {
			args.Failf("%s changes the game, so only a hook that is being played may call it", name)
		}
		args.charge(callSteps)
		args.give(args.toLua(run(self, Call{args})))
	})
	c.add(m)
}

// Action adds a Method with no result.
func (c Class[T]) Action(name, params, doc string, do func(T, Call)) {
	c.Method(name, params, "", doc, func(self T, args Call) any { do(self, args); return nil })
}

// Query adds a function that changes nothing, which a read-only VM may call.
func (c Class[T]) Query(name, params, returns, doc string, run func(T, Call) any) {
	c.Method(name, params, returns, doc, run)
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
			if api.classOfGlobal(g.name) == c {
				docs[i].Global = g.name
			}
		}
	}
	return docs
}
