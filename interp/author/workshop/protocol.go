package workshop

import (
	"norn/interp/author/importer"
	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/play/pages"
	"norn/interp/play/web"
)

// These are the types of what the workshop asks, and is told. The page's protocol.ts is generated from them.

// A Task brings the pack up to date, and has one of the fields that follow Removed.
type Task struct {
	Changed map[string]PackFile `json:"changed,omitempty"`
	Removed []string            `json:"removed,omitempty"`

	Check bool `json:"check,omitempty"`
	// Listed goes with Check, if the workshop still has the last Report.Others that it was sent.
	Listed bool `json:"listed,omitempty"`
	// Show is the key of an entry, to be shown as a player reads it.
	Show    string    `json:"show,omitempty"`
	Chances *Rolls    `json:"chances,omitempty"`
	Weigh   *Weighing `json:"weigh,omitempty"`
	Import  *Paste    `json:"import,omitempty"`
	// Copy and Unzip ask for the files of a new draft.
	Copy  *Copy   `json:"copy,omitempty"`
	Unzip *Upload `json:"unzip,omitempty"`
	// Book and Offer ask for the pack as a book, and as a page has it.
	Book  bool `json:"book,omitempty"`
	Offer bool `json:"offer,omitempty"`
}

// An Outcome has an Error, or else the field that its task asks for.
type Outcome struct {
	Error    string           `json:"error,omitempty"`
	Report   *Report          `json:"report,omitempty"`
	Shown    *Shown           `json:"shown,omitempty"`
	Spread   *Spread          `json:"spread,omitempty"`
	Ranking  *Ranking         `json:"ranking,omitempty"`
	Imported *importer.Import `json:"imported,omitempty"`
	Opened   *Opened          `json:"opened,omitempty"`
	Book     string           `json:"book,omitempty"`
	Offer    *web.Offer       `json:"offer,omitempty"`
}

// A PackFile is one file of a pack. It has Text if it can be edited, and Bytes unless that text is all that it is.
type PackFile struct {
	Text  *string `json:"text,omitempty"`
	Bytes []byte  `json:"bytes,omitempty"`
}

// A Copy asks for a bundled pack under a new name.
type Copy struct {
	From string `json:"from"`
	Name string `json:"name"`
}

// An Upload is a file that the author has chosen.
type Upload struct {
	Name  string `json:"name"`
	Bytes []byte `json:"bytes"`
}

// Opened is the files of a zip or a copy. The pack is those under Folder, which is empty or ends in a slash.
type Opened struct {
	Files  map[string]PackFile `json:"files"`
	Folder string              `json:"folder"`
}

// A Report is what checking a pack has found.
type Report struct {
	Faults []Fault `json:"faults"`
	// Plays is set if none of them is more than a warning.
	Plays bool `json:"plays"`
	// Party lists the classes of the game's ready party, and Cap is its highest level.
	Party []string `json:"party,omitempty"`
	Cap   int      `json:"cap,omitempty"`
	// Region is the id of the game's first region, which a new one can be joined to.
	Region string `json:"region,omitempty"`
	// Others lists the entries of the packs that it extends. It is sent only when those packs change.
	Others []Listed `json:"others,omitempty"`
}

// A Fault is something wrong at a line. Its message has the cure.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Warning bool   `json:"warning,omitempty"`
}

// A Listed is an entry that a pack can name.
type Listed struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name"`
	// Text is given for ranks and reactions, whose names say little.
	Text string `json:"text,omitempty"`
	// Rolls lists the rolls of its rows, if it has any.
	Rolls []string `json:"rolls,omitempty"`
}

// Shown is an entry as a player reads it.
type Shown struct {
	Sheet game.Sheet `json:"sheet"`
	// Image is a data: URL.
	Image string `json:"image,omitempty"`
	// Maps has a dungeon's levels, or the regions. A tap on a part sends its key.
	Maps []pages.Map `json:"maps,omitempty"`
}

// Rolls is a table's dice, and the keys of its rows.
type Rolls struct {
	Dice string   `json:"dice"`
	Rows []string `json:"rows"`
}

// A Spread is how a table's rolls fall among its rows.
type Spread struct {
	// Chances has the chance of each row, and Gaps the rolls that no row has.
	Chances []float64 `json:"chances"`
	Gaps    []string  `json:"gaps"`
}

// A Weighing asks how dangerous a foe is to the ready party at some level. With Like, it asks for the change that would
// make it as dangerous as that other foe.
type Weighing struct {
	Foe   string `json:"foe"`
	Level int    `json:"level"`
	Like  string `json:"like,omitempty"`
}

// A Ranking is what a fight with a foe costs.
type Ranking struct {
	Won       float64 `json:"won"`
	LosesHero float64 `json:"loses_hero"`
	Wounds    float64 `json:"wounds"`
	// Rivals lists the game's own foes, from the mildest to the worst.
	Rivals []sim.Rival `json:"rivals,omitempty"`
	// Patch is the TOML of the change that Like asks for.
	Patch string `json:"patch,omitempty"`
}

// A Paste is a table to import.
type Paste struct {
	Upload
	// ID names a table that has no title, and Region has it made a region.
	ID     string `json:"id"`
	Region bool   `json:"region,omitempty"`
}
