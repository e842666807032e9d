// Package lua evaluates Lua 5.1, and counts every step and byte that it takes. It has no
// metatables, coroutines or protected calls. The parser is gopher-lua's.
package lua

// A Value is a Lua value. The zero Value is nil, and == is Lua's.
type Value struct {
	// ref is nil, a bool, number{}, a string, a *Table, a *function, a *Native, a *library, or
	// an object of the host's. On the stack, a local that a function has captured is a *Value.
	ref any
	// n is the number, or the object's class.
	n float64
}

type number struct{}

// Number returns a number.
func Number(n float64) Value { return Value{number{}, n} }

func whole(n int) Value { return Number(float64(n)) }

// Of returns the value of a bool, a string, a *Table or a *Native.
func Of(ref any) Value { return Value{ref: ref} }

// Object returns the value of a pointer that the host will index, and its class's number.
func Object(pointer any, class int) Value { return Value{pointer, float64(class + 1)} }

// Nil reports whether v is nil.
func (v Value) Nil() bool { return v.ref == nil }

// True reports whether v is anything but nil and false.
func (v Value) True() bool {
	b, is := v.ref.(bool)
	return b || !is && v.ref != nil
}

// Number returns v if it is a number.
func (v Value) Number() (float64, bool) {
	_, is := v.ref.(number)
	return v.n, is
}

// Ref returns what was given to Of or Object.
func (v Value) Ref() any { return v.ref }

// Class returns the class of an object.
func (v Value) Class() int { return int(v.n) - 1 }

// Text returns v if it is a string, or a number as one.
func (v Value) Text() (string, bool) {
	if s, is := v.ref.(string); is {
		return s, true
	} else if n, is := v.Number(); is {
		return formatNumber(n), true
	}
	return "", false
}

// Type is Lua's type.
func (v Value) Type() string {
	switch v.ref.(type) {
	case nil:
		return "nil"
	case bool:
		return "boolean"
	case number:
		return "number"
	case string:
		return "string"
	case *Table:
		return "table"
	case *function, *Native:
		return "function"
	}
	return "userdata"
}

// String is tostring, without the addresses that would differ between runs.
func (v Value) String() string {
	if s, is := v.ref.(string); is {
		return s
	}
	return v.describe()
}

func (v Value) describe() string {
	if s, is := v.Text(); is {
		return s
	}
	switch kind := v.Type(); {
	case kind == "nil":
		return kind
	case kind == "userdata":
		return "an object"
	case kind != "boolean":
		return "a " + kind
	case v.True():
		return "true"
	}
	return "false"
}

// Defined returns where a function of a script's was written, or else no chunk.
func (v Value) Defined() Place {
	if f, is := v.ref.(*function); is {
		return f.Place
	}
	return Place{}
}
