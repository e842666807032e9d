package script

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values unpack can return.
const maxResults = 1 << 15

func tableFunctions() natives {
	return natives{"unpack": unpack, "concat": join, "insert": insert, "remove": remove, "sort": sortList}
}

func unpack(c call) {
	list := c.table(1)
	first := c.integerOr(2, 1)
	last := c.integerOr(3, c.length(list))
	count := max(last-first+1, 0)
	if count > maxResults {
		c.Failf("there are too many values to unpack; the limit is %d", maxResults)
	}
	c.chargeValues(count)
	for i := first; i <= last; i++ {
		c.give(item(list, i))
	}
}

func join(c call) {
	list, separator := c.table(1), ""
	if c.arg(2) != lua.LNil {
		separator = c.text(2)
	}
	var pieces []string
	for i, last := c.integerOr(3, 1), c.integerOr(4, c.length(list)); i <= last; i++ {
		piece := c.piece(item(list, i))
		c.charge(1)
		c.chargeText(len(piece) + len(separator))
		pieces = append(pieces, piece)
	}
	c.give(c.built(strings.Join(pieces, separator)))
}

func insert(c call) {
	list := c.table(1)
	end := c.length(list) + 1
	place, value := end, c.value(2)
	if c.count > 2 {
		place = c.integer(2)
		value = c.arg(3)
	}
	c.chargeScan(max(end-place, 0))
	for i := end; i > place; i-- {
		c.move(list, i-1, i)
	}
	c.set(list, whole(place), value)
}

func remove(c call) {
	list := c.table(1)
	last := c.length(list)
	place := c.integerOr(2, last)
	if place < 1 || place > last {
		return
	}
	c.give(item(list, place))
	c.chargeScan(last - place)
	for i := place; i < last; i++ {
		c.move(list, i+1, i)
	}
	c.set(list, whole(last), lua.LNil)
}

// move copies an item of a list to another place in it.
func (vm *VM) move(list *lua.LTable, from, to int) {
	if l := ledgerOf(list); 0 < to && to < l.last {
		list.RawSetInt(to, item(list, from))
		return
	}
	vm.charge(4)
	vm.set(list, whole(to), item(list, from))
}

// sortList is stable, so that equal items keep their order on every machine.
func sortList(c call) {
	list := c.table(1)
	before := c.arg(2)
	c.want(before == lua.LNil || before.Type() == lua.LTFunction, 2, "function")
	items := c.items(list)
	// Lua's comparison says only whether one item comes first, which is all that this sort asks.
	sort.SliceStable(items, func(i, j int) bool {
		c.charge(2)
		if before != lua.LNil {
			return lua.LVAsBool(c.callFunction(before, items[i], items[j]))
		}
		c.chargeComparison(items[j])
		return c.state.LessThan(items[i], items[j])
	})
	for i, sorted := range items {
		c.set(list, whole(i+1), sorted)
	}
}
