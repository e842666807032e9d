package pack

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// A Binder fills Go values from nodes, and reports what does not fit.
//
// A struct field takes the key in its `toml` tag, which may end in ",required", or in
// ",short" for the required key whose value may be written in place of the whole table.
// The tags `default`, `min`, `max` and `oneof` limit it, and `doc` describes it. On words, `names` lists the
// kinds of entry whose ids and tags those are.
// A pointer to the type of a declared kind is written as an entry's id, a slice
// also accepts a single value, and a [Reader] reads itself.
type Binder struct {
	*Faults
	Set *Set
	// Context is passed through to Readers and Checkers, for whatever they need.
	Context any
	// Likely and LikelyKinds hold the wrong words that authors often write for keys and for kinds of entry, with the
	// right ones.
	Likely, LikelyKinds []Likely
	// Counter, if set, finds the counter that a pack means by a word in dice.
	Counter func(word string, from *Pack) (dice.Counter, bool)

	refused map[string]bool // The kinds that nobody declared.
	kinds   []*Kind
	byType  map[reflect.Type]*Kind
	keys    map[reflect.Type][]Field
	used    map[string]bool
	quoted  map[string]bool
	odds    map[dice.Key]dice.Odds
	later   []func()
	key     string // The key being bound, for messages.
}

// A Reader is a value with a notation of its own.
type Reader interface {
	Read(b *Binder, n *Node)
	// Shape describes the notation, for the reference and the schema.
	Shape() ValueShape
}

// A ValueShape describes what a Reader accepts.
type ValueShape struct {
	// Name says it in a few words.
	Name string
	// Types lists the types of node that it may be written as.
	Types []Type
	// Names lists the kinds of entry whose ids it holds, and Words the only words that it may be.
	Names, Words []string
	// Inner, if set, is the Go type of each value of a table.
	Inner reflect.Type
}

// NewBinder returns a binder with no kinds. The set may be nil.
func NewBinder(set *Set, faults *Faults) *Binder {
	return &Binder{
		Faults: faults,
		Set:    set,
		byType: map[reflect.Type]*Kind{},
		keys:   map[reflect.Type][]Field{},
		used:   map[string]bool{},
		odds:   map[dice.Key]dice.Odds{},
	}
}

// Fork returns a binder with the same kinds and other faults, for files that name
// entries but are not content. It leaves b as it is.
func (b *Binder) Fork(faults *Faults) *Binder {
	fork := NewBinder(b.Set, faults)
	fork.Context = b.Context
	fork.kinds = b.kinds
	fork.byType = b.byType
	fork.Likely = b.Likely
	fork.Counter = b.Counter
	maps.Copy(fork.keys, b.keys)
	return fork
}

// Bind fills what target points to.
func (b *Binder) Bind(n *Node, target any) { b.bind(n, reflect.ValueOf(target).Elem()) }

// ForKey sets the key that the next faults name, and returns b.
func (b *Binder) ForKey(key string) *Binder {
	b.key = key
	return b
}

// Expect reports whether n has the wanted type, and records a fault if not.
func (b *Binder) Expect(n *Node, want Type) bool {
	if n.Type == want {
		return true
	}
	cure := ""
	_, err := strconv.Atoi(n.Str)
	if want == Integer && err == nil || want == Boolean && (n.Str == "true" || n.Str == "false") {
		cure = "; leave out the quotes"
	} else if want == String && n.Type != List && n.Type != Table {
		cure = "; write " + Quote(n.Word())
	}
	b.Addf(n.Pos, "%s must be %s, not %s%s", cmp.Or(b.key, "this"), want, text.Clip(n.String(), 40), cure)
	return false
}

func (b *Binder) bind(n *Node, v reflect.Value) {
	switch target := v.Addr().Interface().(type) {
	case Reader:
		target.Read(b, n)
	case *dice.Expr:
		*target = b.dice(n)
	case *dice.Range:
		*target, _ = b.rolls(n.Word(), n.Pos)
	case **Node:
		*target = n
	default:
		b.bindKind(n, v)
	}
}

func (b *Binder) bindKind(n *Node, v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if b.Expect(n, String) {
			v.SetString(n.Str)
		}
	case reflect.Int:
		if b.Expect(n, Integer) {
			v.SetInt(int64(n.Int))
		}
	case reflect.Bool:
		if b.Expect(n, Boolean) {
			v.SetBool(n.Bool)
		}
	case reflect.Pointer:
		b.bindPointer(n, v)
	case reflect.Slice:
		b.bindSlice(n, v)
	case reflect.Map:
		b.bindMap(n, v)
	default:
		b.bindStruct(n, v)
	}
}

