package pack

import "reflect"

// Plain returns an entry as plain data for a script, in one shape however it was
// written: with its defaults, and with a list wherever a key takes one.
func (b *Binder) Plain(entry Headed) map[string]any {
	return b.plainStruct(entry.Heading().Node, reflect.TypeOf(entry).Elem())
}

func (b *Binder) plainStruct(n *Node, t reflect.Type) map[string]any {
	plain := n.Plain().(map[string]any)
	for _, field := range b.keys[t] {
		if value := n.Get(field.Key); value != nil {
			plain[field.Key] = b.plain(value, field.Type)
		} else if field.Default != "" {
			plain[field.Key] = b.plain(literal(field.Default, n.Pos), field.Type)
		}
	}
	return plain
}

func (b *Binder) plain(n *Node, t reflect.Type) any {
	switch {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[Reader]()):
	case t.Kind() == reflect.Struct && n.Type == Table:
		return b.plainStruct(n, t)
	case t.Kind() == reflect.Slice:
		items := []any{}
		for _, item := range n.Each() {
			items = append(items, b.plain(item, t.Elem()))
		}
		return items
	}
	return n.Plain()
}
