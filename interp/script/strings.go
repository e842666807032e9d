package script

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// built charges for a string that a script made, and returns it to the script.
func (vm *VM) built(s string) int {
	if len(s) > maxString {
		vm.Failf("the script built too much text; the limit for one string is %d KB", maxString>>10)
	}
	vm.meter.chargeText(len(s))
	return push(vm.state, lua.LString(s))
}

func (vm *VM) piece(value lua.LValue) string {
	if !lua.LVCanConvToString(value) {
		vm.Failf("only text and numbers can be joined, not %s", describe(value))
	}
	return value.String()
}

func (vm *VM) concat(s *lua.LState) int { return vm.built(vm.piece(s.Get(1)) + vm.piece(s.Get(2))) }

func (vm *VM) join(s *lua.LState) int {
	var pieces []string
	separator := s.OptString(2, "")
	for _, item := range listItems(s.CheckTable(1)) {
		piece := vm.piece(item)
		vm.meter.chargeText(len(piece) + len(separator))
		pieces = append(pieces, piece)
	}
	return vm.built(strings.Join(pieces, separator))
}

func (vm *VM) stringFunctions() functions {
	return functions{
		"format": vm.format,
		"len":    func(s *lua.LState) int { return push(s, lua.LNumber(len(s.CheckString(1)))) },
		"upper":  func(s *lua.LState) int { return vm.built(strings.ToUpper(s.CheckString(1))) },
		"lower":  func(s *lua.LState) int { return vm.built(strings.ToLower(s.CheckString(1))) },
		"contains": func(s *lua.LState) int {
			return push(s, lua.LBool(strings.Contains(s.CheckString(1), s.CheckString(2))))
		},
		"rep": func(s *lua.LState) int {
			times := min(max(s.CheckInt(2), 0), maxText+1)
			vm.meter.chargeText(len(s.CheckString(1)) * times)
			return vm.built(strings.Repeat(s.CheckString(1), times))
		},
		"sub": func(s *lua.LState) int {
			whole := s.CheckString(1)
			place := func(i int) int {
				if i < 0 {
					return len(whole) + i + 1
				}
				return i
			}
			first, last := max(place(s.CheckInt(2)), 1), min(place(s.OptInt(3, -1)), len(whole))
			if first > last {
				return push(s, lua.LString(""))
			}
			return push(s, lua.LString(whole[first-1:last]))
		},
	}
}

var verb = regexp.MustCompile(`%([-+0 ]?\d{0,2}(\.\d{1,2})?[dsf]|%|)`)

// format takes only verbs whose output is small and says nothing of Go.
func (vm *VM) format(s *lua.LState) int {
	arg := 1
	return vm.built(verb.ReplaceAllStringFunc(s.CheckString(1), func(verb string) string {
		if verb == "%%" {
			return "%"
		}
		arg++
		switch verb[len(verb)-1] {
		case 'd':
			return fmt.Sprintf(verb, int64(s.CheckNumber(arg)))
		case 'f':
			return fmt.Sprintf(verb, float64(s.CheckNumber(arg)))
		case 's':
			piece := describe(s.CheckAny(arg))
			vm.meter.chargeText(len(piece))
			return fmt.Sprintf(verb, piece)
		}
		vm.Failf("string.format takes %%s, %%d, %%f and %%%%, with a width of at most two digits")
		return ""
	}))
}
