package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
)

// Where a hero's item is. Empty, it is put away.
const (
	MainHand = "main"
	OffHand  = "off"
	Worn     = "worn"
	// These two last until the encounter ends.
	thrown   = "thrown"
	setAside = "aside"
)

// Gear is one item that somebody has.
type Gear struct {
	Item *Item `json:"id"`
	// Name is one that the player gave it.
	Name  string `json:"name,omitempty"`
	Place string `json:"place,omitempty"`
	// Paid is what it was bought for, if it was.
	Paid int `json:"paid,omitempty"`
	Holder

	// usual is the place to which it returns after a fight.
	usual string
}

// Is reports whether the item or one of its traits has a tag. No item is "unarmed".
func (gear *Gear) Is(tag string) bool {
	if gear == nil {
		return tag == unarmedTag
	}
	return gear.Item.Holds(tag) || gear.hasGained(tag)
}

// InUse reports whether the item is in hand or worn.
func (gear *Gear) InUse() bool {
	return gear.Place == MainHand || gear.Place == OffHand || gear.Place == Worn
}

// working reports whether the item's traits are in force.
func (gear *Gear) working() bool {
	return gear.InUse() || gear.Item.WorksStowed || gear.Item.Type == SupplyKind || gear.Item.Type == PartyKind
}

// Title writes the item's name with its gained traits: "Spear (blessed)".
func (gear *Gear) Title() string {
	var notes []string
	if gear.Name != "" {
		notes = append(notes, strings.ToLower(gear.Item.Name))
	}
	for _, gained := range gear.Gained {
		notes = append(notes, strings.ToLower(gained.Trait.Name))
	}
	if notes == nil {
		return gear.Item.Name
	}
	return cmp.Or(gear.Name, gear.Item.Name) + " (" + strings.Join(notes, ", ") + ")"
}

func (gear *Gear) guards() bool { return gear.Item.Type == ShieldKind || gear.Item.Type == ArmourKind }