func (b *Binder) bindPointer(n *Node, v reflect.Value) {
	kind := b.byType[v.Type().Elem()]
	if kind == nil {
		v.Set(reflect.New(v.Type().Elem()))
		b.bind(n, v.Elem())
	} else if b.Expect(n, String) {
		if entry := b.Find(n, kind.Name); entry != nil {
			v.Set(reflect.ValueOf(entry))
		}
	}
}

func (b *Binder) bindSlice(n *Node, v reflect.Value) {
	items := b.expandAll(n, v.Type().Elem())
	v.Set(reflect.MakeSlice(v.Type(), 0, len(items)))
	for _, item := range items {
		// Each value is bound in place, since its Check runs later and may change it.
		v.SetLen(v.Len() + 1)
		element := v.Index(v.Len() - 1)
		b.bind(item, element)
		if element.Kind() == reflect.Pointer && element.IsNil() {
			v.SetLen(v.Len() - 1)
		}
	}
}

func (b *Binder) bindMap(n *Node, v reflect.Value) {
	if !b.Expect(n, Table) {
		return
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, key := range n.Keys {
		element := reflect.New(v.Type().Elem()).Elem()
		b.key = key
		b.bind(n.Get(key), element)
		v.SetMapIndex(reflect.ValueOf(key), element)
	}
}

func (b *Binder) bindStruct(n *Node, v reflect.Value, extra ...string) {
	fields := b.Fields(v.Type())
	outerKey := b.key
	isShort := len(fields) > 0 && fields[0].Short && n.Type != Table
	if isShort {
		short := n
		n = NewTable(n.Pos)
		n.Set(fields[0].Key, short)
	}
	if !b.Expect(n, Table) {
		return
	}
	if extender, ok := v.Addr().Interface().(Extender); ok {
		extra = extender.Extra(b, n)
	}
	for _, key := range n.Keys {
		if slices.Contains(extra, key) || slices.ContainsFunc(fields, func(f Field) bool { return f.Key == key }) {
			continue
		}
		// The value is bound to the key that was meant, so that the misspelling causes only one fault.
		if meant, value := b.stray(n, key, v.Type(), extra), n.Get(key); meant != "" && n.Get(meant) == nil {
			*n = *n.Without(key)
			n.Set(meant, value)
			n.unliked = n.unliked || meant == "like"
		}
	}
	for i := range fields {
		field := &fields[i]
		var value *Node
		if len(n.Keys) > 8 || slices.Contains(n.Keys, field.Key) { // Few tables have many of their keys.
			value = n.Get(field.Key)
		}
		if value == nil && field.Default != "" {
			value = literal(field.Default, n.Pos)
		}
		b.key = field.Key
		if isShort && i == 0 {
			b.key = outerKey // The author never wrote the inner one.
		}
		switch {
		case value == nil && field.Required && !n.unliked:
			b.Missingf(n.Pos, "%s is missing; add it here: %s", field.Key, field.Doc)
		case value != nil:
			b.bindField(field, value, v.FieldByIndex(field.index))
		}
	}
	if checked, ok := v.Addr().Interface().(Checker); ok {
		b.Later(func() { checked.Check(b, n) })
	}
}

func (b *Binder) bindField(field *Field, n *Node, target reflect.Value) {
	if len(field.OneOf) > 0 && n.Type != String && n.Type != List {
		b.Addf(n.Pos, "%s cannot be %s; use %s", field.Key, text.Clip(n.String(), 40),
			text.Or(text.Each(field.OneOf, Quote)))
		return
	}
	before := len(*b.Faults)
	b.bind(n, target)
	if len(*b.Faults) != before {
		return
	}
	b.checkLimits(field, n, target)
	for i := 0; field.Names != nil && target.Kind() == reflect.Slice && i < target.Len(); i++ {
		word := n.Each()[i]
		target.Index(i).SetString(b.Set.ResolveAmong(field.Names, word.Str, word.File.Pack))
	}
}

// An Extender is a struct that reads some keys for itself. Extra lists those keys.
type Extender interface {
	Extra(b *Binder, n *Node) []string
}

// A Checker is a struct with rules that span its keys or other entries. Check
// runs once every entry is bound, and must put up with values that had faults.
type Checker interface{ Check(b *Binder, n *Node) }

// Later puts off work until every entry is bound.
func (b *Binder) Later(work func()) { b.later = append(b.later, work) }

func literal(written string, at Pos) *Node {
	if n, err := strconv.Atoi(written); err == nil {
		return &Node{Pos: at, Type: Integer, Int: n}
	}
	if written == "true" {
		return &Node{Pos: at, Type: Boolean, Bool: true}
	}
	return &Node{Pos: at, Type: String, Str: written}
}

func (b *Binder) checkLimits(field *Field, n *Node, v reflect.Value) {
	for _, item := range n.Each() {
		if len(field.OneOf) > 0 && !slices.Contains(field.OneOf, item.Str) {
			b.Addf(item.Pos, "%s cannot be %s%s", field.Key, item, text.Hint(item.Str, field.OneOf))
		}
	}
	lowest, highest := n.Int, n.Int
	if e, ok := v.Addr().Interface().(*dice.Expr); ok {
		lowest, highest = e.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1})
		if e.ReadsGame() {
			lowest = max(lowest, field.Min) // "HCL-1" is sound, since the engine holds a value to its least.
		}
	} else if n.Type != Integer {
		return
	}
	switch {
	case lowest < field.Min && lowest == highest:
		b.Addf(n.Pos, "%s must be %d or more, not %s", field.Key, field.Min, n)
	case lowest < field.Min:
		b.Addf(n.Pos, "%s must be %d or more, and %s is not always", field.Key, field.Min, n)
	case highest > field.Max:
		b.Addf(n.Pos, "%s is too high: the limit is %d", field.Key, field.Max)
	}
}

