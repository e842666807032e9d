package pack

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
)

// over returns the result of laying a patch's value over an older value, which may be nil. It changes neither.
func (m *merger) over(old, value *Node, path string) *Node {
	switch {
	case value.Type != Table:
		m.checkRivals(old, value, path)
		return value
	case isListEdit(value) && (old == nil && !addsCounts(value, path) || old != nil && old.Type != Table):
		return m.editList(old, value, path)
	case isListEdit(value) && old != nil && old.Get("to") != nil && !addsCounts(value, path):
		return m.editList(old, value, path) // The old table is one exit, written without brackets.
	case old != nil && isTrigger(path) && !slices.ContainsFunc(old.Each(), value.File.Pack.wrote):
		return &Node{Pos: value.Pos, Type: List, Items: append(slices.Clip(old.Each()), value)}
	case old != nil && isTrigger(path) && old.Type == List:
		return m.overOwn(old, value, path)
	case old == nil && isRows(value) && hasListEdit(value):
		return m.overRows(NewTable(value.Pos), value, path)
	case old == nil || old.Type != Table, isAction(path) && !value.File.Pack.wrote(old):
		m.checkRivals(old, value, path)
		if !hasListEdit(value) {
			return value
		}
		old = NewTable(value.Pos)
	case isRows(old) && isRows(value):
		return m.overRows(old, value, path)
	}
	table := old.Without()
	for _, key := range value.Keys {
		table.Set(key, m.over(old.Get(key), value.Get(key), path+"."+key))
	}
	return table
}

// wrote reports whether a value was written by the pack, or by one that it extends or that extends it.
func (p *Pack) wrote(n *Node) bool { return p.Sees(n.File.Pack) || n.File.Pack.Sees(p) }

// parentKey returns the last key but one of a path.
func parentKey(path string) string {
	keys := strings.Split(path, ".")
	return keys[len(keys)-2]
}

// isTrigger reports whether a path is that of on.HOOK. Strangers' triggers stand side by side, since to mix their keys
// would make a rule that neither wrote.
func isTrigger(path string) bool { return parentKey(path) == "on" }

// isAction reports whether a path is that of actions.WORD. A stranger's action replaces another whole.
func isAction(path string) bool { return parentKey(path) == "actions" }

// overOwn lays a patch over the first table in a list that its pack may know of.
func (m *merger) overOwn(list, value *Node, path string) *Node {
	changed := *list
	changed.Items = slices.Clone(list.Items)
	i := slices.IndexFunc(list.Items, value.File.Pack.wrote)
	changed.Items[i] = m.over(list.Items[i], value, path)
	return &changed
}

// A Taking is a value that two packs have both set, neither of which extends the other.
type Taking struct {
	By, From *Pack
	// Path names the value, as in "table.foes.rows.1-3".
	Path string
}

// checkRivals records a Taking, and warns of it, if a value replaces a different one of a stranger's.
func (m *merger) checkRivals(old, value *Node, path string) {
	if old == nil || old.String() == value.String() {
		return
	}
	keys := strings.SplitN(path, ".", 3)
	m.replacing[replacement{value.File.Pack, keys[0] + "." + keys[1]}] = true
	for _, lost := range append([]*Node{old}, old.Items...) {
		taking := Taking{value.File.Pack, lost.File.Pack, path}
		if taking.By.wrote(lost) || slices.Contains(m.Takings, taking) {
			continue
		}
		m.Takings = append(m.Takings, taking)
		cure := ""
		if parentKey(path) == "rows" {
			cure = fmt.Sprintf(". To have both, write %s.add = [%s] in each",
				Key(path[strings.LastIndex(path, ".")+1:]),
				`"ID"`)
		}
		m.faults.Warnf(value.Pos, "the packs %q (at %s) and %q both set %s; %q wins%s", taking.From.ID, lost.Pos,
			taking.By.ID, path, taking.By.ID, cure)
	}
}

// isListEdit recognises KEY.add and KEY.remove.
func isListEdit(n *Node) bool {
	return len(n.Keys) > 0 && !slices.ContainsFunc(n.Keys, func(key string) bool {
		return key != "add" && key != "remove"
	})
}

// hasListEdit reports whether any table within one may be a list edit.
func hasListEdit(n *Node) bool {
	return isListEdit(n) || slices.ContainsFunc(n.Keys, func(key string) bool { return hasListEdit(n.Get(key)) })
}

// addsCounts recognises `add = { NAME = dice }`, which is an effect's key and not an edit of a list. No list has tables
// of numbers alone, and dice that name counters stand only where an effect does.
func addsCounts(n *Node, path string) bool {
	added := n.Get("add")
	if added == nil || added.Type != Table {
		return false
	}
	last := path[strings.LastIndex(path, ".")+1:]
	isEffect := slices.Contains([]string{"on", "actions", "choices"}, parentKey(path)) ||
		strings.Count(path, ".") == 1 ||
		slices.Contains(strings.Fields("pass fail reward done enter again search door"), last)
	return isEffect || !slices.ContainsFunc(added.Keys, func(key string) bool {
		_, err := dice.Parse(added.Get(key).Word())
		return err != nil
	})
}

func (m *merger) editList(old, edit *Node, path string) *Node {
	list := &Node{Pos: edit.Pos, Type: List, Removed: edit.Get("remove").Each()}
	in := func(items []*Node) func(*Node) bool {
		return func(item *Node) bool {
			return slices.ContainsFunc(items, func(other *Node) bool { return m.isSame(item, other, path) })
		}
	}
	added := edit.Get("add").Each()
	for _, item := range old.Each() {
		if in(list.Removed)(item) {
			m.checkRivals(item, edit, path)
		}
	}
	list.Items = append(slices.DeleteFunc(slices.Clone(old.Each()), in(list.Removed)), added...)
	if old != nil {
		list.Removed = slices.DeleteFunc(slices.Concat(old.Removed, list.Removed), in(added))
	}
	return list
}

