package web

import (
	"norn/interp/core/game"
	"norn/interp/play/host"
)

// An Offer is what a published page has to play.
type Offer struct {
	Title string `json:"title"`
	// Packs lists the games and the homebrew that can be chosen, and Zips holds those that are not bundled.
	Packs []Pack            `json:"packs"`
	Zips  map[string][]byte `json:"zips"`
	// Words has the phrases that the page shows until a game is open.
	Words Words `json:"words"`
	// Start is the game that it begins with.
	Start Open `json:"start"`
	// FirstScreen is how that game begins, unless it depends on the dice.
	FirstScreen *FirstScreen `json:"first_screen,omitempty"`
	// Reserved lists the ids that no added pack can take.
	Reserved []string `json:"reserved"`
}

// OfferOf returns the offer of one game with its homebrew. The caller adds the zips, and whatever depends on them.
func OfferOf(c *game.Content) Offer {
	offer := Offer{
		Title: c.Packs[len(c.Packs)-1].Name,
		Words: WordsOf(c.Phrases),
		Packs: []Pack{Describe(c, c.Game())},
		Start: Open{Game: c.Game().ID},
	}
	for _, p := range host.Homebrew(c) {
		offer.Packs = append(offer.Packs, Describe(c, p))
		offer.Start.Packs = append(offer.Start.Packs, p.ID)
	}
	return offer
}
