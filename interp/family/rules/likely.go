package rules

import "norn/interp/core/pack"

// likely returns the words that authors often write in place of the family's keys, each with its cure. The first that
// fits is taken.
func likely() (keys, kinds []pack.Likely) {
	read := func(rows [][3]string) (all []pack.Likely) {
		for _, row := range rows {
			all = append(all, pack.Likely{Key: row[0], Words: row[1], Example: row[2]})
		}
		return all
	}
	return read(likelyKeys), read(likelyKinds)
}

var likelyKeys = [][3]string{
	{"Condition.life", "hp health", `life = "2 or less"`},
	{"Condition.money", "gold gp coin", `money = "10+"`},
	{"Condition.min_level", "level", `min_level = 3`},
	{"carrying", "has have has_item key inventory", `carrying = "ITEM"`},
	{"marked", "mark flag", `marked = "WORD"`},
	{"Condition.hero", "class", `hero = "CLASS"`},
	{"Condition.foe", "monster enemy against vs", `foe = "MONSTER"`},

	{"life", "hp hit_point hitpoint health hit life_point lives", `life = 4`},
	{"Monster.level", "hd hit_dice hitdice lvl lv cr ac difficulty", `level = 4`},
	{
		"Monster.count", "number no num appearing number_appearing no_appearing quantity qty amount size",
		`count = "1d6"`,
	},
	{"Monster.treasure", "loot gold gp drop hoard money price", `treasure = 1, which adds 1 to its treasure roll`},
	{"Monster.damage", "dmg wound", `damage = 2`},
	{"Monster.attacks", "atk num_attacks", `attacks = 2`},
	{"Monster.reactions", "morale behaviour behavior attitude", `reactions = { 1-2 = "flee", 3-6 = "fight" }`},
	{"Monster.rank", "tier kind class", `rank = "RANK"`},
	{"Monster.once", "unique", `once = true`},
	{
		"Monster.text", "special ability abilities special_rule",
		`text = "A few words."; a rule that plays goes under modifiers, on or traits`,
	},
	{"Monster.modifiers", "defence defense armour armor", `modifiers = [{ to = "attack", add = -1 }]`},

	{"Item.price", "cost value gold gp worth", `price = 10`},
	{"Item.kind", "type slot category", `kind = "weapon"`},
	{"Item.attack", "bonus damage attack_bonus to_hit", `attack = 1`},
	{"defence", "defense armour armor ac", `defence = 1`},
	{"Item.actions", "uses charge effect on_use consumable", `actions.use = { heal = 2, uses = 1 }`},
	{"gear", "equipment item inventory starting_gear weapon", `gear = ["ITEM"]`},
	{"Class.money", "gold gp wealth starting_gold", `money = "2d6"`},
	{"traits", "ability abilities power skill special", `traits = ["TRAIT"]`},
	{"lasts", "duration until", `lasts = "encounter"`},
	{"land", "neighbour neighbor exit route connection adjacent border road link", `land = ["REGION"]`},
	{"steps", "stage objective goal task", `[[quest.ID.steps]], with an id and a text under it`},
	{"Step.defeat", "kill slay monster target", `defeat = "MONSTER"`},
	{"Step.region", "location where place", `region = "REGION"`},
	{"reward", "prize loot", `reward = { share = "2d6" }`},
	{"Town.services", "shop sells", `services = ["buy", "sell"]`},
	{"sells", "item stock ware inventory", `sells = ["ITEM"]`},

	{"exits", "door connection link", `exits = { north = "ROOM" }`},
	{"exits", "north", `exits = { north = %s }`}, {"exits", "south", `exits = { south = %s }`},
	{"exits", "east", `exits = { east = %s }`},
	{"exits", "west", `exits = { west = %s }`}, {"exits", "up", `exits = { up = %s }`},
	{"exits", "down", `exits = { down = %s }`},
	{"Room.enter", "monster foe enemy encounter fight", `enter = { meet = %s }`},
	{"Room.enter", "event trap", `enter = { then = %s }`},
	{"Room.enter", "on_enter effect content", `enter = { say = "A few words." }`},
	{"Room.search", "loot item hidden", `search = { then = %s }`},
	{"Room.search", "gold gp money", `search = { share = %s }`},
	{"Exit.to", "room target destination leads_to go", `to = "ROOM"`},
	{"Exit.when", "key locked lock", `when = { carrying = "ITEM" }`},
	{"Exit.secret", "hidden", `secret = true`},
	{"Dungeon.rooms", "start entrance", `[dungeon.ID.rooms.mouth]; the first room is the entrance`},

	{"need", "level dc difficulty target vs", `need = 4`},
	{"Modifier.die", "dice_type die_type sides", `die = "1d8!"`},
	{"Counter.start", "initial starting starts_at value default", `start = 10`},
	{"Counter.max", "maximum cap limit", `max = 10`},
	{"Modifier.to", "stat roll on target", `to = "attack"`},
	{"Modifier.add", "bonus value amount modifier penalty", `add = 1`},
	{"Test.add", "bonus modifier", `add = "level"`},
	{"count", "number amount quantity", `count = 2`},
	{"wound", "damage dmg hurt harm", `wound = 1`},
	{"heal", "healing restore hp life", `heal = 2`},
	{"share", "gold gp money coin loot reward", `share = "2d6"`},
	{"cost", "price", `cost = 2`},
	{"pay", "cost price lose_gold toll", `pay = 2`},
	{"test", "dc check difficulty level saving_throw", `test = 4, and beside it fail = { wound = 1 }`},
	{"pass", "success on_success succeed win on_pass", `pass = { share = "1d6" }`},
	{"fail", "failure on_fail on_failure lose else otherwise", `fail = { wound = 1 }`},
	{"meet", "monster foe enemy enemies fight encounter combat", `meet = "MONSTER"`},
	{"then", "goto go_to next leads_to event result outcome table", `then = "ID"`},
	{"give", "item gain", `give = ["ITEM"]`},
	{"grant", "trait status curse", `grant = ["TRAIT"]`},
	{"choices", "option", `choices.pay = { text = "Pay her", cost = 2 }`},
	{"mark", "flag set set_flag remember", `mark = "WORD"`},
	{"when", "if require condition need only_if", `when = { carrying = "ITEM" }`},
	{"who", "target hero", `who = "each"`},
	{"say", "text description message narration", `say = "A few words."`},
	{"modifiers", "bonus bonuses penalty effect", `modifiers = [{ to = "attack", add = 1 }]`},

	// These keys exist, but belong in an inner table.
	{"Room.enter", "", `enter = { %s }`},
	{"Monster.reward", "", `reward = { %s }`},
	{"Quest.reward", "", `reward = { %s }`},
	{"Quest.steps", "", `%s under [[quest.ID.steps]]`},
	{"Step.done", "", `done = { %s }`},
	{"shop", "", `shop = { %s }`},
	{"when", "", `when = { %s }`},
	{"actions", "", `actions.use = { %s }`},
	{"modifiers", "", `modifiers = [{ %s }]`},
}

var likelyKinds = [][3]string{
	{"monster", "foe enemy enemies creature npc beast mob", `[monster.ID]`},
	{"item", "weapon armour armor treasure loot gear equipment potion", `[item.ID]`},
	{"event", "trap encounter scene choice", `[event.ID]`},
	{"trait", "spell ability abilities power status skill curse", `[trait.ID]`},
	{"region", "area location land", `[region.ID]`},
	{"town", "village port", `[town.ID]`},
	{"dungeon", "room adventure", `[dungeon.ID.rooms.ROOM]`},
}
