// Package web plays with the page. It takes the page's requests, and answers each with one batch of JSON lines: those
// of package jsonl, and more with all that the page draws. It has no browser in it, so it is tested like any other
// package.
package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/play/pages"
	"norn/interp/play/saga"
	"norn/saves"
)

// A Request has one of Line, Open, Check and Saga.
type Request struct {
	// Line is an answer or a command, as it would be typed.
	Line *string `json:"line"`
	Open *Open   `json:"open"`
	// Check is a zip, to be checked as a pack.
	Check []byte `json:"check"`
	// Saga asks for the chronicle: as a file with this extension, or with "sheet" to read.
	Saga string `json:"saga"`
	// Zips holds the homebrew that Open and Check may draw on, by id.
	Zips map[string][]byte `json:"zips"`
}

// A Server plays one game at a time.
type Server struct {
	// Next returns the page's next request, after giving it the answer to the last. It reports
	// false once the page has gone.
	Next func(answer []byte) (Request, bool)
	// Load loads the packs with some ids, from among some zips and those that are bundled, and then any further zip.
	Load func(ids []string, zips map[string][]byte, further []byte) (*game.Content, pack.Faults, error)
	// Odds is used only in a game that was opened for it.
	Odds host.Odds

	out     bytes.Buffer
	sitting *host.Sitting
	// opening is the game to open next, once the present sitting has ended.
	opening *opening
	loaded  loaded
	// namesSent is how much the party had met when the page was last sent the names.
	namesSent int
	// saved is the game as it has last changed, until the page has been sent it.
	saved []byte
	about aboutSave
}

// Serve answers requests until the page has gone.
func (s *Server) Serve() {
	for {
		if s.opening == nil {
			if _, err := s.ReadLine("", nil); err == nil {
				s.fail(errors.New("no game is under way; begin one from the menu"))
				continue
			} else if s.opening == nil {
				return
			}
		}
		o := s.opening
		s.opening = nil
		s.sitting = nil
		s.saved = nil
		err := s.play(o)
		_, declined := errors.AsType[host.Declined](err)
		switch {
		case s.opening != nil: // It was ended, and its last words are for nobody.
			s.out.Reset()
		case declined:
			s.out.Reset()
			s.sendText("declined", "The game is left as it was saved.")
		case err != nil:
			s.sendText("failed", strings.TrimPrefix(err.Error(), placeOfSave+":1: "))
		default:
			s.draw()
		}
	}
}

// ReadLine implements host.Input. It answers the requests that are not lines, such as a check of a pack, until a line
// comes.
func (s *Server) ReadLine(string, func(string) []string) (string, error) {
	for s.opening == nil {
		if s.saved != nil {
			s.sendSave()
		}
		request, more := s.Next(s.out.Bytes())
		s.out.Reset()
		switch {
		case !more:
			s.Next = func([]byte) (Request, bool) { return Request{}, false }
			return "", io.EOF
		case request.Open != nil:
			s.open(request)
		case request.Line != nil:
			return *request.Line, nil
		case request.Saga != "":
			s.saga(request.Saga)
		default:
			s.check(request)
		}
	}
	return "", io.EOF
}

// open has another game take the place of the one under way. If it cannot be opened, that one goes on.
func (s *Server) open(request Request) {
	o, err := s.prepare(request)
	if err != nil {
		s.sendText("refused", err.Error())
		return
	}
	s.opening = o
}

func (s *Server) sendText(kind, words string) {
	s.send(kind, struct {
		Text string `json:"text"`
	}{text.Capital(text.Plain(words))})
}

// send writes a struct as a line of some type.
func (s *Server) send(kind string, value any) {
	written, _ := json.Marshal(value) // It holds only plain data.
	fmt.Fprintf(&s.out, `{"type":%q,%s`+"\n", kind, written[1:])
}

func (s *Server) fail(err error) { jsonl.New(&s.out).Error(err.Error()) }

func (s *Server) saga(form string) {
	if s.sitting == nil || s.sitting.Game() == nil {
		s.fail(errors.New("no game is open"))
	} else if form == "sheet" {
		jsonl.New(&s.out).Sheet(saga.Chronicle(s.sitting.Game()))
	} else if document, err := pages.Chronicle(s.sitting.Game(), form); err != nil {
		s.fail(err)
	} else {
		_, _ = store{s}.Export("saga"+form, document, false) // It cannot fail.
	}
}

// A Pack is what the page is told of a pack.
type Pack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Game is the id of the game that the pack is, or extends.
	Game    string   `json:"game"`
	Colours []string `json:"colours"`
}

// Describe describes a pack of some content.
func Describe(c *game.Content, p *pack.Pack) Pack {
	described := Pack{p.ID, p.Name, p.Text, c.Game().ID, []string{}}
	for _, base := range c.Packs {
		if p.Sees(base) && base.Colours != nil {
			described.Colours = base.Colours
		}
	}
	return described
}

func (s *Server) check(request Request) {
	var checked struct {
		Pack *Pack `json:"pack,omitempty"`
		// Report is the faults, as `norn check` prints them.
		Report string `json:"report"`
	}
	c, faults, err := s.Load(nil, request.Zips, request.Check)
	checked.Report = faults.Report()
	if err != nil {
		checked.Report = err.Error()
	} else if c != nil {
		checked.Pack = new(Describe(c, c.Chosen[0]))
	}
	s.send("checked", checked)
}

// A store hands a sitting's files to the page.
type store struct{ *Server }

// placeOfSave stands in errors for the path that a save would have on disk.
const placeOfSave = "the save"

// Place implements host.Store.
func (store) Place() string { return placeOfSave }

// Write implements host.Store.
func (s store) Write(save *saves.Save) (err error) {
	s.saved, err = saves.Encode(save)
	s.about = aboutSave{
		Game: save.Game.ID, Packs: idsOf(save.Packs), Summary: save.Summary, Result: save.Result,
		Seed: save.Seed, MidTurn: save.Seen != nil, Ironman: save.Ironman, Steps: s.sitting.Game().Steps(),
	}
	return err
}

// Move implements host.Store.
func (s store) Move(typed string, _ bool, save *saves.Save) (string, error) {
	if typed != "" {
		return "", errors.New("saves have no names here; the menu can give you this one as a file")
	}
	return "", s.Write(save)
}

// Export implements host.Store.
func (s store) Export(name, content string, _ bool) (string, error) {
	s.send("file", struct {
		Name    string `json:"name"`
		Content string `json:"content"`
	}{name, content})
	return name, nil
}

type aboutSave struct {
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

// sendSave follows a line with the save itself, which is one line of JSON too.
func (s *Server) sendSave() {
	s.send("save", s.about)
	s.out.Write(s.saved)
	s.saved = nil
}
