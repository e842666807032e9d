package script

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// MaxNumber bounds the numbers that scripts hand to the game.
const MaxNumber = 1_000_000_000

// A Call is a script's call of a method.
type Call struct{ call }

// Arg returns an argument, counting from 1.
func (c Call) Arg(n int) Value {
	return Value{vm: c.VM, lua: c.arg(n + 1), name: c.name, arg: n}
}

// Charge counts work that the game does for a script against the script's steps.
func (c Call) Charge(steps int) { c.charge(steps) }

// A Value is a Lua value on its way to Go. Asking for the wrong type fails the
// script, with a message that says what was wanted where.
type Value struct {
	vm   *VM
	lua  lua.LValue
	name string
	arg  int
}

// Failf fails the script that supplied the value.
func (v Value) Failf(format string, args ...any) { v.vm.Failf(format, args...) }

func (v Value) wants(what string) {
	name := v.name
	if v.arg > 0 {
		name = "argument " + strconv.Itoa(v.arg) + " of " + name
	}
	v.Failf("%s must be %s, not %s", name, what, text.Clip(describe(v.lua), 40))
}

// Nil reports whether the value is absent.
func (v Value) Nil() bool { return v.lua == lua.LNil }

// IsTable reports whether the value is a table.
func (v Value) IsTable() bool {
	_, is := v.lua.(*lua.LTable)
	return is
}

// Bool returns false for nil and false, and true for all else.
func (v Value) Bool() bool { return lua.LVAsBool(v.lua) }

// Int returns a whole number.
func (v Value) Int() int {
	number, ok := v.lua.(lua.LNumber)
	n := float64(number)
	if !ok || n != math.Trunc(n) || math.Abs(n) > MaxNumber {
		v.wants("a whole number of at most a billion")
	}
	return int(n)
}

// IntOr returns a whole number, or otherwise if the value is absent.
func (v Value) IntOr(otherwise int) int {
	if v.Nil() {
		return otherwise
	}
	return v.Int()
}

// Text returns a string, or a number as a string.
func (v Value) Text() string {
	s, ok := toText(v.lua)
	if !ok {
		v.wants("text")
	}
	v.vm.chargeText(len(s))
	return s
}

// TextOr returns a string, or otherwise if the value is absent.
func (v Value) TextOr(otherwise string) string {
	if v.Nil() {
		return otherwise
	}
	return v.Text()
}

// Printed returns any value as tostring would, and "" for nil and false.
func (v Value) Printed() string {
	if !v.Bool() {
		return ""
	}
	return describe(v.lua)
}

func (v Value) table() *lua.LTable {
	table, ok := v.lua.(*lua.LTable)
	if !ok {
		v.wants("a table")
	}
	return table
}

// Get returns a field of a table. An absent table has only absent fields.
func (v Value) Get(key string) Value {
	if v.Nil() {
		return Value{vm: v.vm, lua: lua.LNil, name: key}
	}
	return Value{vm: v.vm, lua: v.table().RawGetString(key), name: key}
}

// Only fails the script if a table has a key that is not listed. It returns v.
func (v Value) Only(keys ...string) Value {
	if v.Nil() {
		return v
	}
	for key := range v.vm.pairs(v.table()) {
		if name := describe(key); !slices.Contains(keys, name) {
			v.Failf("%s takes no key %q%s", v.name, name, text.Hint(name, keys))
		}
	}
	return v
}

// Named yields the keys of a table as text, with their values. An absent table has none.
func (v Value) Named(yield func(key string, field Value) bool) {
	if v.Nil() {
		return
	}
	for key, field := range v.vm.pairs(v.table()) {
		if name := describe(key); !yield(name, Value{vm: v.vm, lua: field, name: name}) {
			return
		}
	}
}

// Items returns the items of a list, none for nil, or any other value alone.
func (v Value) Items() []Value {
	switch table, isTable := v.lua.(*lua.LTable); {
	case v.Nil():
		return nil
	case !isTable:
		return []Value{v}
	default:
		var items []Value
		for _, item := range v.vm.items(table) {
			items = append(items, Value{vm: v.vm, lua: item, name: v.name})
		}
		v.vm.charge(len(items))
		return items
	}
}

// Texts returns a list of strings.
func (v Value) Texts() []string { return text.Each(v.Items(), Value.Text) }

// Must returns the API object in v.
func Must[T any](v Value) T {
	object, ok := objectOf(v.lua).(T)
	if !ok {
		v.wants("a " + v.vm.api.byType[reflect.TypeFor[T]()].name)
	}
	return object
}

// Maybe returns the API object in v, or nil if the value is absent.
func Maybe[T any](v Value) (object T) {
	if !v.Nil() {
		object = Must[T](v)
	}
	return object
}

// Fields lists the named fields of a table, in the order that they were written. A list has none.
func (v Value) Fields() (names []string) {
	for key := range v.vm.pairs(v.table()) {
		if name, named := key.(lua.LString); named {
			names = append(names, string(name))
		}
	}
	return names
}

// IsText reports whether the value is a string.
func (v Value) IsText() bool {
	_, is := v.lua.(lua.LString)
	return is
}

// IsNumber reports whether the value is a number.
func (v Value) IsNumber() bool { return v.lua.Type() == lua.LTNumber }