func (b *Binder) dice(n *Node) dice.Expr {
	if n.Type != String && n.Type != Integer {
		b.Addf(n.Pos, `%s must be a whole number or dice such as "1d6", not %s`, b.key, text.Clip(n.String(), 40))
		return dice.Number(1)
	}
	e, err := b.ParseDice(n.Word(), n.File.Pack)
	if err != nil {
		b.Addf(n.Pos, "%v", err)
		return dice.Number(1)
	}
	return e
}

// ParseDice reads dice that a pack has written, which may name its counters. The pack may be nil.
func (b *Binder) ParseDice(written string, from *Pack) (dice.Expr, error) {
	if b.Counter == nil {
		return dice.Parse(written)
	}
	return dice.ParseWith(written, func(word string) (dice.Counter, bool) { return b.Counter(word, from) })
}

func (b *Binder) rolls(written string, at Pos) (dice.Range, bool) {
	r, err := dice.ParseRange(written)
	if err != nil {
		b.Addf(at, "%v", err)
	}
	return r, err == nil
}

// A Field is one key of a struct.
type Field struct {
	Key, Doc, Default string
	Required, Short   bool
	OneOf, Names      []string
	Min, Max          int
	Type              reflect.Type
	// Owner is the struct that declares the field, which others may embed.
	Owner reflect.Type
	index []int
}

// Fields lists the keys of a struct type, with those of the structs it embeds.
func (b *Binder) Fields(t reflect.Type) []Field {
	if fields, ok := b.keys[t]; ok {
		return fields
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(t) {
		key, option, _ := strings.Cut(f.Tag.Get("toml"), ",")
		if key == "" {
			continue
		}
		field := Field{
			Key:      key,
			Doc:      f.Tag.Get("doc"),
			Default:  f.Tag.Get("default"),
			Required: option != "",
			Short:    option == "short",
			OneOf:    strings.Fields(f.Tag.Get("oneof")),
			Min:      limit(f, "min", -dice.MaxNumber),
			Max:      limit(f, "max", dice.MaxNumber),
			Type:     f.Type,
			Owner:    t,
			index:    f.Index,
		}
		if names := f.Tag.Get("names"); names != "" {
			field.Names = strings.Fields(names)
		}
		if len(f.Index) > 1 {
			field.Owner = t.FieldByIndex(f.Index[:len(f.Index)-1]).Type
		}
		fields = append(fields, field)
	}
	b.keys[t] = fields
	return fields
}

func limit(f reflect.StructField, tag string, otherwise int) int {
	if n, err := strconv.Atoi(f.Tag.Get(tag)); err == nil {
		return n
	}
	return otherwise
}
