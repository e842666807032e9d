package script_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// prelude starts every generated program. Its functions have side effects, so that
// the order of evaluation shows in the log.
const prelude = `local log, later = {}, {}
local function out(...)
  for i = 1, #log < 1500 and select("#", ...) or 0 do
    local v = select(i, ...)
    log[#log + 1] = (type(v) == "table" or type(v) == "function") and type(v) or tostring(v):sub(-120)
  end
  return ...
end
local function none() end
local function dump(t) for i = -1, 56 do if t[i] ~= nil then out(i, t[i]) end end out(t.a, t.b) end
local fuel = 60
local function spend() fuel = fuel - 1 return fuel > 0 end
`

const epilogue = `for _, f in ipairs(later) do out(f()) end
return table.concat(log, " ")`

// A program is written for both machines at once: «a¦b» is a for Norn, and b for a Lua with no goto.
var variant = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)

func forNorn(program string) string { return variant.ReplaceAllString(program, "$1") }
func forLua(program string) string  { return variant.ReplaceAllString(program, "$2") }

// A generator writes programs that end, and whose results Lua's manual or its own
// compiler decides. A variable's first letter is its type: n for a number, s for text,
// v for anything, l for a list of numbers, r for a record and f for a function.
type generator struct {
	*rand.Rand
	names   []string
	count   int
	leave   string // The statement that leaves the loop or the pass, if in one.
	varargs bool
}

func generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), names: []string{"n", "s", "v", "l", "r", "f"}}
	start := "local n, s, v, l, r, f = 3, 'ab', nil, {4, 5, 6}, {a = 1}, function(n, ...) return n, ... end\n"
	return prelude + start + g.block(3, 10) + "out(n, s, v) dump(l) dump(r)\n" + epilogue
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) variable(kind byte) string {
	return g.pick(slices.DeleteFunc(slices.Clone(g.names), func(name string) bool { return name[0] != kind })...)
}

// fresh returns a name for a new local, which may hide an old one.
func (g *generator) fresh(kind byte) string {
	if g.IntN(4) == 0 {
		return g.variable(kind)
	}
	g.count++
	return fmt.Sprintf("%c%d", kind, g.count)
}

var leaves = map[byte][]string{
	'n': {
		"@n", "@n", "@n", "1", "2", "7", "0.5", "010", "0x1F", "1e2", "3.", ".25", "#@l", "#@s", "1e15",
		"123456789.125",
	},
	's': {"@s", "@s", `"x"`, `'Troll'`, `""`, `"a\tb\65\\"`, "([[ long ]])", `"10"`},
	'v': {"@v", "@v", "@n", "@s", "nil", "true", "false", "1", `"k"`, "@r.a", "@r.b", "@l[2]", "@l[9]"},
	'l': {"@l", "{1, 2}"},
	'r': {"@r", "{}"},
	'f': {"@f", "out"},
}

