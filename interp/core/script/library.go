package script

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// standard holds the globals that every script has. None of them reads a file or a clock, and all charge for their
// work, which is why gopher-lua's own libraries are not opened.
var standard = map[string]lua.LValue{}

func init() {
	for _, functions := range []natives{basics(), operators()} {
		for name, run := range functions {
			standard[name] = native(name, run)
		}
	}
	standard["math"] = newLibrary("math", mathFunctions(), map[string]lua.LValue{"huge": lua.LNumber(math.Inf(1))})
	standard["string"] = newLibrary("string", stringFunctions(), map[string]lua.LValue{})
	standard["table"] = newLibrary("table", tableFunctions(), map[string]lua.LValue{})
}

// newLibrary returns a table of some functions and some other members, which no script can change.
func newLibrary(name string, functions natives, members map[string]lua.LValue) *lua.LTable {
	for member, run := range functions {
		members[member] = native(member, run)
	}
	l := &ledger{library: name}
	library := &lua.LTable{Metatable: l}
	for _, member := range slices.Sorted(maps.Keys(members)) {
		library.RawSetString(member, members[member])
		l.keys = append(l.keys, lua.LString(member))
	}
	return library
}

// Library lists the standard functions that scripts have.
func Library() (names []string) {
	for name, global := range standard {
		if library, isLibrary := global.(*lua.LTable); isLibrary {
			for _, member := range ledgerOf(library).keys {
				names = append(names, name+"."+member.String())
			}
		} else if !isOperator(name) && name != importName {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func basics() natives {
	iterator := func(step *lua.LFunction, first lua.LValue) func(call) {
		return func(c call) {
			c.give(step)
			c.give(c.table(1))
			c.give(first)
		}
	}
	return natives{
		importName: importScript,
		"assert":   assert,
		"error":    func(c call) { c.Failf("%s", describe(c.arg(1))) },
		"ipairs":   iterator(native("ipairs", nextItem), whole(0)),
		"next":     nextField,
		"pairs":    iterator(native("pairs", nextField), lua.LNil),
		"print":    printValues,
		"select":   selectArgs,
		"tonumber": tonumber,
		"tostring": func(c call) { c.give(c.made(describe(c.arg(1)))) },
		"type":     func(c call) { c.give(lua.LString(c.arg(1).Type().String())) },
		"unpack":   unpack,
	}
}

func nextField(c call) {
	key, value := c.next(c.table(1), c.arg(2))
	c.give(key)
	if key != lua.LNil {
		c.give(value)
	}
}

// nextItem is the function that ipairs returns.
func nextItem(c call) {
	i := c.integer(2) + 1
	if value := item(c.table(1), i); value != lua.LNil {
		c.give(whole(i))
		c.give(value)
	}
}

// giveArgs makes the call's arguments its results, from one on.
func (c call) giveArgs(from int) {
	c.chargeValues(c.count)
	for n := from; n <= c.count; n++ {
		c.give(c.arg(n))
	}
}

// chargeValues counts a list of values. Each call that passes it on copies it in one instruction, so a long one costs
// the turn more.
func (c call) chargeValues(count int) {
	const passes = 16
	c.surcharges += count * passes
	c.charge(count)
}

func assert(c call) {
	switch {
	case lua.LVAsBool(c.arg(1)):
		c.giveArgs(1)
	case c.arg(2) == lua.LNil:
		c.Failf("assertion failed")
	default:
		c.Failf("%s", describe(c.arg(2)))
	}
}

func selectArgs(c call) {
	count := c.count - 1
	if c.arg(1) == lua.LString("#") {
		c.give(whole(count))
		return
	}
	n := c.integer(1)
	if n == 0 || n < -count {
		c.Failf("bad argument #1 to select (index out of range)")
	} else if n < 0 {
		n += count + 1
	}
	c.giveArgs(n + 1)
}

// toText returns a string, or a number as one.
func toText(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		return formatNumber(float64(value)), true
	}
	return "", false
}

// describe is Lua's tostring, without the addresses that would differ between runs.
func describe(value lua.LValue) string {
	if s, isText := toText(value); isText {
		return s
	}
	switch kind := value.Type(); kind {
	case lua.LTNil, lua.LTBool:
		return value.String()
	case lua.LTUserData:
		return "an object"
	default:
		return "a " + kind.String()
	}
}
