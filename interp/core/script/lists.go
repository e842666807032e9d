package script

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values unpack can return.
const maxResults = 1 << 15

func (vm *VM) tableFunctions() functions {
	return functions{"unpack": vm.unpack, "concat": vm.join, "insert": vm.insert, "remove": vm.remove, "sort": vm.sort}
}

func (vm *VM) unpack(s *lua.LState) int {
	list := s.CheckTable(1)
	first, last := vm.intArgOr(2, 1), vm.intArgOr(3, vm.length(list))
	count := max(last-first+1, 0)
	if count > maxResults {
		vm.Failf("there are too many values to unpack; the limit is %d", maxResults)
	}
	vm.meter.charge(count)
	for i := first; i <= last; i++ {
		s.Push(item(list, i))
	}
	return count
}

func (vm *VM) join(s *lua.LState) int {
	list, separator := s.CheckTable(1), ""
	if s.Get(2) != lua.LNil {
		separator = vm.textArg(2)
	}
	var pieces []string
	for i, last := vm.intArgOr(3, 1), vm.intArgOr(4, vm.length(list)); i <= last; i++ {
		piece := vm.piece(item(list, i))
		vm.meter.charge(1)
		vm.meter.chargeText(len(piece) + len(separator))
		pieces = append(pieces, piece)
	}
	return vm.built(strings.Join(pieces, separator))
}

func (vm *VM) insert(s *lua.LState) int {
	list := s.CheckTable(1)
	end := vm.length(list) + 1
	place, value := end, s.CheckAny(2)
	if s.GetTop() > 2 {
		place, value = vm.intArg(2), s.Get(3)
	}
	vm.meter.chargeScan(max(end-place, 0))
	for i := end; i > place; i-- {
		vm.move(list, i-1, i)
	}
	vm.set(list, lua.LNumber(place), value)
	return 0
}

func (vm *VM) remove(s *lua.LState) int {
	list := s.CheckTable(1)
	last := vm.length(list)
	place := vm.intArgOr(2, last)
	if place < 1 || place > last {
		return 0
	}
	removed := item(list, place)
	vm.meter.chargeScan(last - place)
	for i := place; i < last; i++ {
		vm.move(list, i+1, i)
	}
	list.RawSetInt(last, lua.LNil)
	return push(s, removed)
}

func (vm *VM) move(list *lua.LTable, from, to int) {
	if 0 < to && to <= maxArray && list.RawGetInt(to) != lua.LNil {
		list.RawSetInt(to, item(list, from))
		return
	}
	vm.meter.charge(4)
	vm.set(list, lua.LNumber(to), item(list, from))
}

// sort is stable, so that equal items keep their order on every machine.
func (vm *VM) sort(s *lua.LState) int {
	list, before := s.CheckTable(1), s.OptFunction(2, nil)
	items := vm.items(list)
	sort.SliceStable(items, func(i, j int) bool { return vm.less(before, items[i], items[j]) })
	for i, item := range items {
		list.RawSetInt(i+1, item)
	}
	return 0
}

func (vm *VM) less(before *lua.LFunction, a, b lua.LValue) bool {
	vm.meter.charge(2)
	if before == nil {
		if text, ok := a.(lua.LString); ok {
			vm.meter.chargeScan(len(text))
		}
		return vm.state.LessThan(a, b)
	}
	push(vm.state, before, a, b)
	vm.state.Call(2, 1)
	less := vm.state.ToBool(-1)
	vm.state.Pop(1)
	return less
}
