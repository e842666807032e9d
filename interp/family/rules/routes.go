package rules

import (
	"reflect"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
)

// A Link is a route as a region lists it.
type Link struct {
	To   *Region `toml:"to,short" doc:"The neighbour."`
	Cost Toll    `toml:"cost" doc:"What setting out takes, either way, as { COUNTER = 3 }. Left out, as [rules.travel] says."`
}

// Kinds implements pack.Lister.
func (*Link) Kinds(b *pack.Binder) []string { return []string{rulesOf(b).Regions.Name} }

// A Toll is the counters that a journey costs. Each hero pays a counter that is not shared.
type Toll []Priced[Counter]

// Read implements pack.Reader.
func (t *Toll) Read(b *pack.Binder, n *pack.Node) {
	var written map[string]int
	b.Bind(n, &written)
	*t = Toll{}
	for id, counter := range keysOf(b, n, rulesOf(b).Counters) {
		if written[id] < 0 {
			b.Addf(n.At(id), "a cost is what is taken away; write %s = %d", id, -written[id])
		}
		*t = append(*t, Priced[Counter]{counter, min(written[id], dice.MaxNumber)})
	}
}

// Shape implements pack.Reader.
func (*Toll) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "{ COUNTER = number }", Types: []pack.Type{pack.Table}, Inner: reflect.TypeFor[int]()}
}

// A Route leads to a neighbouring region.
type Route struct {
	To   *Region `json:"to"`
	Sea  bool    `json:"sea"`
	Cost Toll    `json:"-"`
}

// By returns "land" or "sea".
func (r Route) By() string {
	if r.Sea {
		return "sea"
	}
	return "land"
}

// RouteTo returns the region's route to a neighbour by sea or by land, or nil.
func (r *Region) RouteTo(to *Region, sea bool) *Route {
	if i := slices.IndexFunc(r.Routes, func(route Route) bool { return route.To == to && route.Sea == sea }); i >= 0 {
		return &r.Routes[i]
	}
	return nil
}

// linkRoutes makes each route run both ways, unless a patch removed it at either end.
func (r *Rules) linkRoutes(b *pack.Binder) {
	for _, from := range r.Regions.All {
		for _, link := range from.Land {
			r.linkRoute(b, from, Route{link.To, false, link.Cost})
		}
	}
	for _, from := range r.Regions.All {
		for _, link := range from.Sea {
			r.linkRoute(b, from, Route{link.To, true, link.Cost})
		}
	}
}

func (r *Rules) linkRoute(b *pack.Binder, from *Region, route Route) {
	to := route.To
	if to == nil {
		return
	}
	namesFrom := func(n *pack.Node) bool { return n.Str == from.ID }
	switch back := to.Node.Get(route.By()); {
	case from == to:
		b.Addf(from.Node.Where(from.ID, route.By()), "a route cannot lead from %s to itself; name a neighbour", from.ID)
		return
	case back != nil && slices.ContainsFunc(back.Removed, namesFrom):
		return
	case from.RouteTo(to, route.Sea) == nil:
		from.Routes = append(from.Routes, Route{to, route.Sea, r.Travel.Cost})
		to.Routes = append(to.Routes, Route{from, route.Sea, r.Travel.Cost})
	}
	if route.Cost != nil {
		from.RouteTo(to, route.Sea).Cost = route.Cost
		to.RouteTo(from, route.Sea).Cost = route.Cost
	}
}
