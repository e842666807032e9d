// Package web plays with the page. It takes the page's requests, and answers each with one batch of JSON lines.
// It has no browser in it, so it is tested like any other package.
package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/pages"
	"norn/interp/play/saga"
	"norn/saves"
)

// A Loader loads the packs with some ids, from among some zips and those that are bundled, and then any further zip.
type Loader func(ids []string, zips map[string][]byte, further []byte) (*game.Content, pack.Faults, error)

// A Server plays one game at a time.
type Server struct {
	// Next returns the page's next request, after giving it the answer to the last. It reports
	// false once the page has gone.
	Next func(answer []byte) (Request, bool)
	Load Loader

	out     bytes.Buffer
	sitting *host.Sitting
	// opening is the game to open next, once the present sitting has ended.
	opening *opening
	loaded  loaded
	phrases *phrase.Book
	// asked is the question that the page was last sent.
	asked *session.Question
	// told holds the text of the events since then, which the next question need not repeat.
	told []string
	sent sent
	// saved is the game as it has last changed, until the page has been sent it.
	saved []byte
	about Save
}

// Serve answers requests until the page has gone.
func (s *Server) Serve() {
	for {
		if s.opening == nil {
			if _, err := s.ReadLine("", nil); err == nil {
				s.fail(phrase.New("no_game"))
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
			s.send(Message{Declined: s.phrases.Say("save_left")})
		case err != nil:
			s.send(Message{Failed: s.sentence(strings.TrimPrefix(s.phrases.Explain(err), placeOfSave+":1: "))})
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
		case request.List != "":
			s.list(request.List)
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
		s.send(Message{Refused: s.sentence(s.phrases.Explain(err))})
		return
	}
	s.opening = o
}

// send writes a message on a line.
func (s *Server) send(m Message) {
	_ = json.NewEncoder(&s.out).Encode(m) // It holds only plain data.
}

func (s *Server) sentence(clause string) string { return text.Plain(s.phrases.Sentence(clause)) }

func (s *Server) fail(err error) { s.send(Message{Error: s.sentence(s.phrases.Explain(err))}) }

func (s *Server) saga(form string) {
	if s.sitting == nil || s.sitting.Game() == nil {
		s.fail(phrase.New("no_game"))
	} else if form == "sheet" {
		screen{s}.Sheet(saga.Chronicle(s.sitting.Game()))
	} else if document, err := pages.Chronicle(s.sitting.Game(), form); err != nil {
		s.fail(err)
	} else {
		_, _ = store{s}.Export(text.Fold(s.sitting.Game().Content.Opening.Title)+form, document,
			false) // It cannot fail.
	}
}

func (s *Server) check(request Request) {
	var checked Checked
	c, faults, err := s.Load(nil, request.Zips, request.Check)
	checked.Report = faults.Report()
	if err != nil {
		checked.Report = err.Error()
	} else if c != nil {
		checked.Pack = new(Describe(c, c.Chosen[0]))
	}
	s.send(Message{Checked: &checked})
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
	s.about = Save{
		Game: save.Game.ID, Packs: idsOf(save.Packs), Summary: save.Summary, Result: save.Result,
		Seed: save.Seed, MidTurn: save.Seen != nil, Ironman: save.Ironman, Steps: s.sitting.Game().Steps(),
	}
	return err
}

// Move implements host.Store.
func (s store) Move(typed string, _ bool, save *saves.Save) (string, error) {
	if typed != "" {
		return "", phrase.New("save_has_no_name")
	}
	return "", s.Write(save)
}

// Export implements host.Store.
func (s store) Export(name, content string, _ bool) (string, error) {
	s.send(Message{File: &File{name, content}})
	return name, nil
}

// sendSave follows a line with the save itself, which is one line of JSON too.
func (s *Server) sendSave() {
	s.send(Message{Save: &s.about})
	s.out.Write(s.saved)
	s.saved = nil
}
