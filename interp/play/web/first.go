package web

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// A FirstScreen is how a new game begins. The page shows it while the engine starts.
type FirstScreen struct {
	Story    []Event   `json:"story"`
	Question *Question `json:"question,omitempty"`
}

// FirstScreenOf returns the first screen of a new game, or nil if that depends on the dice.
func FirstScreenOf(load Loader, open Open, zips map[string][]byte) *FirstScreen {
	var screens []*FirstScreen
	for seed := range uint64(2) {
		open.Seed = &seed
		screens = append(screens, firstScreen(load, Request{Open: &open, Zips: zips}))
	}
	if !reflect.DeepEqual(screens[0], screens[1]) {
		return nil
	}
	return screens[0]
}

// firstScreen returns nil if a die is thrown before the first question.
func firstScreen(load Loader, request Request) *FirstScreen {
	var answer []byte
	server := Server{Load: load, Next: func(last []byte) (Request, bool) {
		answer = bytes.Clone(last)
		return request, len(last) == 0
	}}
	server.Serve()
	screen := &FirstScreen{Story: []Event{}}
	for line := range bytes.Lines(answer) {
		var m Message
		switch err := json.Unmarshal(line, &m); {
		case err != nil, m.Event != nil && m.Event.Dice != nil:
			return nil
		case m.Event != nil:
			screen.Story = append(screen.Story, *m.Event)
		case m.Question != nil:
			screen.Question = m.Question
			return screen
		}
	}
	return nil
}
