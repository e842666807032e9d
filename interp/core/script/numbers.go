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
var numeral = regexp.MustCompile(`(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|(0x(?:[\da-f]+\.?[\da-f]*|\.[\da-f]+))(p[-+]?\d+)?)$`)

func parseNumber(text string) (float64, bool) {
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

// smallNumbers holds the commonest, since making a Lua value of a number takes memory.
var smallNumbers = func() (all [128]lua.LValue) {
	for n := range all {
		all[n] = lua.LNumber(n)
	}
	return all
}()

func wholeNumber(n int) lua.LValue {
	if 0 <= n && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return lua.LNumber(n)
}

// formatNumber is Lua's %.14g.
func formatNumber(n float64) string {
	switch {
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
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		vm.meter.charge(4 * len(value))
		return parseNumber(string(value))
	}
	return 0, false
}

func (vm *VM) tonumber(s *lua.LState) int {
	base := vm.intArgOr(2, 10)
	if base < 2 || base > 36 {
		s.ArgError(2, "the base must be from 2 to 36")
	}
	if base == 10 {
		if n, ok := vm.toNumber(s.Get(1)); ok {
			return push(s, lua.LNumber(n))
		}
		return push(s, lua.LNil)
	}
	vm.meter.chargeScan(len(vm.textArg(1)))
	digits := strings.ToLower(strings.Trim(vm.textArg(1), spaces))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	if n, err := strconv.ParseInt(digits, base, 64); err == nil {
		return push(s, lua.LNumber(n))
	}
	return push(s, lua.LNil)
}

func (vm *VM) mathFunctions() functions {
	one := func(f func(float64) float64) lua.LGFunction {
		return func(s *lua.LState) int { return push(s, lua.LNumber(f(vm.numberArg(1)))) }
	}
	best := func(beats func(a, b float64) bool) lua.LGFunction {
		return func(s *lua.LState) int {
			result := vm.numberArg(1)
			for i := 2; i <= s.GetTop(); i++ {
				if n := vm.numberArg(i); beats(n, result) {
					result = n
				}
			}
			return push(s, lua.LNumber(result))
		}
	}
	return functions{
		"abs": one(math.Abs), "ceil": one(math.Ceil), "floor": one(math.Floor), "sqrt": one(math.Sqrt),
		"min": best(func(a, b float64) bool { return a < b }),
		"max": best(func(a, b float64) bool { return a > b }),
	}
}
