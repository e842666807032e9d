package lua

import (
	"maps"
	"math"
	"slices"
)

// A library is a global such as math, which scripts can read but not change.
type library struct {
	name    string
	members map[string]Value
}

type natives map[string]func(Call)

func newLibrary(name string, functions natives) *library {
	l := &library{name, map[string]Value{}}
	for name, run := range functions {
		l.members[name] = Of(&Native{name, run})
	}
	return l
}

func (l *library) member(m *Machine, name string) Value {
	member := l.members[name]
	if member.Nil() {
		m.Failf("%s.%s does not exist for scripts; the reference lists what does", l.name, name)
	}
	return member
}

// globals holds the standard library. None of it reads a file or a clock, and all of it is metered.
var (
	globals       map[string]Value
	stringLibrary *library
)

func init() {
	globals, stringLibrary = newLibrary("", basics()).members, newLibrary("string", stringFunctions())
	numbers := newLibrary("math", mathFunctions())
	numbers.members["huge"] = Number(math.Inf(1))
	globals["math"], globals["string"], globals["table"] = Of(numbers), Of(stringLibrary), Of(newLibrary("table", tableFunctions()))
}

// Library lists what the standard library has.
func Library() (names []string) {
	for name, global := range globals {
		if l, is := global.ref.(*library); is {
			for member := range maps.Keys(l.members) {
				names = append(names, name+"."+member)
			}
		} else {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// These convert the arguments of a library function as Lua does.

func (c Call) want(ok bool, n int, kind string) {
	if !ok {
		c.Failf("bad argument #%d to %s (%s expected, got %s)", n, c.Name(), kind, c.Arg(n).Type())
	}
}

func (c Call) value(n int) Value {
	c.want(n <= c.count(), n, "value")
	return c.Arg(n)
}

func (c Call) number(n int) float64 {
	number, ok := c.toNumber(c.Arg(n))
	c.want(ok, n, "number")
	return number
}

// maxInteger bounds the places and counts that are given to the library.
const maxInteger = 1_000_000_000

func (c Call) integer(n int) int {
	number := c.number(n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -maxInteger), maxInteger))
}

func (c Call) integerOr(n, otherwise int) int {
	if c.Arg(n).Nil() {
		return otherwise
	}
	return c.integer(n)
}

// Text returns an argument that must be a string or a number.
func (c Call) Text(n int) string {
	s, ok := c.Arg(n).Text()
	c.want(ok, n, "string")
	return s
}

func (c Call) table(n int) *Table {
	t, ok := c.Arg(n).ref.(*Table)
	c.want(ok, n, "table")
	return t
}

// nextItem is the function that ipairs returns.
var nextItem = &Native{"ipairs", func(c Call) {
	i := whole(c.integer(2) + 1)
	if item := c.table(1).Get(i); !item.Nil() {
		c.stack = append(c.stack, i, item)
	}
}}

func basics() natives {
	next := func(c Call) {
		key, value := c.next(c.table(1), c.Arg(2))
		if c.Return(key); !key.Nil() {
			c.Return(value)
		}
	}
	iterator := func(step *Native, first Value) func(Call) {
		return func(c Call) { c.stack = append(c.stack, Of(step), Of(c.table(1)), first) }
	}
	return natives{
		"unpack":   unpack,
		"tonumber": tonumber,
		"select":   selectArgs,
		"next":     next,
		"pairs":    iterator(&Native{"pairs", next}, Value{}),
		"ipairs":   iterator(nextItem, Number(0)),
		"type":     func(c Call) { c.Return(Of(c.Arg(1).Type())) },
		"tostring": func(c Call) { c.Return(Of(c.Arg(1).String())) },
		"error":    func(c Call) { c.Failf("%s", c.Arg(1)) },
		"assert": func(c Call) {
			if !c.Arg(1).True() && c.Arg(2).Nil() {
				c.Failf("assertion failed")
			} else if !c.Arg(1).True() {
				c.Failf("%s", c.Arg(2))
			}
			c.stack = append(c.stack, c.Args[1:]...)
		},
	}
}

func selectArgs(c Call) {
	count := c.count() - 1
	if c.Arg(1) == Of("#") {
		c.Return(whole(count))
		return
	}
	n := c.integer(1)
	if n == 0 || n < -count {
		c.Failf("bad argument #1 to select (index out of range)")
	} else if n < 0 {
		n += count + 1
	}
	c.stack = append(c.stack, c.Args[1+min(n, count+1):]...)
}
