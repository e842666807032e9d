package manual

import (
	"encoding/json"
	"reflect"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A schema is one object of a JSON Schema.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	// Additional is a *schema, or false.
	Additional  any                `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	// These are for the workshop's forms. IDs lists the kinds of entry that a value names, Keys the usual keys of a
	// table
	// or the key that a lone value stands for, and Usual what a key that is left out comes to.
	IDs   []string `json:"x-ids,omitempty"`
	Keys  []string `json:"x-keys,omitempty"`
	Usual string   `json:"x-usual,omitempty"`
}

type schemaWriter struct {
	b           *pack.Binder
	hooks       []string
	definitions map[string]*schema
}

func object(properties map[string]*schema, additional any) *schema {
	return &schema{Type: []string{"object"}, Properties: properties, Additional: additional}
}

// Schema returns the JSON Schema of a pack's TOML files, pack.toml included. It marks
// no key as required, since like and patch can supply any.
func Schema(c *game.Content) (string, error) {
	w := &schemaWriter{c.Binder, text.Each(c.Hooks, func(h game.HookDoc) string { return h.Name }),
		map[string]*schema{}}
	kinds := map[string]*schema{}
	rules := map[string]*schema{}
	for _, kind := range c.Binder.Kinds() {
		if kind.Doc != "" {
			kinds[kind.Name] = object(nil, w.structure(kind.Type))
			kinds[kind.Name].Description = kind.Doc
			w.definitions[kind.Type.Name()].Properties["like"] = &schema{
				Type: []string{"string"}, Description: "Another entry of its kind, which it starts as a copy of.",
			}
		}
	}
	for _, section := range c.Sections {
		rules[section.Name] = w.structure(reflect.TypeOf(section.Target).Elem())
	}
	rules["phrases"] = object(nil, &schema{Type: []string{"string"}})
	kinds["rules"] = object(rules, false)
	records := object(nil, nil) // A kind that a pack declares.
	root := object(w.fields(reflect.TypeFor[pack.Manifest]()), records)
	for name, kind := range kinds {
		root.Properties[name] = kind
	}
	root.Properties["patch"] = object(kinds, records)
	root.Properties["case"] = &schema{Type: []string{"array"}, Description: "A rule case, in a file under cases/."}
	root.Dialect = "http://json-schema.org/draft-07/schema#"
	root.Title = "Norn pack"
	root.Definitions = w.definitions
	written, err := json.MarshalIndent(root, "", " ")
	return string(written) + "\n", err
}

func (w *schemaWriter) fields(t reflect.Type) map[string]*schema {
	properties := map[string]*schema{}
	for _, f := range w.b.Fields(t) {
		property := w.value(f.Type, f)
		property.Description = f.Doc
		property.Usual = f.Default
		properties[f.Key] = property
	}
	return properties
}

func (w *schemaWriter) structure(t reflect.Type) *schema {
	if w.definitions[t.Name()] == nil {
		w.definitions[t.Name()] = object(nil, false)
		w.definitions[t.Name()].Properties = w.fields(t)
	}
	return &schema{Ref: "#/definitions/" + t.Name()}
}

// value describes a value of some type, which is all or part of a field's.
func (w *schemaWriter) value(t reflect.Type, field pack.Field) *schema {
	if t == reflect.TypeFor[game.Guard]() {
		t = reflect.TypeFor[rules.Condition]()
	}
	if shape, ok := shapeOf(t); ok {
		s := &schema{Title: shape.Name, IDs: shape.Names, Examples: shape.Words}
		if lister, is := reflect.TypeAssert[pack.Lister](reflect.New(t)); is {
			s.IDs = lister.Kinds(w.b)
		}
		for _, one := range shape.Types {
			s.Type = append(s.Type, map[pack.Type]string{
				pack.String:  "string",
				pack.Integer: "integer",
				pack.Boolean: "boolean",
				pack.List:    "array",
				pack.Table:   "object",
			}[one])
		}
		if shape.Inner != nil {
			s.Additional = w.value(shape.Inner, pack.Field{})
		}
		return s
	}
	switch t.Kind() {
	case reflect.Pointer:
		if kind := w.b.KindOf(t.Elem()); kind != nil {
			return &schema{Type: []string{"string"}, Title: "id", IDs: []string{kind.Name}}
		}
		return w.value(t.Elem(), field)
	case reflect.Slice:
		one := w.value(t.Elem(), field)
		edit := object(map[string]*schema{"add": {}, "remove": {}}, false)
		return &schema{AnyOf: []*schema{{Type: []string{"array"}, Items: one}, one, edit}}
	case reflect.Map:
		table := object(nil, w.value(t.Elem(), pack.Field{}))
		table.Keys = map[reflect.Type][]string{
			reflect.TypeFor[[]*rules.Trigger](): w.hooks,
			reflect.TypeFor[[]*rules.Exit]():    rules.Directions(),
		}[t.Elem()]
		return table
	case reflect.Struct:
		forms := []*schema{w.structure(t)}
		if first := w.b.Fields(t)[0]; first.Short {
			short := w.value(first.Type, first)
			short.Keys = []string{first.Key}
			forms = append(forms, short)
		}
		return &schema{AnyOf: forms}
	default:
		return &schema{
			Type: []string{
				map[reflect.Kind]string{
					reflect.String: "string", reflect.Int: "integer", reflect.Bool: "boolean",
				}[t.Kind()],
			},
			Enum: field.OneOf,
			IDs:  field.Names,
		}
	}
}
