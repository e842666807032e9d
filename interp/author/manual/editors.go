package manual

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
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
}

type schemaWriter struct {
	b           *pack.Binder
	definitions map[string]*schema
}

func object(properties map[string]*schema, additional any) *schema {
	return &schema{Type: []string{"object"}, Properties: properties, Additional: additional}
}

// Schema returns the JSON Schema of a pack's TOML files, pack.toml included. It marks
// no key as required, since like and patch can supply any.
func Schema(c *game.Content) (string, error) {
	w := &schemaWriter{c.Binder, map[string]*schema{}}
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
		properties[f.Key] = w.value(f.Type, f.OneOf)
		properties[f.Key].Description = f.Doc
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

func (w *schemaWriter) value(t reflect.Type, oneOf []string) *schema {
	if shape, ok := shapeOf(t); ok {
		s := &schema{}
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
			s.Additional = w.value(shape.Inner, nil)
		}
		return s
	}
	switch t.Kind() {
	case reflect.Pointer:
		if w.b.KindOf(t.Elem()) != nil {
			return &schema{Type: []string{"string"}}
		}
		return w.value(t.Elem(), oneOf)
	case reflect.Slice:
		one := w.value(t.Elem(), oneOf)
		edit := object(map[string]*schema{"add": {}, "remove": {}}, false)
		return &schema{AnyOf: []*schema{{Type: []string{"array"}, Items: one}, one, edit}}
	case reflect.Map:
		return object(nil, w.value(t.Elem(), nil))
	case reflect.Struct:
		forms := []*schema{w.structure(t)}
		if first := w.b.Fields(t)[0]; first.Short {
			forms = append(forms, w.value(first.Type, first.OneOf))
		}
		return &schema{AnyOf: forms}
	default:
		return &schema{
			Type: []string{
				map[reflect.Kind]string{
					reflect.String: "string", reflect.Int: "integer", reflect.Bool: "boolean",
				}[t.Kind()],
			},
			Enum: oneOf,
		}
	}
}

// Annotations returns the LuaLS annotations of the hooks and the API.
func Annotations(c *game.Content) string {
	var out strings.Builder
	out.WriteString(
		"---@meta\n-- Norn's Lua API, for the Lua language server. Mark a script's table with ---@type Hooks.\n")
	for _, class := range game.New(c, 0, nil).API.Docs() {
		fmt.Fprintf(&out, "\n--- %s\n---@class %s\n", class.Doc, class.Name)
		for _, m := range class.Members {
			if m.Method {
				m.Type = function(class.Name, m.Params, m.Type)
			}
			fmt.Fprintf(&out, "--- %s\n---@field %s %s\n", m.Doc, m.Name, m.Type)
		}
		if class.Global != "" {
			fmt.Fprintf(&out, "%s = {}\n", class.Global)
		}
	}
	out.WriteString("\n--- What a script returns.\n---@class Hooks\n")
	for _, hook := range c.Hooks {
		returns := ""
		if hook.Name == game.BarredHook {
			returns = "string?"
		}
		fmt.Fprintf(&out, "--- %s\n---@field %s? %s\n", hook.Doc, hook.Name, function("Trait", hook.Arg, returns))
	}
	out.WriteString("\n--- Returns what another script of the pack returns.\n---@param name string\n---@return any\n" +
		"function import(name) end\n")
	return out.String()
}

func function(self, params, returns string) string {
	signature := "fun(" + strings.TrimSuffix("self: "+self+", "+params, ", ") + ")"
	if returns != "" {
		signature += ": " + returns
	}
	return signature
}
