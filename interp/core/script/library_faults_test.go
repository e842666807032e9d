package script_test

import (
	"context"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// onStockLibrary runs a program on gopher-lua as it comes, and returns its result or its error.
func onStockLibrary(program string) string {
	state := lua.NewState()
	defer state.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second) // Some faults are endless loops.
	defer cancel()
	state.SetContext(ctx)
	if err := state.DoString(program); err != nil {
		return err.Error()
	}
	return state.Get(-1).String()
}

// Each program is named for the function that steers round its fault. The values are those of Lua 5.1.5, and for goto
// those of Lua 5.2. Once the library gives the right value, that function can go.
func TestGopherLuaStillHasEachFault(t *testing.T) {
	for _, c := range []struct{ rewrite, program, want string }{
		{"throughTemporaries", "local a, b = 1, 2; a, b = b, a; return a .. b", "21"},
		{"throughTemporaries", "local x, t = 5, {a = 1} x = (t.a or t.b) and x + 1 or 0 return x", "6"},
		{"safeConstructor", "local t = {'a', n = math.max(1, 2)} return #t", "1"},
		{"safeConstructor", "local t = {" + strings.Repeat("1, ", 50) + "math.abs(2)} return #t .. t[1]", "511"},
		{
			"withIteratorInLocals",
			"do local a, b, c = 1, 2, 'junk' end local n = 0 for _ in next, {1, 2} do n = n + 1 end return n", "2",
		},
		{
			"landing",
			"local n = 0 for _, v in ipairs{1, 2} do if false then n = 100 end n = n + v end return n", "3",
		},
		{"safeLoopCondition", "local n = 0 while false and n or n < 3 do n = n + 1 end return n", "3"},
		{
			"safeLoopBody",
			"local f for i = 1, 3 do if i == 2 then local x = 20 f = function() return x end break end end " +
				"local a, b, c, d, e = 1, 2, 3, 4, 5 return f()", "20",
		},
		{
			"withSafeLabels",
			"local n = 0 ::top:: if false then n = 100 n = 100 end n = n + 1 if n < 3 then goto top end return n", "3",
		},
		{
			"closingUpvalues",
			"local n = 0 local function inc() n = n + 1 end " +
				"for i = 1, 3 do if i == 1 then goto continue end inc() ::continue:: end return n", "2",
		},
		{"loopBound", "local n = 0 for _ = '1', '3' do n = n + 1 end return n", "3"},
		{"respellNumber", "return 0010", "10"},
		{"asLuaModulo", "local a, b = 5.5, 0.1 return a % b == a - math.floor(a / b) * b", "true"},
		{"scannable", "--[= a comment\nreturn 1", "1"},
		{
			"declaration",
			"local function f() return 'outer' end " +
				"local f = function(again) return again and 'inner' or f(true) end return f()", "outer",
		},
	} {
		if got := runOnce(c.program); got != c.want {
			t.Errorf("%s: Norn gives %s, want %s", c.rewrite, got, c.want)
		}
		if onStockLibrary(c.program) == c.want {
			t.Errorf("gopher-lua now runs this rightly, so %s may no longer be needed:\n%s", c.rewrite, c.program)
		}
	}
}

type countingContext struct {
	context.Context
	calls *int
}

func (c countingContext) Done() <-chan struct{} {
	*c.calls++
	return nil
}

// Budgets rest on this, which the library does not promise.
func TestGopherLuaAsksItsContextOnceForEachInstruction(t *testing.T) {
	state, calls := lua.NewState(), 0
	defer state.Close()
	state.SetContext(countingContext{t.Context(), &calls})
	straight, err := state.LoadString("local a = 1 local b = a + a local c = b * b")
	if err != nil {
		t.Fatal(err)
	}
	state.Push(straight)
	state.Call(0, 0)
	if want := len(straight.Proto.Code); calls != want {
		t.Errorf("Done was called %d times for %d instructions", calls, want)
	}
}
