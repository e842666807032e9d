// Package rules is the kinds of entry that the Four Against games share, with their keys
// and their checks. Once loaded they are frozen. It knows nothing of a game in play.
package rules

import (
	"slices"
	"sync"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

const (
	// MaxDepth bounds tables, events and traits inside one another.
	MaxDepth = 32
	// MaxLevel is the highest cap that a game can have.
	MaxLevel = 100
)

// Rules holds the entries and the [rules.NAME] sections that the family adds to the content.
type Rules struct {
	Content *game.Content
	// NewEngine makes what plays a new game by these rules.
	NewEngine func(*game.Game, *Rules) game.Engine

	Classes   pack.Shelf[Class]
	Traits    pack.Shelf[Trait]
	Items     pack.Shelf[Item]
	Monsters  pack.Shelf[Monster]
	Ranks     pack.Shelf[Rank]
	Reactions pack.Shelf[Reaction]
	Regions   pack.Shelf[Region]
	Towns     pack.Shelf[Town]
	Events    pack.Shelf[Event]
	Quests    pack.Shelf[Quest]
	Dungeons  pack.Shelf[Dungeon]
	Shapes    pack.Shelf[Shape]
	Phases    pack.Shelf[Phase]
	Rolls     pack.Shelf[Roll]
	Counters  pack.Shelf[Counter]
	Wounds    pack.Shelf[WoundKind]
	Causes    pack.Shelf[Cause]
	Fates     pack.Shelf[Fate]
	Names     pack.Shelf[Names]

	// Places is the mask of every region, town, dungeon and room together.
	Places Mask

	// Decks lists the tables that are decks, with those of regions.
	Decks []*game.Table
	// Wares lists the items that towns sell.
	Wares    []Ware
	allRolls []*Roll

	World    WorldRules
	Words    Words
	Voice    Voice
	Map      MapRules
	Party    PartyRules
	Levels   LevelRules
	Gear     GearRules
	Travel   TravelRules
	Delving  DungeonRules
	Foes     FoeRules
	Attack   AttackRules
	Defence  DefenceRules
	Morale   MoraleRules
	Run      RunRules
	Reaction Roll
	Save     Roll

	// These kinds of roll have no dice of their own.
	// Draw is the die that picks among a roll's results, which no modifier changes.
	TableRoll, Draw, Amount, Chance Roll

	// Formation is set if any rule asks about the marching order.
	Formation bool

	carriers []*Carrier
	// wordsInUse is findWordsInUse, called once and only if it is needed.
	wordsInUse func() map[string]bool
	tagSet     *tagSet
	// hiddenByWord finds the keys of Content.Hidden by the words with which packs name them.
	hiddenByWord map[string][]string
	// conditions holds the conditions that checkStory has yet to check. It is nil once the rules are frozen.
	conditions []*Condition
	frozen     bool
}

// Of returns the family's rules in some content, or nil for a game that is played by commands alone.
func Of(c *game.Content) *Rules {
	rules, _ := c.Rulebook.(*Rules)
	return rules
}

func rulesOf(b *pack.Binder) *Rules { return Of(b.Context.(*game.Content)) }

// Start implements game.Rulebook.
func (r *Rules) Start(g *game.Game) game.Engine { return r.NewEngine(g, r) }

// Declare implements game.Rulebook.
func (r *Rules) Declare(c *game.Content) {
	b := c.Binder
	r.Content = c
	b.Likely, b.LikelyKinds = likely()
	r.Monsters = pack.Declare[Monster](b, "monster", "Foes, and how they react.")
	r.Regions = pack.Declare[Region](b, "region", "A place on the map, with its table and its routes.")
	r.Events = pack.Declare[Event](b, "event",
		"Something that happens: its text, then its effects, then its script's run hook.")
	r.Items = pack.Declare[Item](b, "item", "A weapon, armour or any other possession.")
	r.Quests = pack.Declare[Quest](b, "quest",
		"A task in steps. A row that names it opens it, and its traits work while it is open.")
	r.Dungeons = pack.Declare[Dungeon](b, "dungeon",
		"Rooms to explore, written out or made from shapes. A row that names it puts the party in its entrance, and "+
			"its traits work inside.")
	r.Shapes = pack.Declare[Shape](b, "shape", "The outline of a room, for a dungeon that is made as it is explored.")
	r.Traits = pack.Declare[Trait](b, "trait",
		"A special rule or a status, which heroes, items, foes and the world can hold.")
	r.Towns = pack.Declare[Town](b, "town",
		"A place to rest and trade. Its traits and actions work at its gate and inside.")
	r.Classes = pack.Declare[Class](b, "class", "A kind of hero, ally or escort.")
	r.Reactions = pack.Declare[Reaction](b, "reaction", "What foes or gatekeepers may do.")
	r.Ranks = pack.Declare[Rank](b, "rank", "A grade of foe.")
	r.Phases = pack.Declare[Phase](b, "phase", "A part of the game with rules of its own, begun by game:start_phase.")
	r.Rolls = pack.Declare[Roll](b, "roll",
		"A kind of test that scripts and effects can call for, and modifiers can change.")
	r.Counters = pack.Declare[Counter](b, "counter", "A number kept for each hero, or for the party.")
	r.Wounds = pack.Declare[WoundKind](b, "wound",
		"A lasting kind of wound, which a cure removes and healing does not.")
	r.Causes = pack.Declare[Cause](b, "cause", "A way to lose a hero. Its text follows the hero's name.")
	r.Fates = pack.Declare[Fate](b, "fate", "What becomes of a lost hero.")
	r.Names = pack.Declare[Names](b, "names", "Names for heroes.")
	for _, kind := range []*pack.Kind{
		r.Monsters.Kind, r.Events.Kind, r.Items.Kind, r.Quests.Kind, r.Towns.Kind, r.Regions.Kind, r.Dungeons.Kind,
	} {
		kind.InRows = pack.UsualInRows
		kind.Needed = kind != r.Regions.Kind
	}
	r.Traits.InRows = pack.RareInRows
	r.Traits.Needed = true
	r.Classes.InRows = pack.RareInRows
	r.Shapes.InRows = pack.RareInRows
	r.Shapes.Needed = true
	b.Counter = r.counterNamed
	r.numberRolls()
	c.Hooks = append(c.Hooks, hooks[:]...)
	c.Globals = append(c.Globals, "party")
	c.Sections = append(c.Sections, r.sections()...)
}

// entries lists every entry, with the world and the rooms of each dungeon.
func (r *Rules) entries() []game.Described {
	all := append(r.Content.Entries(), &r.World)
	for _, d := range r.Dungeons.All {
		for _, room := range d.Written {
			all = append(all, room)
		}
	}
	return all
}

// Freeze implements game.Rulebook.
func (r *Rules) Freeze() {
	for _, d := range r.Dungeons.All {
		for _, room := range d.Written {
			r.Content.AddImage(&room.Entry)
		}
	}
	r.wordsInUse = sync.OnceValue(r.findWordsInUse)
	b, entries := r.Content.Binder, r.entries()
	for _, entry := range entries {
		if c := CarrierOf(entry); c != nil {
			r.carriers = append(r.carriers, c)
		}
	}
	r.tags()
	for _, c := range r.carriers {
		c.compile(b)
	}
	notPlaces := []string{
		r.Traits.Name, r.Classes.Name, r.Items.Name, r.Monsters.Name, r.Ranks.Name, r.Quests.Name, r.Phases.Name,
	}
	for _, c := range r.carriers {
		c.gather(b)
		if !slices.Contains(notPlaces, c.Kind) && c != &r.World.Carrier {
			r.Places.Add(c.Whole)
		}
	}
	for _, item := range r.Items.All {
		if item.ForSale() {
			r.Wares = append(r.Wares, Ware{item, item.Price})
		}
	}
	r.Decks = r.findDecks()
	r.linkRoutes(b)
	r.checkRoutes(b)
	r.checkPlaces(b)
	r.placeDungeons(b)
	r.checkStory(b, entries)
	r.hide(entries)
	r.frozen, r.conditions, r.allRolls = true, nil, r.AllRolls()
	if len(r.Playable()) == 0 || len(r.Regions.All) == 0 {
		b.Missingf(r.Content.Game().Pos(),
			"a game needs at least one class of hero and one region; add them, or extend a game that has them")
	}
}

func (r *Rules) findDecks() []*game.Table {
	tables := slices.Clone(r.Content.Tables.All)
	for _, region := range r.Regions.All {
		tables = append(tables, &region.Table)
	}
	return slices.DeleteFunc(tables, func(t *game.Table) bool { return !t.Deck })
}

// Playable lists the classes that a party may be made of.
func (r *Rules) Playable() []*Class {
	return slices.DeleteFunc(slices.Clone(r.Classes.All), func(c *Class) bool { return !c.IsPlayable() })
}

// FirstRegion returns where a party stands until something places it.
func (r *Rules) FirstRegion() *Region {
	return r.Regions.All[max(slices.IndexFunc(r.Regions.All, func(region *Region) bool { return !region.Waypoint }), 0)]
}

// Changers lists the traits that can change a die.
func (r *Rules) Changers() []*Carrier {
	return slices.DeleteFunc(slices.Clone(r.carriers), func(c *Carrier) bool {
		return c.Change == nil || r.Content.Binder.OnlyModel(c)
	})
}

// HasLevels reports whether heroes can rise in this game.
func (r *Rules) HasLevels() bool { return r.Levels.Cap > 1 }

// HasTowns reports whether this game has any town that ends an outing.
func (r *Rules) HasTowns() bool {
	return slices.ContainsFunc(r.Towns.All, func(t *Town) bool { return !t.Roadside })
}
