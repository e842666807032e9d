package script

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
)

// built charges for some text that a script has put together, and returns it as a string.
func (vm *VM) built(s string) lua.LValue {
	if len(s) > maxString {
		vm.Failf("the script built too much text; the limit for one string is %d KB", maxString>>10)
	}
	vm.chargeText(len(s))
	return vm.made(s)
}

// made returns a new string, and charges for what it takes besides its bytes.
func (vm *VM) made(s string) lua.LValue {
	vm.chargeMemory(stringSize)
	vm.longest = max(vm.longest, len(s))
	return lua.LString(s)
}

// piece returns a value as text that is to be joined to other text.
func (vm *VM) piece(value lua.LValue) string {
	s, ok := toText(value)
	if !ok {
		vm.Failf("only text and numbers can be joined, not %s", describe(value))
	}
	return s
}

func stringFunctions() natives {
	return natives{
		"format": format,
		"sub":    sub,
		"len":    func(c call) { c.give(whole(len(c.text(1)))) },
		"upper":  func(c call) { c.give(c.built(mapLetters(unicode.ToUpper, c.text(1)))) },
		"lower":  func(c call) { c.give(c.built(mapLetters(unicode.ToLower, c.text(1)))) },
		"contains": func(c call) {
			c.chargeScan(len(c.text(1)))
			c.give(lua.LBool(strings.Contains(c.text(1), c.text(2))))
		},
		"rep": func(c call) {
			times := min(max(c.integer(2), 0), maxText+1)
			c.chargeText(len(c.text(1)) * times)
			c.give(c.built(strings.Repeat(c.text(1), times)))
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

func sub(c call) {
	all := c.text(1)
	place := func(i int) int {
		if i < 0 {
			return len(all) + i + 1
		}
		return i
	}
	first := max(place(c.integer(2)), 1)
	last := min(place(c.integerOr(3, -1)), len(all))
	if first > last {
		first, last = 1, 0
	}
	c.chargeMemory(last - first + 1)
	c.give(c.made(strings.Clone(all[first-1 : last]))) // A copy, so that a short piece keeps no long string alive.
}

var verb = regexp.MustCompile(`%(?:([-+0 #]{0,5})(\d{0,2})(\.\d{0,2})?([cdieEfgGosxX])|%|)`)

// format takes only verbs whose output is small and says nothing of Go.
func format(c call) {
	var written strings.Builder
	rest := c.text(1)
	c.chargeScan(len(rest))
	for arg := 2; strings.Contains(rest, "%"); {
		at := strings.IndexByte(rest, '%')
		written.WriteString(rest[:at])
		parts := readVerb(rest[at:])
		rest = rest[at+len(parts[0]):]
		c.charge(callSteps)
		switch parts[0] {
		case "%%":
			written.WriteByte('%')
		case "%":
			c.Failf("string.format takes %%s, %%d, %%f, %%g, %%e, %%x, %%o, %%c and %%%%, with a width of at most " +
				"two digits")
		default:
			piece := c.formatArg(arg, parts[1], parts[2], parts[3], parts[4])
			c.chargeText(len(piece))
			written.WriteString(piece)
			arg++
		}
	}
	c.give(c.built(written.String() + rest))
}

// readVerb returns the verb that some text begins with, and its flags, width, precision and letter.
func readVerb(s string) [5]string {
	if len(s) > 1 && strings.ContainsAny(s[1:2], "sd%") {
		return [5]string{0: s[:2], 4: s[1:2]}
	}
	return [5]string(verb.FindStringSubmatch(s))
}

// formatArg gives Go's verbs the meaning that C's have.
func (c call) formatArg(arg int, flags, width, precision, letter string) string {
	padded := "%" + width
	if strings.Contains(flags, "-") {
		padded = "%-" + width
	}
	if letter == "s" && width+precision == "" {
		return describe(c.value(arg))
	} else if letter == "s" {
		return fmt.Sprintf(padded+precision+"s", describe(c.value(arg)))
	}
	switch n := c.number(arg); {
	case letter == "c":
		return fmt.Sprintf(padded+"s", []byte{byte(int64(n))})
	case math.IsInf(n, 0) || math.IsNaN(n):
		return fmt.Sprintf(padded+"s", formatNumber(n))
	case letter == "d" || letter == "i":
		return fmt.Sprintf("%"+flags+width+precision+"d", int64(min(max(n, -1<<63), 1<<63-1024)))
	case letter == "o", letter == "x", letter == "X":
		return formatUnsigned(uint64(int64(min(max(n, -1<<63), 1<<63-1024))), flags, width, precision, letter)
	case precision == "":
		return fmt.Sprintf("%"+flags+width+".6"+letter, n)
	default:
		return fmt.Sprintf("%"+flags+width+precision+letter, n)
	}
}

// formatUnsigned writes a number in octal or in hex. Unlike Go, C gives 0 no prefix, and counts one in the width.
func formatUnsigned(n uint64, flags, width, precision, letter string) string {
	flags = strings.NewReplacer("+", "", " ", "").Replace(flags)
	if n == 0 && letter != "o" {
		flags = strings.ReplaceAll(flags, "#", "")
	}
	zeroPadded := strings.Contains(flags, "0") && !strings.Contains(flags, "-") && precision == ""
	if columns, err := strconv.Atoi(width); err == nil && zeroPadded && strings.Contains(flags, "#") && letter != "o" {
		width = strconv.Itoa(max(columns-len("0x"), 1))
	}
	return fmt.Sprintf("%"+flags+width+precision+letter, n)
}
