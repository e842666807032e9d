package script

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
)

// built charges for a string that a script made, and returns it to the script.
func (vm *VM) built(s string) int {
	if len(s) > maxString {
		vm.Failf("the script built too much text; the limit for one string is %d KB", maxString>>10)
	}
	vm.meter.chargeText(len(s))
	vm.meter.saw(len(s))
	return push(vm.state, lua.LString(s))
}

func (vm *VM) piece(value lua.LValue) string {
	if !lua.LVCanConvToString(value) {
		vm.Failf("only text and numbers can be joined, not %s", describe(value))
	}
	return describe(value)
}

func (vm *VM) stringFunctions() functions {
	return functions{
		"format": vm.format,
		"sub":    vm.sub,
		"len":    func(s *lua.LState) int { return push(s, lua.LNumber(len(vm.textArg(1)))) },
		"upper":  func(*lua.LState) int { return vm.built(mapLetters(unicode.ToUpper, vm.textArg(1))) },
		"lower":  func(*lua.LState) int { return vm.built(mapLetters(unicode.ToLower, vm.textArg(1))) },
		"contains": func(s *lua.LState) int {
			vm.meter.chargeScan(len(vm.textArg(1)))
			return push(s, lua.LBool(strings.Contains(vm.textArg(1), vm.textArg(2))))
		},
		"rep": func(*lua.LState) int {
			times := min(max(vm.intArg(2), 0), maxText+1)
			vm.meter.chargeText(len(vm.textArg(1)) * times)
			return vm.built(strings.Repeat(vm.textArg(1), times))
		},
	}
}

// mapLetters is strings.Map, but keeps the bytes of a letter that sub has cut in two.
func mapLetters(change func(rune) rune, s string) string {
	var changed []byte
	for i, r := range s {
		if _, size := utf8.DecodeRuneInString(s[i:]); r == utf8.RuneError && size == 1 {
			changed = append(changed, s[i])
		} else {
			changed = utf8.AppendRune(changed, change(r))
		}
	}
	return string(changed)
}

func (vm *VM) sub(s *lua.LState) int {
	whole := vm.textArg(1)
	place := func(i int) int {
		if i < 0 {
			return len(whole) + i + 1
		}
		return i
	}
	first, last := max(place(vm.intArg(2)), 1), min(place(vm.intArgOr(3, -1)), len(whole))
	if first > last {
		return push(s, lua.LString(""))
	}
	// A copy, so that a short piece does not keep a long string alive.
	return push(s, vm.made(lua.LString(strings.Clone(whole[first-1:last]))))
}

var verb = regexp.MustCompile(`%(?:([-+0 #]{0,5})(\d{0,2})(\.\d{0,2})?([cdieEfgGosxX])|%|)`)

// format takes only verbs whose output is small and says nothing of Go.
func (vm *VM) format(*lua.LState) int {
	var written strings.Builder
	rest := vm.textArg(1)
	vm.meter.chargeScan(len(rest))
	for arg := 2; strings.Contains(rest, "%"); {
		at := strings.IndexByte(rest, '%')
		written.WriteString(rest[:at])
		parts := readVerb(rest[at:])
		rest = rest[at+len(parts[0]):]
		switch vm.meter.charge(callSteps); parts[0] {
		case "%%":
			written.WriteByte('%')
		case "%":
			vm.Failf("string.format takes %%s, %%d, %%f, %%g, %%e, %%x, %%o, %%c and %%%%, with a width of at most two digits")
		default:
			piece := vm.formatArg(arg, parts[1], parts[2], parts[3], parts[4])
			vm.meter.chargeText(len(piece))
			written.WriteString(piece)
			arg++
		}
	}
	return vm.built(written.String() + rest)
}

// readVerb returns the verb that some text begins with, and its flags, width, precision and letter.
func readVerb(s string) [5]string {
	if len(s) > 1 && strings.ContainsAny(s[1:2], "sd%") {
		return [5]string{0: s[:2], 4: s[1:2]}
	}
	return [5]string(verb.FindStringSubmatch(s))
}

// formatArg gives Go's verbs the meaning that C's have.
func (vm *VM) formatArg(arg int, flags, width, precision, letter string) string {
	padded := "%" + width
	if strings.Contains(flags, "-") {
		padded = "%-" + width
	}
	if letter == "s" {
		return fmt.Sprintf(padded+precision+"s", describe(vm.state.CheckAny(arg)))
	}
	switch n := vm.numberArg(arg); {
	case letter == "c":
		return fmt.Sprintf(padded+"s", []byte{byte(int64(n))})
	case math.IsInf(n, 0) || math.IsNaN(n):
		return fmt.Sprintf(padded+"s", formatNumber(n))
	case letter == "d" || letter == "i":
		return fmt.Sprintf("%"+flags+width+precision+"d", int64(min(max(n, -1<<63), 1<<63-1024)))
	case letter == "o", letter == "x", letter == "X":
		unsigned := strings.NewReplacer("+", "", " ", "").Replace(flags)
		return fmt.Sprintf("%"+unsigned+width+precision+letter, uint64(int64(min(max(n, -1<<63), 1<<63-1024))))
	case precision == "":
		return fmt.Sprintf("%"+flags+width+".6"+letter, n)
	default:
		return fmt.Sprintf("%"+flags+width+precision+letter, n)
	}
}
