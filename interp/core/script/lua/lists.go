package lua

import (
	"sort"
	"strings"
)

// maxResults is how many values unpack can return.
const maxResults = 1 << 15

func tableFunctions() natives {
	return natives{"unpack": unpack, "concat": join, "insert": insert, "remove": remove, "sort": sortList}
}

func unpack(c Call) {
	list := c.table(1)
	first, last := c.integerOr(2, 1), c.integerOr(3, c.length(list))
	count := max(last-first+1, 0)
	if count > maxResults {
		c.Failf("there are too many values to unpack; the limit is %d", maxResults)
	}
	c.Charge(count)
	for i := first; i <= last; i++ {
		c.Return(list.Get(whole(i)))
	}
}

func join(c Call) {
	list, separator := c.table(1), ""
	if !c.Arg(2).Nil() {
		separator = c.Text(2)
	}
	var pieces []string
	for i, last := c.integerOr(3, 1), c.integerOr(4, c.length(list)); i <= last; i++ {
		piece := c.piece(list.Get(whole(i)))
		c.Charge(1)
		c.ChargeText(len(piece) + len(separator))
		pieces = append(pieces, piece)
	}
	c.Return(c.built(strings.Join(pieces, separator)))
}

func insert(c Call) {
	list := c.table(1)
	end := c.length(list) + 1
	place, value := end, c.value(2)
	if c.count() > 2 {
		place, value = c.integer(2), c.Arg(3)
	}
	c.chargeScan(max(end-place, 0))
	for i := end; i > place; i-- {
		c.move(list, i-1, i)
	}
	c.Set(list, whole(place), value)
}

func remove(c Call) {
	list := c.table(1)
	last := c.length(list)
	place := c.integerOr(2, last)
	if place < 1 || place > last {
		return
	}
	c.Return(list.Get(whole(place)))
	c.chargeScan(last - place)
	for i := place; i < last; i++ {
		c.move(list, i+1, i)
	}
	c.Set(list, whole(last), Value{})
}

func (m *Machine) move(list *Table, from, to int) {
	item := list.Get(whole(from))
	if 0 < to && to < list.last {
		list.list[to-1] = item
		return
	}
	m.Charge(4)
	m.Set(list, whole(to), item)
}

// sortList is stable, so that equal items keep their order on every machine.
func sortList(c Call) {
	list, before := c.table(1), c.Arg(2)
	c.want(before.Nil() || before.Type() == "function", 2, "function")
	items := c.Items(list)
	sort.SliceStable(items, func(i, j int) bool {
		if c.Charge(2); before.Nil() {
			return c.less(items[i], items[j])
		}
		return c.Call(before, items[i], items[j]).True()
	})
	for i, item := range items {
		c.Set(list, whole(i+1), item)
	}
}