// forms are expressions in which $x is an expression of type x, @x a variable, and $* some values.
// Adding 0 takes the sign from a zero, which Norn's arithmetic does not keep.
var forms = map[byte][]string{
	'n': {
		"($n + $n)", "($n - $n)", "@n * 3", "(-@n + 0)", "($n / 4)", "(@n / -3 + 0)", "($n % 3)", "(@n % -2.5)",
		"(@n % (math.abs($n) + 1))",
		"(($n % 5) ^ 2)", "(@n + (@f($n)))", "(@f($n, $*))", "(out($n))", "($v and $n or $n)", "(@l[1] or $n)", "#$l",
		"#$s",
		"math.floor($n)", "(math.ceil($n) + 0)", "math.max($n, $n, '2')", "math.min($n, $n)", "math.sqrt(math.abs($n))",
		"select('#', $*)", "(' 010 ' + $n)", "($n - '0x10')", "-'2e1'", "('7' % 4)", "string.len($n)",
		"(tonumber($n .. '') or 0)", "(tonumber('1' .. #@s, 8) or 9)", "(tonumber(' fF ', 16))", "(tonumber(@s) or 1)",
		"(function(...) @n = $n return $n end)()",
	},
	's': {
		"($s .. $s):sub(-30)", "(@s:sub(1, 9) .. $n)", "($n .. '' .. $n)", "($s):upper()", "string.lower($s)",
		"@s:sub($n % 9 - 4, $n % 7 - 3)",
		"($s):sub(1, 4):rep($n % 3)", "type(($v))", "tostring($n)", "tostring(not ($v))", "($v and $s or $s)",
		"(out($s))",
		"table.concat({1, 'b', 3.5, $n}, $s, 2, 3)", "table.concat($l, ','):sub(1, 40)",
		"string.format('%5d|%-4s|%05s|%.2f|%%', $n % 99, $s, $n, $n)",
		"('%g %+.3e %03x %c %+i %.3s %8.3g'):format($n, $n, $n % 256, 65, $n % 9, $s, $n)",
	},
	'v': {
		"$n", "$s", "($v and $v)", "($v or $v)", "($v and $v or $v)", "(($v or $v) and $v)", "not ($v)",
		"not ($v) and $v", "@v and ($v and $v)",
		"($n < $n)", "($n >= $n)", "($s <= $s)", "($s > $s)", "(($v) == ($v))", "(($v) ~= ($v))", "($n < $n and $v)",
		"($v or $n > $n)",
		"out($*)", "(out($*))", "none()", "@f($n, $*)", "select(-1, 0, $*)", "select(2, $*)", "unpack({$*}, 1, 3)",
		"($r).a", "($l)[$n]",
		"@r:get($*)", "assert($n, 'never')", "@r[$s]", "(function(...) @v = $v return $v end)()",
	},
	'l': {
		"{$n, $n, $n}", "{$n, a = out($*), unpack(@l, 1, math.min(#@l, 3))}", "{$n; $n, b = $v}", "($v and $l or $l)",
	},
	'r': {
		"{a = $v, b = $v}", "{$v, a = $v, [$n] = $v}", "{$*}", "{b = $v, $*}", "{$5 $*}", "{$5 a = $v}",
		"{$5 a = $v, $v}", "($v and $r or $r)",
	},
	'f': {"$F", "($v and $f or $f)"},
}

var placeholder = regexp.MustCompile(`[$@][nsvlrfF*5]|@r:get`)

func (g *generator) expand(form string, depth int) string {
	form = strings.ReplaceAll(form, "@r:get", "({get = out}):get")
	return placeholder.ReplaceAllStringFunc(form, func(found string) string {
		switch kind := found[1]; {
		case found[0] == '@':
			return g.variable(kind)
		case kind == '*':
			return g.values(depth)
		case kind == '5':
			return strings.Repeat("8, ", 47+g.IntN(5))
		case kind == 'F':
			return "function" + g.function(depth)
		case depth <= 0 || g.IntN(4) == 0:
			return g.expand(g.pick(leaves[kind]...), 0)
		default:
			return g.expand(g.pick(forms[kind]...), depth-1)
		}
	})
}

func (g *generator) values(depth int) string {
	last := g.pick("$v", "$v", "out($v, $v)", "none()")
	if g.varargs {
		last = g.pick(last, "...", "(...)")
	}
	return g.expand(strings.Repeat("$v, ", g.IntN(3))+last, depth-1)
}

// function writes the parameters and body of a function that takes and returns a number first.
func (g *generator) function(depth int) string {
	outer := *g
	defer func() { g.names, g.leave, g.varargs = outer.names, outer.leave, outer.varargs }()
	params := []string{g.fresh('n')}
	for range g.IntN(3) {
		params = append(params, g.fresh('v'))
	}
	g.names, g.leave, g.varargs = append(slices.Clone(g.names), params...), "", g.IntN(3) == 0
	if g.varargs {
		params = append(params, "...")
	}
	body := "if not spend() then return 0 end\n" + g.statements(depth-1, 3)
	return "(" + strings.Join(params, ", ") + ")\n" + body +
		g.expand(g.pick("return $n", "return $n, $*", "return @f($n)"), 2) + "\nend"
}

func (g *generator) block(depth, most int, locals ...string) string {
	outer := g.names
	defer func() { g.names = outer }()
	g.names = append(slices.Clone(outer), locals...)
	return g.statements(depth, most)
}

func (g *generator) statements(depth, most int) string {
	var all strings.Builder
	for range 1 + g.IntN(most) {
		if depth > 0 && g.IntN(5) < 2 {
			all.WriteString(g.compound(depth) + ";\n")
		} else {
			all.WriteString(g.simple() + ";\n")
		}
	}
	return all.String()
}

