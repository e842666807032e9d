package state

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/family/rules"
)

// The places where a hero's item can be. An item with no place is put away.
const (
	MainHand = "main"
	OffHand  = "off"
	Worn     = "worn"
	// These two last until the encounter ends.
	Thrown   = "thrown"
	SetAside = "aside"
)

// Belongings is what a hero or the party has.
type Belongings struct {
	Holder
	Counters Counts  `json:"counters,omitempty"`
	Gear     []*Gear `json:"gear,omitempty"`
}

// Gear is one item that somebody has.
type Gear struct {
	Item *rules.Item `json:"id"`
	// Name is one that the player gave it.
	Name  string `json:"name,omitempty"`
	Place string `json:"place,omitempty"`
	// Paid is what it was bought for, if it was.
	Paid int `json:"paid,omitempty"`
	// Price is this item's own price, if its kind's price is rolled.
	Price int `json:"price,omitempty"`
	Holder

	// ReturnsTo is its place once a fight is over.
	ReturnsTo string `json:"-"`
}

// Is reports whether the item or one of its traits has a tag. A nil item has the tag "unarmed".
func (gear *Gear) Is(tag string) bool {
	if gear == nil {
		return tag == rules.Unarmed
	}
	return gear.Item.Holds(tag) || gear.HasGained(tag)
}

// Among reports whether the item has one of some ids, tags or kinds.
func (gear *Gear) Among(words []string) bool {
	return slices.ContainsFunc(words, gear.Is) || slices.Contains(words, gear.Item.Type)
}

// InUse reports whether the item is in hand or worn.
func (gear *Gear) InUse() bool {
	return gear.Place == MainHand || gear.Place == OffHand || gear.Place == Worn
}

// Stuck reports whether the item is locked on.
func (gear *Gear) Stuck() bool { return gear.Item.Locked && gear.InUse() }

// Working reports whether the item's traits are in force.
func (gear *Gear) Working() bool {
	return gear.InUse() || gear.Item.WorksStowed || gear.Item.Type == rules.SupplyKind ||
		gear.Item.Type == rules.PartyKind
}

// Worth returns what the item sells for, before modifiers.
func (gear *Gear) Worth() int { return cmp.Or(gear.Price, gear.Item.Price) }

// IsWeapon reports whether it is a weapon.
func (gear *Gear) IsWeapon() bool { return gear.Item.Type == rules.WeaponKind }

// Guards reports whether it is a shield or armour.
func (gear *Gear) Guards() bool {
	return gear.Item.Type == rules.ShieldKind || gear.Item.Type == rules.ArmourKind
}

// Title returns the item's name with its gained traits: "Spear (blessed)".
func (gear *Gear) Title(b *phrase.Book) string {
	var notes []string
	if gear.Name != "" {
		notes = append(notes, b.Common(gear.Item.Name))
	}
	for _, gained := range gear.Gained {
		if !gained.Trait.Hidden {
			notes = append(notes, b.Common(gained.Trait.Name))
		}
	}
	if gear.Price > 0 {
		notes = append(notes, b.Say("item_worth", phrase.With("price", gear.Price)))
	}
	if notes == nil {
		return gear.Item.Name
	}
	return cmp.Or(gear.Name, gear.Item.Name) + " (" + strings.Join(notes, ", ") + ")"
}

// PlaceOfUse returns where the item is used, or "" if carrying it is enough.
func (gear *Gear) PlaceOfUse() string {
	switch gear.Item.Type {
	case rules.WeaponKind:
		return MainHand
	case rules.ShieldKind:
		return OffHand
	case rules.ArmourKind, rules.TrinketKind:
		return Worn
	}
	return ""
}

// HasItem reports whether any item has a tag.
func (b *Belongings) HasItem(tag string) bool {
	return slices.ContainsFunc(b.Gear, func(gear *Gear) bool { return gear.Is(tag) })
}

// Carrying reports whether the party or any member has an item with a tag.
func (s *State) Carrying(tag string) bool {
	return s.Common.HasItem(tag) || slices.ContainsFunc(s.Party, func(h *Hero) bool { return h.HasItem(tag) })
}

// Owner returns the member who has an item, or nil.
func (s *State) Owner(gear *Gear) *Hero {
	return First(s.Party, func(h *Hero) bool { return slices.Contains(h.Gear, gear) })
}

// In returns the item in a hand, or nil.
func (h *Hero) In(place string) *Gear {
	for _, gear := range h.Gear {
		if gear.Place == place {
			return gear
		}
	}
	return nil
}

// Holding reports whether the hero has an item with a tag or of a kind in hand, or wears one.
func (h *Hero) Holding(tag string) bool {
	return slices.ContainsFunc(h.Gear, func(gear *Gear) bool {
		return gear.InUse() && (gear.Is(tag) || gear.Item.Type == tag)
	})
}

// Carries counts the hero's items of a kind.
func (h *Hero) Carries(item *rules.Item) int { return countOf(h.Gear, item) }

func countOf(all []*Gear, item *rules.Item) (n int) {
	for _, gear := range all {
		if gear.Item == item {
			n++
		}
	}
	return n
}

// Handle returns the word that names an item among a hero's: its id, with a number
// for the second and later of a kind.
func (h *Hero) Handle(gear *Gear) string {
	return numbered(gear.Item.ID, 1+countOf(h.Gear[:slices.Index(h.Gear, gear)], gear.Item))
}

func numbered(id string, n int) string {
	if n == 1 {
		return id
	}
	return id + "-" + strconv.Itoa(n)
}

// Rival returns the item in use that a given item would replace, or nil.
func (h *Hero) Rival(gear *Gear, place string) *Gear {
	return First(h.Gear, func(other *Gear) bool {
		return other != gear && other.Place == place &&
			(place != Worn || gear.Item.Worn != "" && other.Item.Worn == gear.Item.Worn)
	})
}
