package tables

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// The most values that JSON or YAML may have, counting each use of an alias, and how deep they may lie.
const maxValues, maxDepth = 2_000_000, 64

// A value is a scalar, a list or an object of JSON or YAML, with the line on which it starts.
type value struct {
	line   int
	scalar string
	// items holds the values of a list or an object. An object also has their keys, in lower case.
	items            []*value
	keys             []string
	isList, isObject bool
}

// get returns the value of the first of some keys that an object has, or nil. It is safe on nil.
func (v *value) get(keys ...string) *value {
	for _, key := range keys {
		if v == nil {
			break
		}
		if i := slices.Index(v.keys, key); i >= 0 {
			return v.items[i]
		}
	}
	return nil
}

// list returns the items of a list, or none for any other value. It is safe on nil.
func (v *value) list() []*value {
	if v == nil || !v.isList {
		return nil
	}
	return v.items
}

// text returns a scalar as it was written, or "". It is safe on nil.
func (v *value) text() string {
	if v == nil {
		return ""
	}
	return v.scalar
}

// whole returns a whole number, which may have been written as 1.0 or as text.
func (v *value) whole() (n int, ok bool) {
	number, err := strconv.ParseFloat(v.text(), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > dice.MaxNumber {
		return 0, false
	}
	return int(number), true
}

// String returns all the scalars in a value.
func (v *value) String() string {
	return Tidy(v.scalar + " " + strings.Join(text.Each(v.items, (*value).String), " "))
}

var jsonStart = Compile(`^\s*(?:\[\s*)?\{\s*"`)

func isJSON(extension, source string) bool {
	return extension == ".json" || jsonStart().MatchString(source)
}

// readJSON reads a value, or several that follow one another, as in a compendium of Foundry's.
func (f *File) readJSON(source string) error {
	r := jsonReader{Decoder: json.NewDecoder(strings.NewReader(source)), source: source, line: 1}
	r.UseNumber()
	var all []*value
	for r.More() {
		v, err := r.value(0)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return Place{Line: 1 + strings.Count(source, "\n")}.Notef("this JSON is cut short; export it again")
		} else if err != nil {
			return Place{Line: r.lineNow()}.Notef("this JSON is damaged (%v); export it again", err)
		}
		all = append(all, v)
	}
	if _, err := r.Token(); !errors.Is(err, io.EOF) {
		return Place{Line: r.lineNow()}.Notef("this JSON is damaged (%v); export it again", err)
	}
	return f.readExports("JSON", all)
}

// A jsonReader makes values from a decoder's tokens. It has counted the lines of the source up to an offset.
type jsonReader struct {
	*json.Decoder
	source        string
	line, counted int
}

func (r *jsonReader) lineNow() int {
	offset := int(r.InputOffset())
	r.line += strings.Count(r.source[r.counted:offset], "\n")
	r.counted = offset
	return r.line
}

var errTooLarge = fmt.Errorf("it has more than %d values, or they lie over %d deep", maxValues, maxDepth)

func (r *jsonReader) value(depth int) (*value, error) {
	token, err := r.Token()
	if err != nil {
		return nil, err
	} else if depth > maxDepth {
		return nil, errTooLarge
	}
	v := &value{line: r.lineNow(), isList: token == json.Delim('['), isObject: token == json.Delim('{')}
	if !v.isList && !v.isObject {
		if token != nil {
			v.scalar = fmt.Sprint(token)
		}
		return v, nil
	}
	for r.More() {
		if v.isObject {
			key, err := r.Token()
			if err != nil {
				return nil, err
			}
			v.keys = append(v.keys, strings.ToLower(fmt.Sprint(key)))
		}
		item, err := r.value(depth + 1)
		if err != nil {
			return nil, err
		}
		v.items = append(v.items, item)
	}
	_, err = r.Token()
	return v, err
}

var yamlLine = Compile(`line (\d+): `)

// readYAML reads each document of a file.
func (f *File) readYAML(source string) error {
	decoder := yaml.NewDecoder(strings.NewReader(source))
	r := yamlReader{values: maxValues, bytes: maxText}
	var all []*value
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return f.readExports("YAML", all)
		} else if err != nil {
			at := Place{}
			if m := yamlLine().FindStringSubmatch(err.Error()); m != nil {
				at.Line, _ = strconv.Atoi(m[1])
			}
			return at.Notef("this YAML is damaged (%v); mend it, or export it again", err)
		}
		v, fits := r.value(&document, 0)
		if !fits {
			return Place{}.Notef("with its aliases written out, this YAML is past the limit: %v, or it has over %d MB",
				errTooLarge, maxText>>20)
		}
		all = append(all, v)
	}
}

// A yamlReader makes values from nodes. It counts down what is left of the limits, since an alias can be used often.
type yamlReader struct{ values, bytes int }

func (r *yamlReader) value(n *yaml.Node, depth int) (v *value, fits bool) {
	r.values--
	r.bytes -= len(n.Value)
	if r.values < 0 || r.bytes < 0 || depth > maxDepth {
		return nil, false
	}
	if n.Kind == yaml.AliasNode {
		return r.value(n.Alias, depth+1)
	}
	v = &value{line: n.Line, isList: n.Kind == yaml.SequenceNode, isObject: n.Kind == yaml.MappingNode}
	if n.ShortTag() != "!!null" {
		v.scalar = n.Value
	}
	for i, child := range n.Content {
		if v.isObject && i%2 == 0 {
			v.keys = append(v.keys, strings.ToLower(child.Value))
			continue
		}
		item, fits := r.value(child, depth+1)
		if !fits {
			return nil, false
		}
		v.items = append(v.items, item)
	}
	v.merge()
	return v, true
}

// merge gives an object the keys that YAML's << brings in, except those that it has itself.
func (v *value) merge() {
	at := slices.Index(v.keys, "<<")
	if at < 0 {
		return
	}
	merged := v.items[at]
	v.keys = slices.Delete(v.keys, at, at+1)
	v.items = slices.Delete(v.items, at, at+1)
	for _, from := range append([]*value{merged}, merged.list()...) {
		for i, key := range from.keys {
			if v.get(key) == nil {
				v.keys = append(v.keys, key)
				v.items = append(v.items, from.items[i])
			}
		}
	}
}