// isSame reports whether an item of a list is one that a patch names. A row's result or a route is named by its id
// alone.
func (m *merger) isSame(item, named *Node, path string) bool {
	leads := parentKey(path) == "rows" || strings.HasSuffix(path, ".land") || strings.HasSuffix(path, ".sea")
	if leads && named.Type == String && item.Get("to") != nil {
		item = item.Get("to")
	}
	if item.Type != String || named.Type != String {
		return item.String() == named.String()
	}
	return m.ResolveAmong(nil, item.Str, item.File.Pack) == m.ResolveAmong(nil, named.Str, named.File.Pack)
}

// checkRemoved warns of each result that a patch takes out of some rolls, and that none of them has.
func (m *merger) checkRemoved(laid []laidRow, patch laidRow, path string) {
	for _, named := range patch.node.Get("remove").Each() {
		for _, kind := range m.Root.Keys {
			m.checkMeaning(kind, named.Str, named.Pos)
		}
		isNamed := func(item *Node) bool { return m.isSame(item, named, path) }
		if !slices.ContainsFunc(laid, func(row laidRow) bool {
			return row.rolls.Overlaps(patch.rolls) && slices.ContainsFunc(row.node.Each(), isNamed)
		}) {
			m.faults.Warnf(named.Pos, "no roll of %s gives %s, so nothing is removed; `norn show` lists the rows",
				patch.rolls, named)
		}
	}
}

func isRows(n *Node) bool {
	return len(n.Keys) > 0 && len(n.Keys) <= MaxRows && !slices.ContainsFunc(n.Keys, func(key string) bool {
		_, err := dice.ParseRange(key)
		return err != nil
	})
}

// overRows lays new rows over old ones. A new row takes its rolls, and the old rows keep the rolls that remain. After
// that, each ROLLS.add and ROLLS.remove edits the results of every roll that it covers.
func (m *merger) overRows(old, rows *Node, path string) *Node {
	var laid []laidRow
	for _, key := range old.Keys {
		rolls, _ := dice.ParseRange(key)
		laid = append(laid, laidRow{rolls, old.Get(key), true})
	}
	for _, edits := range []bool{false, true} {
		for _, key := range rows.Keys {
			if value := rows.Get(key); isListEdit(value) == edits {
				rolls, _ := dice.ParseRange(key)
				laid = m.layRow(laid, laidRow{rolls: rolls, node: value}, path+"."+key)
			}
		}
	}
	table := NewTable(rows.Pos)
	for _, row := range laid {
		table.Set(row.rolls.String(), row.node)
	}
	return table
}

// A laidRow is a row while a patch is being laid. It is old if an earlier layer made it.
type laidRow struct {
	rolls dice.Range
	node  *Node
	old   bool
}

// part returns the row for only some of its rolls, with some value.
func (row laidRow) part(rolls dice.Range, value *Node) laidRow {
	node := *value
	node.leftover = node.leftover || rolls != row.rolls
	return laidRow{rolls, &node, row.old}
}

// layRow lays one row of a patch. Two plain rows of one patch may overlap, which is reported once they are bound.
func (m *merger) layRow(laid []laidRow, patch laidRow, path string) (result []laidRow) {
	isEdit := isListEdit(patch.node)
	m.checkRemoved(laid, patch, path)
	unclaimed := []dice.Range{patch.rolls}
	for _, row := range laid {
		if !row.rolls.Overlaps(patch.rolls) || !row.old && !isEdit {
			result = append(result, row)
			continue
		}
		for _, rest := range row.rolls.Without(patch.rolls) {
			result = append(result, row.part(rest, row.node))
		}
		shared := dice.Range{Low: max(row.rolls.Low, patch.rolls.Low), High: min(row.rolls.High, patch.rolls.High)}
		if value := m.overResults(row.node, patch.node, path); value != patch.node {
			row.old = false
			result = append(result, row.part(shared, value))
			unclaimed = without(unclaimed, shared)
		}
	}
	value := patch.node
	if isEdit {
		value = m.overResults(nil, patch.node, path)
	}
	for _, rolls := range unclaimed {
		result = append(result, patch.part(rolls, value))
	}
	return result
}

func without(ranges []dice.Range, taken dice.Range) (rest []dice.Range) {
	for _, r := range ranges {
		rest = append(rest, r.Without(taken)...)
	}
	return rest
}

// overResults returns the results of a roll after a patch. A patch that replaces them keeps whatever was added by packs
// that it does not know of, and is itself returned if there is no such thing.
func (m *merger) overResults(old, patch *Node, path string) *Node {
	if isListEdit(patch) {
		list := m.editList(old, patch, path)
		for i := len(list.Items) - len(patch.Get("add").Each()); i < len(list.Items); i++ {
			list.Items[i] = new(*list.Items[i])
			list.Items[i].Added = true
		}
		return list
	}
	var kept []*Node
	for _, item := range old.Each() {
		if item.Added && !patch.File.Pack.Sees(item.File.Pack) {
			kept = append(kept, item)
		} else {
			m.checkRivals(item, patch, path)
		}
	}
	if kept == nil {
		return patch
	}
	return &Node{Pos: patch.Pos, Type: List, Items: slices.Concat(patch.Each(), kept)}
}
