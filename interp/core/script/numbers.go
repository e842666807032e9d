package script

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const spaces = " \t\n\v\f\r"

// numeral is what C reads as a number, but for "inf" and "nan", which are words here.
var numeral = regexp.MustCompile(
	`(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|(0x(?:[\da-f]+\.?[\da-f]*|\.[\da-f]+))(p[-+]?\d+)?)$`)

func parseNumber(text string) (float64, bool) {
	if n, err := strconv.ParseUint(text, 10, 32); err == nil {
		return float64(n), true
	}
	text = strings.Trim(text, spaces)
	parts := numeral.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	if parts[4] != "" && parts[5] == "" {
		text += "p0"
	}
	n, _ := strconv.ParseFloat(text, 64) // One that is too large is infinite, as in Lua.
	return n, true
}

// formatNumber is Lua's %.14g.
func formatNumber(n float64) string {
	switch {
	case 0 < n && n < 1e9 && n == math.Trunc(n):
		return strconv.Itoa(int(n))
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// toNumber converts a number, or text that spells one.
func (vm *VM) toNumber(value lua.LValue) (float64, bool) {
	if s, isString := value.(lua.LString); isString {
		vm.charge(4 * len(s))
		return parseNumber(string(s))
	}
	n, isNumber := value.(lua.LNumber)
	return float64(n), isNumber
}

func tonumber(c call) {
	base := c.integerOr(2, 10)
	if base < 2 || base > 36 {
		c.Failf("bad argument #2 to tonumber (the base must be from 2 to 36)")
	}
	result := lua.LNil
	if base == 10 {
		if n, ok := c.toNumber(c.arg(1)); ok {
			result = lua.LNumber(n)
		}
	} else {
		c.chargeScan(len(c.text(1)))
		digits := strings.ToLower(strings.Trim(c.text(1), spaces))
		if base == 16 {
			digits = strings.TrimPrefix(digits, "0x")
		}
		if n, err := strconv.ParseInt(digits, base, 64); err == nil {
			result = lua.LNumber(float64(n))
		}
	}
	c.give(result)
}

func mathFunctions() natives {
	one := func(f func(float64) float64) func(call) {
		return func(c call) { c.give(lua.LNumber(f(c.number(1)))) }
	}
	best := func(beats func(a, b float64) bool) func(call) {
		return func(c call) {
			result := c.number(1)
			for i := 2; i <= c.count; i++ {
				if n := c.number(i); beats(n, result) {
					result = n
				}
			}
			c.give(lua.LNumber(result))
		}
	}
	return natives{
		"abs": one(math.Abs), "ceil": one(math.Ceil), "floor": one(math.Floor), "sqrt": one(math.Sqrt),
		"min": best(func(a, b float64) bool { return a < b }),
		"max": best(func(a, b float64) bool { return a > b }),
	}
}
