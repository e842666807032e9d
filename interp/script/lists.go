package script

import (
	"slices"
	"sort"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) tableFunctions() functions {
	return functions{"unpack": unpack, "concat": vm.join, "insert": vm.insert, "remove": vm.remove, "sort": vm.sort}
}

// edit rewrites the list that is a function's first argument, from a copy of its items.
func (vm *VM) edit(s *lua.LState, change func(items []lua.LValue) []lua.LValue) {
	list := s.CheckTable(1)
	length := list.Len()
	vm.meter.charge(length / 16)
	items := change(listItems(list))
	for i := range max(length, len(items)) {
		if i < len(items) {
			list.RawSetInt(i+1, items[i])
		} else {
			list.RawSetInt(i+1, lua.LNil)
		}
	}
}

func (vm *VM) insert(s *lua.LState) int {
	length := s.CheckTable(1).Len()
	if length >= maxList {
		vm.Failf("this list is too long; the limit is %d items", maxList)
	}
	if s.GetTop() < 3 {
		s.CheckTable(1).RawSetInt(length+1, s.CheckAny(2))
		return 0
	}
	vm.edit(s, func(items []lua.LValue) []lua.LValue {
		return slices.Insert(items, min(max(s.CheckInt(2)-1, 0), length), s.Get(3))
	})
	return 0
}

func (vm *VM) remove(s *lua.LState) int {
	removed := lua.LNil
	vm.edit(s, func(items []lua.LValue) []lua.LValue {
		if i := s.OptInt(2, len(items)) - 1; 0 <= i && i < len(items) {
			removed = items[i]
			return slices.Delete(items, i, i+1)
		}
		return items
	})
	return push(s, removed)
}

func (vm *VM) sort(s *lua.LState) int {
	before := s.OptFunction(2, nil)
	vm.edit(s, func(items []lua.LValue) []lua.LValue {
		sort.SliceStable(items, func(i, j int) bool { return vm.less(before, items[i], items[j]) })
		return items
	})
	return 0
}

func listItems(list *lua.LTable) []lua.LValue {
	items := make([]lua.LValue, list.Len())
	for i := range items {
		items[i] = list.RawGetInt(i + 1)
	}
	return items
}

func (vm *VM) less(before *lua.LFunction, a, b lua.LValue) bool {
	vm.meter.charge(1)
	if before == nil {
		return vm.state.LessThan(a, b)
	}
	push(vm.state, before, a, b)
	vm.state.Call(2, 1)
	less := vm.state.ToBool(-1)
	vm.state.Pop(1)
	return less
}
