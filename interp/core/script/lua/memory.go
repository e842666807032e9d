package lua

// Nothing that a script makes outlasts its turn, so the first few tables and functions of each
// turn are made where those of the last one were.
type memory struct {
	tables    slab[Table]
	fields    slab[field]
	values    slab[Value]
	functions slab[function]
	cells     slab[*Value]
}

const slabSize = 96

type slab[T any] struct {
	all  [slabSize]T
	used int
}

// take returns some zeroed items, from the heap once the slab is spent.
func (s *slab[T]) take(n int) []T {
	if s.used+n > slabSize {
		return make([]T, n)
	}
	s.used += n
	return s.all[s.used-n : s.used : s.used]
}

func (s *slab[T]) free() {
	clear(s.all[:s.used])
	s.used = 0
}

// Forget drops any calls that a panic has cut short. No value that the machine has made may be used again.
func (m *Machine) Forget() {
	m.stack, m.frame, m.Place = m.stack[:0], frame{}, Place{}
	if slabs := &m.memory; slabs.functions.used > 0 {
		slabs.tables.free()
		slabs.fields.free()
		slabs.values.free()
		slabs.functions.free()
		slabs.cells.free()
	}
}

// pinned lists the values that the slabs keep alive, whether or not a script can reach them.
func (slabs *memory) pinned() []Value {
	held := append([]Value(nil), slabs.values.all[:]...)
	for i := range slabSize {
		held = append(held, Of(&slabs.tables.all[i]), Of(&slabs.functions.all[i]), slabs.fields.all[i].key, slabs.fields.all[i].value)
	}
	return held
}

// Crowded reports whether a hook might run short of the turn's memory.
func (m *Machine) Crowded() bool { return m.used.memory > maxTurnMemory-maxMemory }

// ForgiveGarbage brings the turn's memory down to what can be reached from some values.
func (m *Machine) ForgiveGarbage(todo []Value) {
	held, seen := 0, map[any]bool{}
	for todo = append(m.memory.pinned(), todo...); len(todo) > 0; {
		ref := todo[len(todo)-1].ref
		if todo = todo[:len(todo)-1]; seen[ref] {
			continue
		}
		switch seen[ref] = true; ref := ref.(type) {
		case string:
			held += len(ref)
		case *Table:
			held += tableSize + itemSize*len(ref.list) + fieldSize*len(ref.fields)
			for i := range ref.slots() {
				if key, value := ref.slot(i); !value.Nil() || listed(key) == 0 {
					todo = append(todo, key, value)
				}
			}
		case *function:
			held += functionSize + cellSize*len(ref.cells)
			for _, cell := range ref.cells {
				todo = append(todo, *cell)
			}
		}
	}
	m.used.memory = min(m.used.memory, held)
	m.surcharge(held / bytesPerStep)
}
