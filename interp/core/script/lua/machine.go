package lua

import (
	"slices"
	"unique"
)

// A Host gives a machine its globals and objects, and hears of its failures.
type Host interface {
	// Global returns nil for a name that does not exist.
	Global(name string) Value
	Index(object Value, name Word) Value
	Assign(object Value, name Word, value Value)
	// Failf must not return.
	Failf(format string, args ...any)
}

// A Word is a name that is quick to compare.
type Word = unique.Handle[string]

// A Place is a line of a chunk.
type Place struct {
	Chunk *Chunk
	Line  int
}

// A Machine runs chunks, on one thread.
type Machine struct {
	Host
	// Place is where it has got to.
	Place
	meter

	// stack holds the locals of each call, and above them the values of lists being worked out.
	stack []Value
	frame
	// results is where the stack has the values of a return, or the function and arguments of a tail call.
	results int
	memory  memory
}

// A frame is the call that is running.
type frame struct {
	base, depth int
	cells       []*Value
	extra       []Value // Its "...".
}

// A function is a script's, with the locals that it has captured.
type function struct {
	*prototype
	cells []*Value
}

// A Native is a function written in Go.
type Native struct {
	Name string
	Run  func(Call)
}

// A Call is one of a Native's.
type Call struct {
	*Machine
	Args
}

// Args is a function and then its arguments, which are good until it returns.
type Args []Value

// Arg returns an argument, counting from 1.
func (a Args) Arg(n int) Value {
	if n >= len(a) {
		return Value{}
	}
	return a[n]
}

// Name returns that of the function called.
func (a Args) Name() string { return a[0].ref.(*Native).Name }

func (a Args) count() int { return len(a) - 1 }

// Return adds to a Native's results.
func (m *Machine) Return(v Value) { m.stack = append(m.stack, v) }

// Load runs a chunk, and returns its first result.
func (m *Machine) Load(c *Chunk) Value { return m.Call(m.newFunction(c.main)) }

// newFunction makes a function, which captures its locals from the one that is running.
func (m *Machine) newFunction(p *prototype) Value {
	m.chargeMemory(functionSize + cellSize*len(p.captures))
	f := &m.memory.functions.take(1)[0]
	f.prototype, f.cells = p, m.memory.cells.take(len(p.captures))
	for i, v := range p.captures {
		if v.captured {
			f.cells[i] = m.cells[v.index]
		} else {
			f.cells[i] = m.capture(v.index)
		}
	}
	return Of(f)
}

// Call calls a function, and returns its first result.
func (m *Machine) Call(f Value, args ...Value) Value {
	base := len(m.stack)
	m.stack = append(append(m.stack, f), args...)
	m.call(base)
	return m.popFirst(base)
}

// popFirst takes some values off the stack, and returns the first.
func (m *Machine) popFirst(base int) (first Value) {
	if len(m.stack) > base {
		first = m.stack[base]
	}
	m.stack = m.stack[:base]
	return first
}

// fit cuts the stack to a size, or fills it with nils.
func (m *Machine) fit(size int) {
	for len(m.stack) < size {
		m.stack = append(m.stack, Value{})
	}
	m.stack = m.stack[:size]
}

// lower moves the values from some place in the stack down to another.
func (m *Machine) lower(from, to int) {
	for _, v := range m.stack[from:] {
		m.stack[to] = v
		to++
	}
	m.stack = m.stack[:to]
}

// call replaces a function and its arguments, at the top of the stack, with its results.
func (m *Machine) call(base int) { m.lower(m.run(base), base) }

// run is call, but leaves the results at the top of the stack, and returns where they start.
func (m *Machine) run(base int) (results int) {
	if f, is := m.stack[base].ref.(*Native); is {
		results = len(m.stack)
		f.Run(Call{m, m.stack[base:]})
		return results
	}
	outer, place := m.frame, m.Place
	if m.depth++; m.depth > maxCalls+spareCalls || len(m.stack) > maxValues {
		m.Failf("stack overflow; a function may be calling itself without end, and the limit is %d calls deep", maxCalls)
	}
	for {
		f, is := m.stack[base].ref.(*function)
		if !is && m.stack[base].Type() != "function" {
			m.Failf("attempt to call %s; check the name, and loop over a list with ipairs(list)", m.stack[base])
		} else if !is {
			results = m.run(base)
			break
		}
		m.enter(f, base+1)
		end := f.body.run(m)
		if results = m.results; end == onward {
			results = len(m.stack)
		}
		if end != tailCall {
			break
		}
		m.lower(results, base)
	}
	m.frame, m.Place = outer, place
	return results
}

// enter makes a function's frame, whose arguments are on the stack. Its other locals keep
// whatever was there, since each is set where it is declared.
func (m *Machine) enter(f *function, base int) {
	m.base, m.cells, m.Chunk = base, f.cells, f.Chunk
	if f.variadic {
		m.extra = slices.Clone(m.stack[min(base+f.params, len(m.stack)):])
		m.Charge(len(m.extra))
	}
	m.fit(base + f.params)
	m.stack = slices.Grow(m.stack, f.slots-f.params)[:base+f.slots]
	if f.listsExtra {
		arg := m.NewTable(len(m.extra), 1)
		for i, v := range m.extra {
			m.Set(arg, whole(i+1), v)
		}
		m.Set(arg, Of("n"), whole(len(m.extra)))
		m.stack[base+f.params] = Of(arg)
	} else if f.variadic && f.slots > f.params {
		m.stack[base+f.params] = Value{}
	}
}

// local returns where the value of a local is kept, until the stack next grows.
func (m *Machine) local(slot int) *Value {
	v := &m.stack[m.base+slot]
	if cell, captured := v.ref.(*Value); captured {
		return cell
	}
	return v
}

// capture moves a local off the stack, if it has not been, so that a function can share it.
func (m *Machine) capture(slot int) *Value {
	v := &m.stack[m.base+slot]
	if _, captured := v.ref.(*Value); !captured {
		cell := &m.memory.values.take(1)[0]
		*cell, *v = *v, Of(cell)
	}
	return m.local(slot)
}
