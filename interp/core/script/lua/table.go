package lua

import (
	"iter"
	"math"
	"slices"
)

const (
	// maxList is the last index that a table keeps in its list, which is filled with nils up
	// to any index assigned. Later items go with the named ones.
	maxList = 1<<14 - 1
	// fewFields is how many are searched one by one.
	fewFields = 12
)

// A Table is a list, and then other keys in the order of their first use. It never gives back a slot.
type Table struct {
	list []Value
	// last is the index of the list's last item that is not nil.
	last   int
	fields []field
	// places finds a field among many.
	places map[Value]int
}

type field struct{ key, value Value }

// NewTable returns an empty table with room for some items and fields.
func (m *Machine) NewTable(items, fields int) *Table {
	m.chargeMemory(tableSize)
	t := &m.memory.tables.take(1)[0]
	t.list, t.fields = m.memory.values.take(min(items, maxList))[:0], m.memory.fields.take(fields)[:0]
	return t
}

// NewList returns a table of some items, none of which is nil.
func (m *Machine) NewList(count int, item func(i int) Value) *Table {
	t := m.NewTable(count, 0)
	m.chargeMemory(itemSize * count)
	for t.last < cap(t.list) {
		t.list, t.last = append(t.list, item(t.last)), t.last+1
	}
	for i := t.last; i < count; i++ {
		m.Add(t, whole(i+1), item(i))
	}
	return t
}

// listed returns a key as an index of the list, or 0 if it is not one.
func listed(key Value) int {
	if n, is := key.Number(); is && 1 <= n && n <= maxList && n == float64(int(n)) {
		return int(n)
	}
	return 0
}

// find returns the place of a key among the fields, or -1.
func (t *Table) find(key Value) int {
	if t.places != nil {
		return t.places[key] - 1
	}
	return slices.IndexFunc(t.fields, func(f field) bool { return f.key == key })
}

// Field is Get for a name.
func (t *Table) Field(name string) Value {
	if t.places != nil {
		return t.Get(Of(name))
	}
	for i := range t.fields {
		if other, is := t.fields[i].key.ref.(string); is && other == name {
			return t.fields[i].value
		}
	}
	return Value{}
}

// Get returns t[key].
func (t *Table) Get(key Value) Value {
	if i := listed(key); i > t.last {
		return Value{}
	} else if i > 0 {
		return t.list[i-1]
	}
	if i := t.find(key); i >= 0 {
		return t.fields[i].value
	}
	return Value{}
}

// Set does t[key] = value, and charges for any growth.
func (m *Machine) Set(t *Table, key, value Value) {
	if i := listed(key); i > 0 {
		m.setItem(t, i, value)
		return
	}
	switch i := t.find(key); {
	case i >= 0:
		t.fields[i].value = value
	case key.Nil() || math.IsNaN(key.n) && !value.Nil():
		m.Failf("a table's key cannot be %s", key)
	case !value.Nil():
		m.Add(t, key, value)
	}
}

// Add is Set for a key that is new to the table, and no index of its list, and a value that is not nil.
func (m *Machine) Add(t *Table, key, value Value) {
	m.chargeMemory(fieldSize)
	if t.fields = append(t.fields, field{key, value}); len(t.fields) > fewFields && t.places == nil {
		t.places = make(map[Value]int, cap(t.fields))
	}
	for i := len(t.places); t.places != nil && i < len(t.fields); i++ {
		t.places[t.fields[i].key] = i + 1
	}
}

func (m *Machine) setItem(t *Table, i int, value Value) {
	if more := i - len(t.list); more > 0 && value.Nil() {
		return
	} else if more > 0 {
		m.chargeMemory(more * itemSize)
		t.list = slices.Grow(t.list, more)[:i]
	}
	t.list[i-1], t.last = value, max(t.last, i)
	from := t.last
	for t.last > 0 && t.list[t.last-1].Nil() {
		t.last--
	}
	m.chargeScan(from - t.last)
}

// length is #t.
func (m *Machine) length(t *Table) int {
	n := t.last
	for beyond := n + len(t.fields) + 1; n >= maxList && beyond-n > 1; m.Charge(2) {
		if middle := (n + beyond) / 2; t.Get(whole(middle)).Nil() {
			beyond = middle
		} else {
			n = middle
		}
	}
	return n
}

// Items returns a copy of t[1] to t[#t].
func (m *Machine) Items(t *Table) []Value {
	items := make([]Value, m.length(t))
	m.chargeScan(len(items))
	for i := range items {
		items[i] = t.Get(whole(i + 1))
	}
	return items
}

// slot returns a key and its value, which may be nil, by their place in the order of next.
func (t *Table) slot(i int) (key, value Value) {
	if i < len(t.list) {
		return whole(i + 1), t.list[i]
	}
	return t.fields[i-len(t.list)].key, t.fields[i-len(t.list)].value
}

func (t *Table) slots() int { return len(t.list) + len(t.fields) }

// next is Lua's, and charges for the empty slots that it passes over.
func (m *Machine) next(t *Table, after Value) (key, value Value) {
	i := min(listed(after), len(t.list))
	if listed(after) == 0 && !after.Nil() {
		m.chargeKey(after)
		i = len(t.list) + t.find(after) + 1
	}
	for ; i < t.slots(); i++ {
		if key, value = t.slot(i); !value.Nil() {
			return key, value
		}
		m.Charge(1)
	}
	return Value{}, Value{}
}

// Pairs yields what pairs would.
func (m *Machine) Pairs(t *Table) iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		m.chargeScan(t.slots())
		for i := range t.slots() {
			if key, value := t.slot(i); !value.Nil() && !yield(key, value) {
				return
			}
		}
	}
}
