package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxStoreValues bounds one store, so that a script cannot outgrow the save.
const maxStoreValues = 100_000

// Stores holds what scripts keep between turns, as plain data by name. A store is replaced
// whole and never changed in place, so a shallow copy shares nothing that can change.
type Stores map[string]map[string]any

// A Store names one of some Stores. Scripts see it as an ordinary table.
type Store struct {
	In   *Stores
	Name string
}

// A room is how much more a store can hold.
type room struct{ values, text int }

type openStore struct {
	Store
	table *lua.LTable
}

func (vm *VM) openStore(store Store) *lua.LTable {
	for _, open := range vm.stores {
		if open.Store == store {
			return open.table
		}
	}
	table := vm.tableOf((*store.In)[store.Name])
	vm.stores = append(vm.stores, openStore{store, table})
	return table
}

// Drop empties a store, even one that a running hook has open.
func (vm *VM) Drop(store Store) {
	vm.stores = slices.DeleteFunc(vm.stores, func(open openStore) bool { return open.Store == store })
	delete(*store.In, store.Name)
}

// Flush writes back the stores that running hooks have open.
func (vm *VM) Flush() {
	if len(vm.stores) == 0 {
		return
	}
	defer vm.resume(vm.startHook()) // Saving is not the hook's work, though it is the turn's.
	for _, open := range vm.stores {
		left := room{maxStoreValues, maxText}
		data, named := vm.plain(open.table, 0, &left).(map[string]any)
		switch {
		case !named:
			vm.Failf("a store holds values by name; keep a list under one, as in store.list")
		case len(data) == 0:
			delete(*open.In, open.Name)
		case *open.In == nil:
			*open.In = Stores{open.Name: data}
		default:
			(*open.In)[open.Name] = data
		}
	}
}

func (vm *VM) plain(value lua.LValue, depth int, left *room) any {
	left.values--
	vm.charge(4)
	if left.values < 0 || left.text < 0 || depth > maxDepth {
		vm.Failf("a store is too large or holds itself; the limit is %d values, %d deep", maxStoreValues, maxDepth)
	}
	if value.Type() == lua.LTNumber {
		return Value{vm: vm, lua: value, name: "a number in a store"}.Int()
	}
	switch ref := value.(type) {
	case lua.LBool:
		return bool(ref)
	case lua.LString:
		left.text -= len(ref)
		return strings.ToValidUTF8(string(ref), "?")
	case *lua.LTable:
		return vm.plainTable(ref, depth, left)
	}
	vm.Failf("a store holds only text, whole numbers, true, false and tables, not %s; keep its id instead",
		describe(value))
	return nil
}

func (vm *VM) plainTable(table *lua.LTable, depth int, left *room) any {
	var list []any
	named := map[string]any{}
	for key, value := range vm.pairs(table) {
		if name, ok := key.(lua.LString); ok && list == nil {
			left.text -= len(name)
			named[strings.ToValidUTF8(string(name), "?")] = vm.plain(value, depth+1, left)
		} else if key == whole(len(list)+1) {
			list = append(list, vm.plain(value, depth+1, left))
		} else {
			vm.Failf("a table in a store is either a list without gaps or has only names for keys")
		}
	}
	if list != nil {
		return list
	}
	return named
}

// IDs finds the ids of the records in every list with some name, at any depth of a store.
func (s Stores) IDs(store, list string) []string {
	return slices.Sorted(slices.Values(storedIDs(s[store], list)))
}

func storedIDs(value any, name string) []string {
	var ids []string
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			ids = append(ids, storedIDs(item, name)...)
		}
	case map[string]any:
		list, _ := value[name].([]any)
		for _, item := range list {
			record, _ := item.(map[string]any)
			if id, ok := record["id"].(string); ok {
				ids = append(ids, id)
			}
		}
		for _, inner := range value {
			ids = append(ids, storedIDs(inner, name)...)
		}
	}
	return ids
}
