package script

import (
	"iter"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// maxList is the last index that a table keeps in its list, which gopher-lua fills with nils up to any index that is
// set. Later items go with the fields.
const maxList = 1<<14 - 1

func init() { lua.MaxArrayIndex = maxList + 1 }

// A ledger is what Norn must know of a table to count its cost, and gopher-lua does not tell. Every table that a script
// holds was made by newTable and is written only by set, which keep its ledger true. Scripts have no metatables, so
// the ledger takes that place in the table.
type ledger struct {
	// slots is the length of the list with its trailing nils, and last is the index of its last item.
	slots, last int
	// keys lists the fields in the order of their first use. A table never gives one up, so emptied holds those that
	// have been set to nil.
	keys    []lua.LValue
	emptied map[lua.LValue]bool
	// cursor is where in keys next last stopped.
	cursor int
	// library names a table such as math, which all scripts share and none can change.
	library string
}

func (*ledger) String() string       { return "ledger" }
func (*ledger) Type() lua.LValueType { return lua.LTUserData }

func ledgerOf(t *lua.LTable) *ledger { return t.Metatable.(*ledger) }

// size returns the bytes that the table counts for.
func (l *ledger) size() int {
	return tableSize + itemSize*l.slots + firstFieldSize*min(len(l.keys), 1) + fieldSize*(len(l.keys)+len(l.emptied))
}

// newTable returns an empty table with room for some items and fields.
func (vm *VM) newTable(items, fields int) *lua.LTable {
	vm.chargeMemory(tableSize)
	t := vm.lua().CreateTable(min(max(items, 1), maxList), max(fields, 1)) // With no hint, it would make room for 32.
	t.Metatable = &ledger{keys: make([]lua.LValue, 0, fields)}
	return t
}

// listIndex returns a key as an index of the list, or 0 if it is not one.
func listIndex(key lua.LValue) int {
	if n, isNumber := key.(lua.LNumber); isNumber && 1 <= n && n <= maxList && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

func whole(n int) lua.LValue { return lua.LNumber(n) }

// item returns t[i].
func item(t *lua.LTable, i int) lua.LValue { return t.RawGet(lua.LNumber(i)) }

// unshared returns a value that keeps nothing else alive. gopher-lua makes its numbers 32 to a block.
func unshared(value lua.LValue) lua.LValue {
	if n, isNumber := value.(lua.LNumber); isNumber {
		return n
	}
	return value
}

// checkKey fails the script if a value cannot be a key.
func (vm *VM) checkKey(key lua.LValue) {
	if n, isNumber := key.(lua.LNumber); key == lua.LNil || isNumber && math.IsNaN(float64(n)) {
		vm.Failf("a table's key cannot be %s", describe(key))
	}
}

// set does t[key] = value, and charges for any growth.
func (vm *VM) set(t *lua.LTable, key, value lua.LValue) {
	l := ledgerOf(t)
	if l.library != "" {
		vm.Failf("%s cannot be changed", l.library)
	}
	if i := listIndex(key); i > 0 {
		vm.setItem(t, i, value)
		return
	}
	vm.checkKey(key)
	before := l.size()
	present := t.RawGet(key) != lua.LNil
	switch {
	case !present && value == lua.LNil:
		return
	case !present && !l.emptied[key]:
		key = unshared(key)
		l.keys = append(l.keys, key)
	case value == lua.LNil && l.emptied == nil:
		l.emptied = map[lua.LValue]bool{unshared(key): true}
	case value == lua.LNil:
		l.emptied[unshared(key)] = true
	}
	vm.chargeMemory(l.size() - before)
	t.RawSet(key, unshared(value))
}

// setItem is set for an index of the list.
func (vm *VM) setItem(t *lua.LTable, i int, value lua.LValue) {
	l := ledgerOf(t)
	if i > l.slots && value == lua.LNil {
		return
	} else if i > l.slots {
		vm.chargeMemory((i - l.slots) * itemSize)
		l.slots = i
	}
	t.RawSetInt(i, unshared(value))
	from := max(l.last, i)
	l.last = from
	for l.last > 0 && t.RawGetInt(l.last) == lua.LNil {
		l.last--
	}
	vm.chargeScan(from - l.last)
}

// length is #t.
func (vm *VM) length(t *lua.LTable) int {
	l := ledgerOf(t)
	if l.last < maxList {
		return l.last
	}
	present, absent := l.last, l.last+len(l.keys)+1
	for absent-present > 1 {
		vm.charge(2)
		if middle := (present + absent) / 2; item(t, middle) == lua.LNil {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// items returns a copy of t[1] to t[#t].
func (vm *VM) items(t *lua.LTable) []lua.LValue {
	items := make([]lua.LValue, vm.length(t))
	vm.chargeScan(len(items))
	for i := range items {
		items[i] = item(t, i+1)
	}
	return items
}

// next is Lua's next. It charges for the empty slots that it passes over.
func (vm *VM) next(t *lua.LTable, after lua.LValue) (key, value lua.LValue) {
	l := ledgerOf(t)
	index := listIndex(after)
	field := 0
	if index > l.slots {
		vm.Failf("next was given a key that its table does not have")
	} else if index == 0 && after != lua.LNil {
		index = l.last
		field = vm.placeOf(l, after) + 1
	}
	for index++; index <= l.last; index++ {
		if value := t.RawGetInt(index); value != lua.LNil {
			return whole(index), value
		}
		vm.charge(1)
	}
	for ; field < len(l.keys); field++ {
		if value := t.RawGet(l.keys[field]); value != lua.LNil {
			if l.library == "" { // A library is shared between threads.
				l.cursor = field
			}
			return l.keys[field], value
		}
		vm.charge(1 + vm.longest/lengthPerStep)
	}
	return lua.LNil, lua.LNil
}

// placeOf returns where a key stands among a table's fields.
func (vm *VM) placeOf(l *ledger, key lua.LValue) int {
	if l.cursor < len(l.keys) && l.keys[l.cursor] == key {
		return l.cursor
	}
	place := slices.Index(l.keys, key)
	if place < 0 {
		vm.Failf("next was given a key that its table does not have")
	}
	vm.chargeScan(place * (1 + vm.longest/lengthPerStep))
	return place
}

// pairs yields what Lua's pairs would.
func (vm *VM) pairs(t *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		for key, value := vm.next(t, lua.LNil); key != lua.LNil; key, value = vm.next(t, key) {
			vm.charge(1)
			if !yield(key, value) {
				return
			}
		}
	}
}