func (g *generator) simple() string {
	if g.IntN(5) == 0 {
		kind, other := "nsvlrf"[g.IntN(6)], g.fresh('v')
		name, values := g.fresh(kind), g.expand("$"+string(kind)+g.pick("", "", ", $*"), 2)
		g.names = append(g.names, name)
		if g.IntN(2) == 0 && other != name {
			g.names, name = append(g.names, other), name+", "+other
		}
		return "local " + name + " = " + values
	}
	if g.leave != "" && g.IntN(6) == 0 {
		return g.expand(g.pick("if $v then ", "if $v then ", "do "), 1) + g.leave + " end"
	}
	return g.expand(g.pick(
		"out($*)", "out(@n, @s, @v)", "dump($r)", "dump($l)", "@n = $n", "@s = $s", "@v = $v", "@v = $v", "@v = $*",
		"@l = $l", "@r = $r",
		"@s = @s:sub(1, 20) .. 's'", "@r.a = $v", "@r[$n] = $v", "@r[@n] = $v", "@n, @n = $n, $n", "@v, @v, @v = $*",
		"@n, @r.b = $n, $v",
		"@r[@n], @n = $v, $n", "@r.a, @r = $v, $r", "@r[out($n)], @r[out($n)] = $*", "@f($n, $*)",
		"table.insert(@l, $n)", "table.insert(@l, 1, $n)", "out(table.remove(@l))", "out(table.remove(@l, $n % 4))",
		"table.sort(@l, function(a, b) return a > b end)", "table.sort(@l)",
		"later[#later + 1] = function() @n = @n + 1 return @n, @v, @s end", "if false then out(1) end",
		"if true then end",
	), 3)
}

func (g *generator) compound(depth int) string {
	condition := g.expand("$v", 2)
	switch g.IntN(11) {
	case 0:
		return "if " + condition + " then\n" + g.block(depth-1, 3) + "end"
	case 1:
		return "if " + condition + " then\n" + g.block(depth-1, 2) + g.expand("elseif $v then\n", 2) +
			g.block(depth-1, 2) + "else\n" + g.block(depth-1, 2) + "end"
	case 2:
		return "do\n" + g.block(depth-1, 4) + "end"
	case 3:
		name := g.fresh('f')
		g.names = append(g.names, name)
		return "local function " + name + g.function(depth) + g.expand(" out("+name+"($n, $*))", 2)
	case 4:
		return g.expand("function @r"+g.pick(".", ":")+"b", 0) + g.function(depth)
	case 5:
		name := g.fresh('n')
		bounds := g.expand(g.pick("1, 3", "3, 1, -1", "1, $n % 4", "'1', 2, 0.5", "(out($n)) % 3, (out(3))"), 1)
		return "for " + name + " = " + bounds + " do\n" + g.loopBody(depth, name) + "end"
	case 6:
		names := []string{g.fresh('n'), g.fresh('v'), g.fresh('v'), g.fresh('v')}[:1+g.IntN(4)]
		stepper := "function(_, i) if (i or 0) < 2 then return (i or 0) + 1, i end end"
		over := g.expand(g.pick("ipairs({$n, $n})", "pairs({1, $n})", "next, {$n}", "next, out({5, 6})", stepper,
			stepper+", $v, 0"), 1)
		return "for " + strings.Join(names, ", ") + " in " + over + " do\n" + g.loopBody(depth, names...) + "end"
	case 7:
		return "while " + g.pick("spend()", "("+condition+") and spend()", "false", "not true") + " do\n" +
			g.loopBody(depth) + "end"
	case 8, 9:
		outer := *g
		defer func() { g.names, g.leave = outer.names, outer.leave }()
		g.names, g.leave = slices.Clone(g.names), "break"
		if g.IntN(2) == 0 {
			return "repeat\n" + g.statements(depth-1, 4) + g.expand("until $v or not spend()", 1)
		}
		g.leave, g.count = "", g.count+1
		label := fmt.Sprint("again", g.count)
		body := g.statements(depth-1, 4)
		return "«do ::" + label + "::¦repeat»\n" + body + "«if¦until not (» spend() and " + g.expand("$v", 0) +
			" «then goto " + label + " end end¦)»"
	}
	return "if " + condition + " then else\n" + g.block(depth-1, 2) + "end"
}

func (g *generator) loopBody(depth int, locals ...string) string {
	outer := g.leave
	defer func() { g.leave = outer }()
	g.leave = "break"
	if g.IntN(3) > 0 {
		return g.block(depth-1, 4, locals...)
	}
	g.count++
	label := fmt.Sprint("continue", g.count)
	g.leave = "«goto " + label + "¦break»"
	return "«¦repeat»\n" + g.block(depth-1, 4, locals...) + "«::" + label + "::¦until true»\n"
}
