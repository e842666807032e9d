package state

import (
	"reflect"
	"testing"

	"norn/interp/core/script"
)

// frozen reports whether a type is an entry's, which clones share.
func frozen(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && t.Elem().PkgPath() != reflect.TypeFor[State]().PkgPath()
}

// fill gives every field a value, however deep, so that a new one is tested unasked.
func fill(t *testing.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		if !frozen(v.Type()) {
			fill(t, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		value := reflect.New(v.Type().Elem()).Elem()
		if v.Type() != reflect.TypeFor[script.Stores]() {
			fill(t, value)
		}
		v.SetMapIndex(reflect.ValueOf("key"), value)
	case reflect.String:
		v.SetString("text")
	case reflect.Int:
		v.SetInt(7)
	case reflect.Uint8:
		v.SetUint(3)
	case reflect.Array:
		fill(t, v.Index(0))
	case reflect.Bool:
		v.SetBool(true)
	default:
		t.Fatalf("state holds a %s, which is not plain data", v.Type())
	}
}

// shared lists the paths at which two values use the same memory.
func shared(path string, a, b reflect.Value) (paths []string) {
	switch kind := a.Kind(); {
	case frozen(a.Type()):
	case kind == reflect.Struct:
		for i := range a.NumField() {
			paths = append(paths, shared(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))...)
		}
	case kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map, a.IsNil():
	case a.Pointer() == b.Pointer():
		return []string{path}
	case kind == reflect.Pointer:
		return shared(path, a.Elem(), b.Elem())
	case kind == reflect.Slice:
		return shared(path, a.Index(0), b.Index(0))
	default:
		return shared(path, a.MapIndex(a.MapKeys()[0]), b.MapIndex(a.MapKeys()[0]))
	}
	return paths
}

func TestACloneHasEveryFieldAndSharesNone(t *testing.T) {
	var s State
	fill(t, reflect.ValueOf(&s).Elem())
	clone := s.Clone()
	if !reflect.DeepEqual(&s, clone) {
		t.Fatalf("the clone differs:\n%+v\n%+v", s, clone)
	}
	if paths := shared("State", reflect.ValueOf(&s), reflect.ValueOf(clone)); paths != nil {
		t.Errorf("Clone must copy these too: %v", paths)
	}
	if shallow := s; shared("State", reflect.ValueOf(&s), reflect.ValueOf(&shallow)) == nil {
		t.Error("a shallow copy passes for a clone")
	}
}
