package rules

import "cmp"

// The icons of the entries that name none.

// UsualIcon picks a monster's icon by its rank.
func (m *Monster) UsualIcon() string {
	if m.Rank != nil && m.Rank.Icon != "" {
		return string(m.Rank.Icon)
	} else if m.Rank != nil && m.Rank.Single {
		return "daemon-skull"
	}
	return "orc-head"
}

// UsualIcon picks an item's icon by its kind.
func (it *Item) UsualIcon() string {
	icons := map[string]string{WeaponKind: "broadsword", ShieldKind: "round-shield", "armour": "breastplate",
		SupplyKind: "swap-bag", PartyKind: "knapsack"}
	return cmp.Or(icons[it.Type], "gem-pendant")
}

// UsualIcon returns the icon of any other carrier, by its kind.
func (c *Carrier) UsualIcon() string {
	return cmp.Or(carrierIcons[c.Kind], "wooden-door")
}

// carrierIcons leaves out the kinds that are rooms.
var carrierIcons = map[string]string{
	"class": "hooded-figure", "trait": "magic-swirl", "region": "compass", "town": "village", "dungeon": "dungeon-gate",
	"quest": "scroll-unfurled", "phase": "sands-of-time", "rank": "orc-head", "rules": "magic-swirl",
}

// UsualIcon returns the icon of a counter.
func (*Counter) UsualIcon() string { return "two-coins" }

// UsualIcon returns the icon of a fate.
func (*Fate) UsualIcon() string { return "tombstone" }
