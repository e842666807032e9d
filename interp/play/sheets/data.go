package sheets

import (
	"encoding/json"
	"reflect"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/family/roll"
	"norn/interp/family/state"
)

// An object is a JSON object being written.
type object = map[string]any

// Data writes a fact as a JSON object. Each field of a fact has a tag that gives its key, and a
// hero, a foe, an item or any entry stands as its id.
func Data(fact session.Fact) json.RawMessage {
	data := object{}
	addFields(data, reflect.ValueOf(fact))
	written, _ := json.Marshal(data) // It holds only text, numbers and flags.
	return written
}

func addFields(data object, v reflect.Value) {
	if t, isTest := reflect.TypeAssert[roll.Test](v); isTest {
		addTest(data, &t)
		return
	}
	for field, value := range v.Fields() {
		key := strings.TrimSuffix(field.Tag.Get("json"), ",omitempty")
		switch {
		case !field.IsExported() || key == "-":
		case field.Anonymous:
			addFields(data, value)
		case key == "": // TestEveryFieldOfAFactHasItsKey rules this out.
		case value.Kind() == reflect.Int || value.Kind() == reflect.Bool || !value.IsZero():
			data[key] = plain(value)
		}
	}
}

// addTest gives a test the keys that all tests share. Its faces and modifiers add up to its
// total, unless something multiplies that.
func addTest(data object, t *roll.Test) {
	addFields(data, reflect.ValueOf(t.Scene))
	faces, terms := t.Throw.Faces(), t.Terms
	own, _ := t.Dice.Total(t.Throw, t.Vars)
	for _, face := range faces {
		own -= face
	}
	if own != 0 && t.Auto == nil {
		terms = append(terms, roll.Term{Amount: own, Label: t.Dice.String()})
	}
	data["dice"] = t.Dice.String()
	data["faces"] = faces
	data["modifiers"] = plain(reflect.ValueOf(terms))
	data["total"] = t.Total
	if t.Judged {
		data["need"] = t.Need
		data["passed"] = t.Passed
		data["fumble"] = t.Fumble
	}
	if t.Under {
		data["under"] = true
	}
	if t.Against > 0 {
		data["against"] = t.Against
	}
	if t.Auto != nil {
		data["decided_by"] = t.Auto.ID
	}
}

func plain(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case *state.Hero:
		return value.ID
	case *state.Foe:
		return value.Monster.ID
	case *state.Gear:
		return value.Item.ID
	case *state.Room:
		return value.ID
	case *state.Quest:
		return value.Quest.ID
	case pack.Headed:
		return value.Heading().ID
	case *dice.Expr:
		return value.String()
	case dice.Throw:
		return value.Faces()
	}
	switch v.Kind() {
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = plain(v.Index(i))
		}
		return items
	case reflect.Struct:
		data := object{}
		addFields(data, v)
		return data
	default:
		return v.Interface()
	}
}
