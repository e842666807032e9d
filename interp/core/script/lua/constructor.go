package lua

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// isRecord reports whether a constructor has only a few different names for keys, as most have.
func isRecord(e *ast.TableExpr) bool {
	var names []string
	for _, f := range e.Fields {
		name, named := shortText(f.Key)
		if !named || len(names) == fewFields || slices.Contains(names, name) {
			return false
		}
		names = append(names, name)
	}
	return true
}

func (c *compiler) record(e *ast.TableExpr) expr {
	keys, values := make([]Value, len(e.Fields)), make([]expr, len(e.Fields))
	for i, f := range e.Fields {
		keys[i], values[i] = Of(f.Key.(*ast.StringExpr).Value), c.expr(f.Value)
	}
	return func(m *Machine) Value {
		t := m.NewTable(0, len(keys))
		for i, value := range values {
			if v := value(m); !v.Nil() {
				t.fields = append(t.fields, field{keys[i], v})
			}
		}
		m.chargeMemory(fieldSize * len(t.fields))
		return Of(t)
	}
}

// itemsPerBatch is how many of a constructor's items Lua stores at a time, after any keys among them.
const itemsPerBatch = 50

func (c *compiler) constructor(e *ast.TableExpr) expr {
	type entry struct {
		item  list
		keyed func(*Machine) (key, value Value)
	}
	entries, items, line := make([]entry, len(e.Fields)), 0, e.Line()
	for i, f := range e.Fields {
		switch {
		case f.Key != nil:
			entries[i].keyed = c.operands(f.Key, f.Value, max(f.Key.Line(), line))
		case i == len(e.Fields)-1:
			entries[i].item, items = c.list([]ast.Expr{f.Value}), items+1
		default:
			entries[i].item.each, items = []expr{c.expr(f.Value)}, items+1
		}
	}
	return func(m *Machine) Value {
		t, base, stored := m.NewTable(items, len(entries)-items), len(m.stack), 0
		for i := range entries {
			if entry := &entries[i]; entry.keyed == nil {
				entry.item.push(m)
			} else {
				key, value := entry.keyed(m)
				m.chargeKey(key)
				m.Set(t, key, value)
			}
			if len(m.stack)-base < itemsPerBatch && i < len(entries)-1 {
				continue
			}
			for _, item := range m.stack[base:] {
				stored++
				m.Set(t, whole(stored), item)
			}
			m.stack = m.stack[:base]
		}
		return Of(t)
	}
}
