package web_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/play/web"
)

var (
	keyboardWords = regexp.MustCompile(`.{0,40}(\b[Tt]ype (a|an|the|it|its|one|your|more|` + "`" +
		`)|\b[Pp]ress |\[Enter|Enter (takes|again)).{0,40}`)
	iconNames = regexp.MustCompile(`"icon":"([^"]*)"`)
)

// A thumb plays by the buttons alone. It follows advice, and now and then taps something else.
type thumb struct {
	*testing.T
	*rand.Rand
	open web.Open
	taps int
	end  string
}

func (h *thumb) next(answer []byte) (web.Request, bool) {
	if len(answer) == 0 && h.taps == 0 {
		return web.Request{Open: &h.open}, true
	}
	var q *web.Question
	for line := range bytes.Lines(answer) {
		var m web.Message
		if json.Unmarshal(line, &m) != nil || m.Game != nil || m.Save != nil {
			continue // The game's phrases have some for a keyboard, and the save is not shown.
		}
		if told := keyboardWords.Find(line); told != nil && !bytes.HasPrefix(line, []byte(`{"format"`)) {
			h.Errorf("the page speaks of a keyboard: %s", told)
		}
		for _, icon := range iconNames.FindAllSubmatch(line, -1) {
			if !slices.Contains(game.Icons(), string(icon[1])) {
				h.Errorf("the page has no picture %q", icon[1])
			}
		}
		if m.Question != nil {
			q = m.Question
		}
		h.end += m.End + m.Failed + m.Refused
	}
	h.taps++
	if q == nil || h.taps > 5000 || h.Failed() {
		return web.Request{}, false
	}
	return web.Request{Line: new(h.tap(q))}, true
}

func (h *thumb) tap(q *web.Question) string {
	for _, o := range q.Options {
		if o.Label == "" {
			h.Errorf("%s has a button with no label: %+v", q.ID, o)
		}
	}
	switch idle := h.open.Game == "raids" || h.open.Game == "warclan" || h.IntN(40) == 0; {
	case q.Number != nil:
		return strconv.Itoa(min(max(q.Number.Min, 3), q.Number.Max))
	case q.Name != nil:
		return "Name " + strconv.Itoa(h.taps)
	case len(q.Options) == 0:
		h.Errorf("%s has no button", q.ID)
	case idle && !q.Aside && q.Party == nil:
		if o := q.Options[h.IntN(len(q.Options))]; !o.Takes {
			return o.ID
		}
	case q.Advice != nil:
		return q.Advice.ID
	}
	if !slices.ContainsFunc(q.Options, func(o web.Option) bool { return o.ID == q.Default }) {
		h.Errorf("%s has no button for its default, %q", q.ID, q.Default)
	}
	return q.Default
}

func TestEachGameIsPlayedByTouchAlone(t *testing.T) {
	for _, open := range []web.Open{
		{Game: "4ar"}, {Game: "4at"}, {Game: "4ad"}, {Game: "4ar", Packs: []string{"barrow"}}, {Game: "raids"},
		{Game: "warclan"},
	} {
		t.Run(open.Game, func(t *testing.T) {
			t.Parallel()
			h := &thumb{T: t, Rand: rand.New(rand.NewPCG(1, 1)), open: open}
			endless := open.Game == "raids" || open.Game == "warclan"
			(&web.Server{Load: packs.LoadZipped, Next: func(answer []byte) (web.Request, bool) {
				request, more := h.next(answer)
				return request, more && (!endless || h.taps < 600)
			}}).Serve()
			if endless && h.taps < 600 || !endless && h.end != game.Won && h.end != game.Lost {
				t.Errorf("it stopped after %d taps, with %q", h.taps, h.end)
			}
		})
	}
}
