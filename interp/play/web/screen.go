package web

import (
	"context"
	"encoding/json"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/view"
	"norn/interp/play/host"
	"norn/interp/play/odds"
	"norn/interp/play/sheets"
)

// A screen is the host.Screen of the page.
type screen struct{ *Server }

// UsePhrases implements host.Screen.
func (s screen) UsePhrases(book *phrase.Book) { s.phrases = book }

// Event implements host.Screen.
func (s screen) Event(e session.Event) {
	event := &Event{
		Kind: e.Kind, Text: text.Plain(e.Text), Tone: e.Tone, Moment: text.Plain(e.Moment), Why: e.Why, Dice: e.Dice,
		Picture: game.Picture{Icon: e.Icon, Image: e.Image},
	}
	if g := s.sitting.Game(); g != nil && e.Kind != session.NoticeKind {
		event.At = g.Moment()
	}
	s.told = append(s.told, event.Text)
	s.sendImage(e.Image)
	s.send(Message{Event: event})
}

// Sheet implements host.Screen.
func (s screen) Sheet(sheet game.Sheet) {
	if sheet.Figures != nil {
		s.sendOdds(sheet, true)
		return
	}
	s.sendImage(sheet.Image)
	for _, block := range sheet.Blocks {
		s.sendImage(block.Image)
	}
	if sheet.Title != "" || sheet.Blocks != nil {
		s.send(Message{Event: &Event{Kind: "sheet", Data: &sheet}})
	}
}

// Progress implements host.Screen.
func (s screen) Progress(sheet game.Sheet) { s.sendOdds(sheet, false) }

func (s *Server) sendOdds(sheet game.Sheet, final bool) {
	weighed := &Odds{Sheet: sheet, Final: final}
	_ = json.Unmarshal(sheet.Figures, &weighed.Figures) // Package odds has just written them.
	s.send(Message{Odds: weighed})
}

// weigher returns the host's Odds. The worker that plays gives only the first figures, so that no answer is held up,
// and leaves the rest to a second worker.
func (s *Server) weigher(whole bool) host.Odds {
	return func(g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet, error) {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		if whole {
			return odds.WeighButtons(ctx, g, q, nil)
		}
		_, err := odds.WeighButtons(ctx, g, q, func(first game.Sheet) {
			progress(first)
			stop()
		})
		return game.Sheet{}, err
	}
}

// Error implements host.Screen.
func (s screen) Error(message string) { s.send(Message{Error: text.Plain(message)}) }

// State implements host.Screen.
func (s screen) State(state json.RawMessage) {
	s.send(Message{File: &File{"state.json", string(state)}})
}

// View implements host.Screen.
func (s screen) View(v view.View) { s.Sheet(sheets.Outside(s.phrases).View(v)) }

// End implements host.Screen.
func (s screen) End(result string) { s.send(Message{End: result}) }

// Width implements host.Screen. The page draws its own maps.
func (screen) Width() int { return 0 }

// Prompt implements host.Screen. A number picks an option, in the order listed.
func (s screen) Prompt(p host.Prompt) (rows []host.Row) {
	s.asked = p.Asked
	s.draw()
	s.send(Message{Question: s.question(p)})
	for _, o := range p.Options {
		rows = append(rows, host.Row{o})
	}
	return rows
}

// words returns the narrator of the game under way.
func (s *Server) words() sheets.Narrator {
	words := sheets.For(s.sitting.Game())
	words.Cards = true
	return words
}
