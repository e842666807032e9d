package script

import (
	"maps"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// The operators are the functions that rewritten scripts call, in place of whatever could take much time or memory in
// one instruction. No script can spell their names.
const (
	opCompared = "(compared)"  // (b) is b, the right side of < or its like.
	opConcat   = "(concat)"    // (a, b, …) is a .. b .. and so on.
	opFail     = "(fail)"      // (message) fails the script.
	opFunction = "(function)"  // (f) is f, a new function.
	opKey      = "(key)"       // (k) is k, a key in a constructor.
	opLength   = "(length)"    // (a) is #a.
	opModulo   = "(modulo)"    // (a, b) is a % b.
	opModuloOf = "(modulo of)" // (b, a) is a % b.
	opNumber   = "(number)"    // (a) is a, as a number for a loop to count with.
	opSet      = "(set)"       // (t, k, v) does t[k] = v.
	opSpread   = "(spread)"    // (...) is all its arguments.
	opTable    = "(table)"     // (t, n, ...) is a new table like t, with more items after its first n.
)

func isOperator(global string) bool { return strings.HasPrefix(global, "(") }

func operators() natives {
	return natives{
		opCompared: func(c call) {
			c.chargeComparison(c.arg(1))
			c.give(c.arg(1))
		},
		opConcat: concat,
		opFail:   func(c call) { c.Failf("%s", c.text(1)) },
		opFunction: func(c call) {
			c.chargeMemory(functionSize + upvalueSize*len(c.arg(1).(*lua.LFunction).Upvalues))
			c.give(c.arg(1))
		},
		opKey: func(c call) {
			c.checkKey(c.arg(1))
			c.chargeScan(listIndex(c.arg(1)))
			c.give(c.arg(1))
		},
		opLength:   lengthOf,
		opModulo:   func(c call) { c.calculate(modulo, c.arg(1), c.arg(2)) },
		opModuloOf: func(c call) { c.calculate(modulo, c.arg(2), c.arg(1)) },
		opNumber: func(c call) {
			n, ok := c.toNumber(c.arg(1))
			if !ok {
				c.Failf("a for loop counts with numbers, not with %s", describe(c.arg(1)))
			}
			c.give(lua.LNumber(n))
		},
		opSet: func(c call) {
			if t, isTable := c.arg(1).(*lua.LTable); isTable {
				c.set(t, c.arg(2), c.arg(3))
			} else {
				c.state.SetTable(c.arg(1), c.arg(2), c.arg(3))
			}
		},
		opSpread: func(c call) { c.giveArgs(1) },
		opTable:  adoptTable,
	}
}

// chargeComparison counts the work of putting a value in order with another.
func (vm *VM) chargeComparison(value lua.LValue) {
	if s, isString := value.(lua.LString); isString {
		vm.chargeScan(len(s))
	}
}

func concat(c call) {
	var joined strings.Builder
	for n := 1; n <= c.count && joined.Len() <= maxString; n++ {
		joined.WriteString(c.piece(c.arg(n)))
	}
	c.give(c.built(strings.Clone(joined.String()))) // The builder may have twice the room that is charged for.
}

func lengthOf(c call) {
	switch value := c.arg(1).(type) {
	case lua.LString:
		c.give(whole(len(value)))
	case *lua.LTable:
		c.give(whole(c.length(value)))
	default:
		c.Failf("only text and lists have a length, not %s", describe(value))
	}
}

// adoptTable copies a table that gopher-lua has built, so that the script gets one with a ledger and no hidden room.
func adoptTable(c call) {
	built := c.table(1)
	items := c.integer(2)
	t := c.newTable(built.Len(), 0)
	for key, value := built.Next(lua.LNil); key != lua.LNil; key, value = built.Next(key) {
		c.set(t, key, value)
	}
	for n := 3; n <= c.count; n++ {
		c.set(t, whole(items+n-2), c.arg(n))
	}
	c.give(t)
}

// modulo is Lua 5.1's formula. The conversion stops a processor from fusing its last two steps.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// calculate gives the result of some arithmetic, on values that may be text.
func (c call) calculate(operation func(a, b float64) float64, left, right lua.LValue) {
	c.give(lua.LNumber(operation(c.operand(left), c.operand(right))))
}

// operand returns a value as a number for arithmetic.
func (c call) operand(value lua.LValue) float64 {
	n, ok := c.toNumber(value)
	switch {
	case ok:
	case value == lua.LNil:
		c.Failf("attempt to do arithmetic on nil; give the value a default, as in (n or 0)")
	case value.Type() == lua.LTString:
		c.Failf("attempt to do arithmetic on %q; text is joined with ..", text.Clip(describe(value), 40))
	default:
		c.Failf("attempt to do arithmetic on %s", describe(value))
	}
	return n
}

// A metatables has one for each type of value but tables. They read text as a number by Lua's rules and not Go's,
// reach the API's objects, and put a script's mistakes in plain words.
type metatables struct{ plain, text, object *lua.LTable }

var typeMetatables metatables

func init() {
	typeMetatables = metatables{
		plain:  newMetatable(natives{}),
		text:   newMetatable(natives{"__index": textMethod}),
		object: newMetatable(natives{"__index": getMember, "__newindex": setMember}),
	}
}

// newMetatable returns a metatable with arithmetic, errors for all else, and some methods of its own.
func newMetatable(own natives) *lua.LTable {
	methods := natives{
		"__index":    func(c call) { c.Failf("attempt to read %q of %s", describe(c.arg(2)), describe(c.arg(1))) },
		"__newindex": func(c call) { c.Failf("attempt to set %q of %s", describe(c.arg(2)), describe(c.arg(1))) },
		"__unm":      func(c call) { c.give(lua.LNumber(-c.operand(c.arg(1)))) },
	}
	for name, operation := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__pow": math.Pow,
	} {
		methods[name] = func(c call) { c.calculate(operation, c.arg(1), c.arg(2)) }
	}
	maps.Copy(methods, own)
	metatable := &lua.LTable{Metatable: lua.LNil}
	for name, run := range methods {
		metatable.RawSetString(name, native(name, run))
	}
	return metatable
}

// textMethod finds a method of a string, such as upper.
func textMethod(c call) {
	name := describe(c.arg(2))
	method := standard["string"].(*lua.LTable).RawGetString(name)
	if method == lua.LNil {
		c.Failf("%s", missing("string."+name))
	}
	c.give(method)
}
