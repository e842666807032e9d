package web

import (
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/play/host"
	"norn/interp/play/odds"
	"norn/interp/play/pages"
)

// These are the types of what the page asks, and is told. The page's protocol.ts is generated from them.

// A Request has one of Line, Open, Check, Saga and List.
type Request struct {
	// Line is an answer or a command, as it would be typed.
	Line *string `json:"line,omitempty"`
	Open *Open   `json:"open,omitempty"`
	// Check is a zip, to be checked as a pack.
	Check []byte `json:"check,omitempty"`
	// Saga asks for the chronicle: as a file with this extension, or with "sheet" to read.
	Saga string `json:"saga,omitempty"`
	// List asks for options that a question does not show: "shop", "orders", "march", "more", or "gear" and a hero's
	// id.
	List string `json:"list,omitempty"`
	// Zips holds the homebrew that Open and Check may draw on, by id.
	Zips map[string][]byte `json:"zips,omitempty"`
}

// A Message is one line of an answer. It has just one of its fields.
type Message struct {
	Game     *Game     `json:"game,omitempty"`
	Event    *Event    `json:"event,omitempty"`
	Standing *Standing `json:"standing,omitempty"`
	// Atlas and Known are sent only when they change.
	Atlas    *Atlas    `json:"atlas,omitempty"`
	Known    *Known    `json:"known,omitempty"`
	Image    *Image    `json:"image,omitempty"`
	Question *Question `json:"question,omitempty"`
	Listing  *Listing  `json:"listing,omitempty"`
	Odds     *Odds     `json:"odds,omitempty"`
	// Save is followed by the save itself, as the last line.
	Save    *Save    `json:"save,omitempty"`
	File    *File    `json:"file,omitempty"`
	Checked *Checked `json:"checked,omitempty"`
	// End is "won", "lost" or "quit".
	End string `json:"end,omitempty"`
	// Error is for a line. A game that is Refused leaves the one under way as it is, one that has Failed does not, and
	// one that is Declined is one that the player chose not to go on with.
	Error    string `json:"error,omitempty"`
	Refused  string `json:"refused,omitempty"`
	Failed   string `json:"failed,omitempty"`
	Declined string `json:"declined,omitempty"`
}

// A Pack is what the page is told of a pack.
type Pack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Game is the id of the game that the pack is, or extends.
	Game     string   `json:"game"`
	Colours  []string `json:"colours"`
	Typeface string   `json:"typeface,omitempty"`
	Icon     string   `json:"icon,omitempty"`
}

// A Game is what the page needs to know of a game that stays the same through a sitting.
type Game struct {
	Pack
	// Titles lists the game and the homebrew laid on it, as its title page shows them.
	Titles []Pack `json:"titles"`
	Words  Words  `json:"words"`
	// Chronicle is what the game calls its chronicle.
	Chronicle string    `json:"chronicle"`
	Settings  []Setting `json:"settings"`
	// Sheets holds the commands that show a sheet.
	Sheets []Option `json:"sheets"`
	// Homebrew lists the ids of the packs that were loaded from zips.
	Homebrew []string `json:"homebrew"`
	// Party is set unless it is played by commands alone.
	Party bool `json:"party"`
}

// Words is the phrases of the page itself, by id.
type Words struct {
	Language string             `json:"language"`
	Phrases  map[string]Wording `json:"phrases"`
}

// A Wording is one phrase, with the language whose plural rules it follows.
type Wording struct {
	Language string        `json:"language"`
	Parts    []phrase.Part `json:"parts"`
}

// A Setting is a house rule. One with no Values takes a number.
type Setting struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Text   string   `json:"text"`
	Value  string   `json:"value"`
	Values []string `json:"values,omitempty"`
}

// An Event is one line of the story, or a sheet.
type Event struct {
	Kind   string     `json:"kind"`
	Text   string     `json:"text,omitempty"`
	Tone   string     `json:"tone,omitempty"`
	Moment string     `json:"moment,omitempty"`
	Why    []string   `json:"why,omitempty"`
	Dice   []dice.Die `json:"dice,omitempty"`
	game.Picture
	// At is the game's moment. Whatever was told at a later one has been taken back. A notice has none.
	At   int64       `json:"at,omitempty"`
	Data *game.Sheet `json:"data,omitempty"`
}

// Known is what the party knows of.
type Known struct {
	// Names maps each name that can be tapped to the line that looks at it.
	Names map[string]string `json:"names"`
}

// An Image is sent once, before the first thing that shows it.
type Image struct {
	Key string `json:"key"`
	// URL is a data: URL.
	URL string `json:"url"`
}

// Standing is how the game stands.
type Standing struct {
	// Turn says which party is playing, in a game with several.
	Turn  string   `json:"turn,omitempty"`
	Place string   `json:"place"`
	Icon  string   `json:"icon,omitempty"`
	Party []Member `json:"party"`
	Foes  []Foe    `json:"foes"`
	// Common is what the party has as a whole.
	Common   []Chip `json:"common"`
	HeldDice []int  `json:"held_dice,omitempty"`
	Pace     string `json:"pace"`
	Advice   string `json:"advice"`
	Manual   bool   `json:"manual"`
	Undo     bool   `json:"undo"`
}

