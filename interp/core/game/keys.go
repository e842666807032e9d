package game

import (
	"norn/interp/core/pack"
	"norn/interp/core/script"
)

// The most values that a script's table of keys may hold, and the steps that each value costs.
const maxKeys, stepsPerKey = 1000, 200

// ReadKeys fills a struct from a script's table, which has the keys that a pack would write
// in TOML. A fault in them fails the script.
func (g *Game) ReadKeys(call script.Call, v script.Value, target any) {
	left := maxKeys
	at := pack.Pos{File: g.Content.scripts[call.Running().Name].file, Line: 1}
	var node func(v script.Value) *pack.Node
	node = func(v script.Value) *pack.Node {
		call.Charge(stepsPerKey)
		left--
		if left < 0 {
			v.Failf("this table is too large, or holds itself; the limit is %d values", maxKeys)
		}
		switch {
		case v.IsText():
			return &pack.Node{Pos: at, Type: pack.String, Str: v.Text()}
		case v.IsNumber():
			return &pack.Node{Pos: at, Type: pack.Integer, Int: v.Int()}
		case !v.IsTable():
			return &pack.Node{Pos: at, Type: pack.Boolean, Bool: v.Bool()}
		}
		n := pack.NewTable(at)
		for _, name := range v.Fields() {
			n.Set(name, node(v.Get(name)))
		}
		for _, item := range v.Items() {
			n.Type = pack.List
			n.Items = append(n.Items, node(item))
		}
		return n
	}
	var faults pack.Faults
	b := g.Content.Binder.Fork(&faults)
	b.Bind(node(v), target)
	b.CheckAll()
	for _, fault := range faults {
		if !fault.Warning {
			v.Failf("%s", fault.Message)
		}
	}
}
