package lua

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// built charges for a string that a script made, and returns it.
func (m *Machine) built(s string) Value {
	if len(s) > maxString {
		m.Failf("the script built too much text; the limit for one string is %d KB", maxString>>10)
	}
	m.ChargeText(len(s))
	return Of(s)
}

func (m *Machine) piece(v Value) string {
	s, ok := v.Text()
	if !ok {
		m.Failf("only text and numbers can be joined, not %s", v)
	}
	return s
}

func stringFunctions() natives {
	return natives{
		"format": format,
		"sub":    sub,
		"len":    func(c Call) { c.Return(whole(len(c.Text(1)))) },
		"upper":  func(c Call) { c.Return(c.built(mapLetters(unicode.ToUpper, c.Text(1)))) },
		"lower":  func(c Call) { c.Return(c.built(mapLetters(unicode.ToLower, c.Text(1)))) },
		"contains": func(c Call) {
			c.chargeScan(len(c.Text(1)))
			c.Return(Of(strings.Contains(c.Text(1), c.Text(2))))
		},
		"rep": func(c Call) {
			times := min(max(c.integer(2), 0), MaxText+1)
			c.ChargeText(len(c.Text(1)) * times)
			c.Return(c.built(strings.Repeat(c.Text(1), times)))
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

func sub(c Call) {
	all := c.Text(1)
	place := func(i int) int {
		if i < 0 {
			return len(all) + i + 1
		}
		return i
	}
	first, last := max(place(c.integer(2)), 1), min(place(c.integerOr(3, -1)), len(all))
	if first > last {
		first, last = 1, 0
	}
	c.chargeMemory(last - first + 1)
	c.Return(Of(strings.Clone(all[first-1 : last]))) // A copy, so that a short piece does not keep a long string alive.
}

var verb = regexp.MustCompile(`%(?:([-+0 #]{0,5})(\d{0,2})(\.\d{0,2})?([cdieEfgGosxX])|%|)`)

// format takes only verbs whose output is small and says nothing of Go.
func format(c Call) {
	var written strings.Builder
	rest := c.Text(1)
	c.chargeScan(len(rest))
	for arg := 2; strings.Contains(rest, "%"); {
		at := strings.IndexByte(rest, '%')
		written.WriteString(rest[:at])
		parts := readVerb(rest[at:])
		rest = rest[at+len(parts[0]):]
		switch c.Charge(CallSteps); parts[0] {
		case "%%":
			written.WriteByte('%')
		case "%":
			c.Failf("string.format takes %%s, %%d, %%f, %%g, %%e, %%x, %%o, %%c and %%%%, with a width of at most two digits")
		default:
			piece := c.formatArg(arg, parts[1], parts[2], parts[3], parts[4])
			c.ChargeText(len(piece))
			written.WriteString(piece)
			arg++
		}
	}
	c.Return(c.built(written.String() + rest))
}

// readVerb returns the verb that some text begins with, and its flags, width, precision and letter.
func readVerb(s string) [5]string {
	if len(s) > 1 && strings.ContainsAny(s[1:2], "sd%") {
		return [5]string{0: s[:2], 4: s[1:2]}
	}
	return [5]string(verb.FindStringSubmatch(s))
}

// formatArg gives Go's verbs the meaning that C's have.
func (c Call) formatArg(arg int, flags, width, precision, letter string) string {
	padded := "%" + width
	if strings.Contains(flags, "-") {
		padded = "%-" + width
	}
	if letter == "s" && width+precision == "" {
		return c.value(arg).String()
	} else if letter == "s" {
		return fmt.Sprintf(padded+precision+"s", c.value(arg))
	}
	switch n := c.number(arg); {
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