// A Member is one of the party.
type Member struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Title   string `json:"title"`
	Icon    string `json:"icon"`
	Life    int    `json:"life"`
	MaxLife int    `json:"max_life"`
	// Lasting counts the wounds that will not heal.
	Lasting int    `json:"lasting,omitempty"`
	States  []Chip `json:"states"`
	Purse   string `json:"purse,omitempty"`
	Marches bool   `json:"marches,omitempty"`
	// These are set in a fight. Order is what the hero will do unless told otherwise, and Needs what they must roll.
	Order string   `json:"order,omitempty"`
	Needs []string `json:"needs,omitempty"`
	Acted bool     `json:"acted,omitempty"`
	Frail bool     `json:"frail,omitempty"`
}

// A Chip is a state, a count or a thing, in a word or two.
type Chip struct {
	Text string `json:"text"`
	Icon string `json:"icon,omitempty"`
	Harm bool   `json:"harm,omitempty"`
	// Look is the line that shows it.
	Look string `json:"look,omitempty"`
}

// A Foe is a group of foes.
type Foe struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Icon    string `json:"icon"`
	Look    string `json:"look"`
	Figures string `json:"figures"`
	Count   int    `json:"count"`
	Left    int    `json:"left"`
	Life    int    `json:"life"`
	MaxLife int    `json:"max_life"`
}

// An Atlas is the map of wherever the party is, with its open quests.
type Atlas struct {
	Map    *pages.Map `json:"map,omitempty"`
	Quests []Chip     `json:"quests"`
}

// A Question is what the player is asked.
type Question struct {
	ID      string       `json:"id"`
	Text    string       `json:"text"`
	Notes   []string     `json:"notes"`
	Warning string       `json:"warning,omitempty"`
	Default string       `json:"default"`
	Advice  *host.Advice `json:"advice,omitempty"`
	At      int64        `json:"at,omitempty"`
	// Aside is set if the host asks it, and not the game. Fight is set if each hero has a row of their own options.
	Aside bool `json:"aside,omitempty"`
	Fight bool `json:"fight,omitempty"`
	// Free is set between turns.
	Free bool `json:"free,omitempty"`
	// CanWeigh is set if `odds` has something to say.
	CanWeigh bool `json:"can_weigh,omitempty"`

	// Options can be taken, and Barred cannot. Changes go back to rolls that a power could still change.
	Options []Option `json:"options"`
	Barred  []Option `json:"barred"`
	Changes []Option `json:"changes"`

	// These are forms, of which a question may have one. Name is the name that is suggested.
	Party  *PartyForm         `json:"party,omitempty"`
	Split  *SplitForm         `json:"split,omitempty"`
	Dice   *DiceForm          `json:"dice,omitempty"`
	Number *game.NumberWanted `json:"number,omitempty"`
	Name   *string            `json:"name,omitempty"`
}

// An Option is one button.
type Option struct {
	// ID is the line that it sends.
	ID      string `json:"id"`
	Label   string `json:"label"`
	Text    string `json:"text,omitempty"`
	Cost    string `json:"cost,omitempty"`
	Warning string `json:"warning,omitempty"`
	Icon    string `json:"icon,omitempty"`
	// Number picks it on a keyboard.
	Number int `json:"number,omitempty"`
	// Hero is the id of the member in whose row it stands, and Section the heading that it stands under.
	Hero    string `json:"hero,omitempty"`
	Section string `json:"section,omitempty"`
	// Barred says why it cannot be taken.
	Barred string `json:"barred,omitempty"`
	// Opens is a value of Request.List, if the button shows that list and sends no line.
	Opens string `json:"opens,omitempty"`
	// Takes is set if words of the player's own must follow. Chosen is set if it is a setting that is in force.
	Takes  bool `json:"takes,omitempty"`
	Chosen bool `json:"chosen,omitempty"`
	// Minor is set if it is seldom wanted, so that its section can be folded away.
	Minor bool `json:"minor,omitempty"`
}

// A Listing answers Request.List.
type Listing struct {
	Of     string  `json:"of"`
	Groups []Group `json:"groups"`
}

// A Group is the options about one hero or one thing.
type Group struct {
	Title   string   `json:"title"`
	Note    string   `json:"note,omitempty"`
	Icon    string   `json:"icon,omitempty"`
	Options []Option `json:"options"`
}

// A PartyForm makes a party.
type PartyForm struct {
	Size    int      `json:"size"`
	Cap     int      `json:"cap"`
	Classes []Option `json:"classes"`
	Offered []string `json:"offered"`
}

// A SplitForm splits money.
type SplitForm struct {
	Pot     int      `json:"pot"`
	Heroes  []string `json:"heroes"`
	Amounts []int    `json:"amounts"`
}

// A DiceForm takes the face of a real die.
type DiceForm struct {
	Sides int `json:"sides"`
}

// Odds is the odds of the present question. Unless they are Final, a second worker can refine them.
type Odds struct {
	odds.Figures
	Sheet game.Sheet `json:"sheet"`
	Final bool       `json:"final,omitempty"`
}

// Save is what the page needs to know of a save.
type Save struct {
	Game    string   `json:"game"`
	Packs   []string `json:"packs"`
	Summary string   `json:"summary"`
	Result  string   `json:"result"`
	Seed    uint64   `json:"seed,string"`
	// MidTurn is set if other rules could change what the player has seen.
	MidTurn bool `json:"mid_turn"`
	Ironman bool `json:"ironman"`
	// Steps goes up by one with each line that can be undone, and down with each undo.
	Steps int `json:"steps"`
}

// A File is for the player to download.
type File struct {
	Name    string `json:"name"`
	Content string `json:"content"`
}

// Checked is a zip's pack, if it has no fault, and its faults as `norn check` prints them.
type Checked struct {
	Pack   *Pack  `json:"pack,omitempty"`
	Report string `json:"report"`
}