// worth rates a weapon, a shield or armour against others of its kind.
func (gear *Gear) worth() int {
	attack, _ := gear.Item.Attack.Bounds(dice.Vars{})
	defence, _ := gear.Item.Defence.Bounds(dice.Vars{})
	return 4*(attack+defence) + 3*(len(gear.Gained)+len(gear.Item.Traits)) + min(len(gear.Item.Modifiers), 2)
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

// holding reports whether the hero has an item with a tag in hand, or wears one.
func (h *Hero) holding(tag string) bool {
	return slices.ContainsFunc(h.Gear, func(gear *Gear) bool { return gear.InUse() && gear.Is(tag) })
}

func (b *Belongings) hasItem(tag string) bool {
	return slices.ContainsFunc(b.Gear, func(gear *Gear) bool { return gear.Is(tag) })
}

// handle returns the word that names an item among a hero's: its id, with a number
// for the second and later of a kind.
func (h *Hero) handle(gear *Gear) string {
	n := 1
	for _, other := range h.Gear[:slices.Index(h.Gear, gear)] {
		if other.Item == gear.Item {
			n++
		}
	}
	if n == 1 {
		return gear.Item.ID
	}
	return gear.Item.ID + "-" + strconv.Itoa(n)
}

// banned says why a hero may not use an item, or returns "".
func (g *Game) banned(h *Hero, gear *Gear) string {
	var room [4]applied
	for _, m := range g.modifiers(bans, &scene{hero: h}, room[:0]) {
		if slices.ContainsFunc(m.Forbid, gear.Is) || slices.Contains(m.Forbid, gear.Item.Type) {
			return h.Name + " may not use that (" + m.from.Name + ")"
		}
	}
	return ""
}

// cannotPlace says why an item cannot go in a place as things stand, or returns "".
// Whatever is in that place would be put away.
func (g *Game) cannotPlace(h *Hero, gear *Gear, place string) string {
	main, off := h.In(MainHand), h.In(OffHand)
	switch rival := h.rival(gear, place); {
	case gear.Place == place:
		return "that is already in use"
	case gear.Place == thrown || gear.Place == setAside:
		return "that is out of reach"
	case gear.InUse() && gear.Item.Locked, rival != nil && rival.Item.Locked:
		return "what is in use there cannot be put away"
	case place == MainHand && off != nil && off.Item.Locked && (gear.Item.Hands > 1 || off.Item.Type == WeaponKind && !gear.Item.melee):
		return off.Item.Name + " cannot be put away"
	case place != OffHand:
	case main != nil && main != gear && main.Item.Hands > 1:
		return main.Item.Name + " needs both hands"
	case gear.Item.Type != WeaponKind:
	case !gear.Item.Can("offhand") || !g.allows(toUseOffhand, &scene{hero: h}):
		return h.Name + " cannot fight with that in the off hand"
	case main == nil || main == gear || !main.Item.Can("melee"):
		return "the main hand needs a weapon for close combat first"
	}
	return g.banned(h, gear)
}

// rival returns the item in use that another would take the place of, or nil.
func (h *Hero) rival(gear *Gear, place string) *Gear {
	for _, other := range h.Gear {
		if other != gear && other.Place == place && (place != Worn || gear.Item.Worn != "" && other.Item.Worn == gear.Item.Worn) {
			return other
		}
	}
	return nil
}

// homePlace returns where an item is used, or "" if carrying it is enough.
func (gear *Gear) homePlace() string {
	switch gear.Item.Type {
	case WeaponKind:
		return MainHand
	case ShieldKind:
		return OffHand
	case ArmourKind, TrinketKind:
		return Worn
	}
	return ""
}

// place moves an item, and puts away whatever cannot stay in use with it. Outside a
// fight, that is how the hero's gear stays.
func (g *Game) place(h *Hero, gear *Gear, place string) {
	if rival := h.rival(gear, place); rival != nil && place != "" {
		rival.Place = ""
	}
	gear.Place = place
	g.regeared(h)
	if off := h.In(OffHand); off != nil && place == MainHand {
		off.Place = ""
		if g.cannotPlace(h, off, OffHand) == "" {
			off.Place = OffHand
		}
		g.regeared(h)
	}
	for _, gear := range h.Gear {
		if !g.fighting() && gear.Place != setAside && gear.Place != thrown {
			gear.usual = gear.Place
		}
	}
}

// fits reports whether an item's place is free, and the hero may use it there.
func (g *Game) fits(h *Hero, gear *Gear) bool {
	place := gear.homePlace()
	return place != "" && h.rival(gear, place) == nil && g.cannotPlace(h, gear, place) == ""
}

// use puts an item to use if it fits.
func (g *Game) use(h *Hero, gear *Gear) {
	if g.fits(h, gear) {
		g.place(h, gear, gear.homePlace())
	}
}

// Outfit gives a new hero gear. The first weapon is held, and all that can be worn is.
func (g *Game) Outfit(h *Hero, items []*Item) {
	all := make([]Gear, len(items))
	h.Gear = slices.Grow(h.Gear, len(items))
	for i, item := range items {
		all[i].Item = item
		g.Reach(&item.Head, "")
		if item.Type == PartyKind {
			g.Common.Gear = append(g.Common.Gear, &all[i])
		} else {
			h.Gear = append(h.Gear, &all[i])
		}
	}
	g.changed()
	for _, weapons := range [...]bool{true, false} {
		for _, gear := range h.Gear {
			if gear.Item.Type == WeaponKind == weapons {
				g.use(h, gear)
			}
		}
	}
}

// HoldOffhand gives a hero a further weapon, held in the off hand.
func (g *Game) HoldOffhand(h *Hero, item *Item) {
	h.Gear = append(h.Gear, &Gear{Item: item})
	g.place(h, h.Gear[len(h.Gear)-1], OffHand)
}

// give hands an item to a hero, who uses it if its place is free.
func (g *Game) give(h *Hero, gear *Gear) {
	gear.Place, gear.usual = "", ""
	h.Gear = append(h.Gear, gear)
	g.regeared(h)
	if !gear.Item.Locked {
		g.use(h, gear)
	}
}

// takeAway removes an item from whoever has it. An empty hand draws another weapon.
func (g *Game) takeAway(gear *Gear) {
	is := func(other *Gear) bool { return other == gear }
	g.Common.Gear = slices.DeleteFunc(g.Common.Gear, is)
	for _, h := range g.Party {
		if slices.Contains(h.Gear, gear) {
			h.Gear = slices.DeleteFunc(slices.Clone(h.Gear), is)
			g.changed()
			if gear.usual == MainHand && !g.fighting() {
				g.draw(h)
			}
		}
	}
	g.changed()
}

// draw puts the hero's best weapon for close combat in the main hand, if they have one.
func (g *Game) draw(h *Hero) {
	if best := g.bestWeapon(h); best != nil {
		g.place(h, best, MainHand)
	}
}

func (g *Game) bestWeapon(h *Hero) (best *Gear) {
	for _, gear := range h.Gear {
		if gear.Item.Can("melee") && g.cannotPlace(h, gear, MainHand) == "" && (best == nil || gear.worth() > best.worth()) {
			best = gear
		}
	}
	return best
}

// obeyBans puts away what a hero may no longer use, and sheds what they cannot carry.
func (g *Game) obeyBans(h *Hero) {
	stowed := false
	for _, gear := range h.Gear {
		if !gear.InUse() || gear.Item.Locked || g.banned(h, gear) == "" {
			continue
		}
		stowed = true
		g.place(h, gear, "")
		g.Tellf("gear", "%s can no longer use: %s.", h.Name, gear.Title())
		if gear.Item.Type == WeaponKind && h.In(MainHand) == nil {
			g.draw(h)
		}
	}
	for _, gear := range h.Gear {
		if stowed && gear.guards() && gear.usual == "" && g.overloaded(h) != "" {
			g.takeAway(gear)
			g.offer(gear)
		}
	}
}

// tidyAfterFight puts gear back as it was. Thrown weapons are lost if the party ran.
func (g *Game) tidyAfterFight(ran bool) {
	for _, h := range g.Party {
		h.acted, h.unaided = false, false
		var lost []*Gear
		for _, gear := range h.Gear {
			if gear.Place == thrown && ran {
				lost = append(lost, gear)
			}
			if gear.Place != gear.usual {
				gear.Place = gear.usual
				g.regeared(h)
			}
		}
		for _, gear := range lost {
			g.Tellf("gear", "%s leaves behind: %s.", h.Name, gear.Title())
			g.takeAway(gear)
		}
	}
}
