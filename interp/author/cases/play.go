package cases

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/play/sheets"
)

// otherDice is the key of the list of faces that is used for a purpose which has no list of its own.
const otherDice = "other"

// atEnd is where a case stops when its game or its party is over.
const atEnd = "end"

// maxQuestions stops a case whose defaults go round in a circle.
const maxQuestions = 100_000

var errStopped = errors.New("the case has stopped")

// A casePlayer is the player of one rule case. It types the case's lines, and supplies its dice.
type casePlayer struct {
	*Case
	game   *game.Game
	faults pack.Faults

	done             int
	answered, rolled map[string]int
	// next is the question or the purpose of the die at which the case stopped.
	next    string
	options []string
	log     []string
	told    []string
	// printed holds what scripts have printed, and calls the calls that led to a script's failure.
	printed  []string
	calls    string
	refusals []string
}

func (p *casePlayer) failf(key, format string, args ...any) {
	p.faults.Addf(p.node.At(key), format, args...)
}

func (p *casePlayer) play(content *game.Content, observe func(*pack.Head, string)) {
	if !p.setUp(content) {
		return
	}
	p.game.Observe = observe
	p.game.Typist = p.node.File.Pack
	var err error
	for g := engine.Of(p.game); err == nil && p.game.Result() == ""; {
		if err = p.game.Play(p.game.Turn); err == nil && g != nil && !p.GoOn && g.State.Fighters() == 0 &&
			!p.game.Rewinding() {
			break
		}
	}
	if err == nil {
		p.next = atEnd
	} else if !errors.Is(err, errStopped) {
		p.failf("do", "%v", err)
		p.calls = script.Trace(err)
		return
	}
	p.checkMask()
	if len(p.faults) == 0 {
		p.checkAllUsed()
		p.checkExpectations()
	}
}

// checkMask fails the case if the engine has brought something into play and not told its mask, which would silently
// switch that thing's rules off.
func (p *casePlayer) checkMask() {
	if g := engine.Of(p.game); g != nil && g.Traits.MaskIsStale() {
		p.failf("do", "something came into play with its rules switched off, which is a fault of Norn's own")
	}
}

func (p *casePlayer) stop(next string) {
	p.next = next
	p.game.Stop(errStopped)
}

// Word implements session.Listener.
func (p *casePlayer) Word(fact session.Fact) session.Event { return sheets.For(p.game).Event(fact) }

// Hear implements session.Listener.
func (p *casePlayer) Hear(e session.Event) {
	p.log = append(p.log, e.Text)
	if e.Kind == session.RefusedKind {
		p.refusals = append(p.refusals, e.Text)
	} else {
		p.told = append(p.told, e.Text)
	}
}

// Faces implements dice.FaceSource.
func (p *casePlayer) Faces(purpose *dice.Purpose, sides, _ int) []int {
	list := purpose.ID
	if _, own := p.Dice[list]; !own {
		list = otherDice
	}
	if p.rolled[list] == len(p.Dice[list]) {
		p.stop(purpose.ID)
	}
	face := p.Dice[list][p.rolled[list]]
	p.rolled[list]++
	if face < 1 || face > sides {
		p.failf("dice", "%s lists a %d where a d%d is rolled for %s", list, face, sides, purpose.ID)
		p.stop(purpose.ID)
	}
	return []int{face}
}

// Answer implements session.Player.
func (p *casePlayer) Answer(q *session.Question) session.Answer {
	p.checkMask()
	for {
		line, key := p.nextLine(q)
		p.log = append(p.log, q.ID+"> "+line)
		if n, isChange := strings.CutPrefix(line, "change "); isChange && q.ID != roll.ChangeQuestion {
			p.reopen(n, key)
		}
		choice, err := sheets.For(p.game).Match(q, line)
		if err == nil {
			return choice
		}
		p.refusals = append(p.refusals, err.Error())
		if p.Expect.Get("refused") == nil {
			p.failf(key, "%q was refused at %s: %v", line, q.ID, err)
			p.stop(q.ID)
		}
	}
}

// nextLine returns what the case types at a question, and the key that it is under.
func (p *casePlayer) nextLine(q *session.Question) (line, key string) {
	switch {
	case p.game.Questions() > maxQuestions:
		p.failf("do", "the case never stops; it keeps being asked %s", q.ID)
	case q.Free && p.done < len(p.Do):
		p.done++
		return p.Do[p.done-1], "do"
	case !q.Free && p.answered[q.ID] < len(p.Answers[q.ID]):
		p.answered[q.ID]++
		line = p.Answers[q.ID][p.answered[q.ID]-1]
		if line != stopLine {
			return line, "answers"
		}
	case !q.Free && q.Default.Given():
		return "", "answers"
	}
	p.options = offered(q)
	p.stop(q.ID)
	return "", ""
}

// stopLine is the answer that stops a case at that question.
const stopLine = "(stop)"

func (p *casePlayer) reopen(number, key string) {
	n, err := strconv.Atoi(number)
	if rolls := p.game.PastRolls(); err == nil && n >= 1 && n <= len(rolls) {
		p.game.Reopen(rolls[n-1])
	}
	p.failf(key, "there is no roll %s to change: %d can be", number, len(p.game.PastRolls()))
	p.stop(roll.ChangeQuestion)
}

func (p *casePlayer) checkAllUsed() {
	if left := p.Do[p.done:]; len(left) > 0 {
		p.failf("do", "stopped at %s with lines left unused: %q", p.next, left)
	}
	for _, id := range slices.Sorted(maps.Keys(p.Answers)) {
		if left := p.Answers[id][p.answered[id]:]; len(left) > 0 {
			p.failf("answers", "stopped at %s with answers to %s left unused: %q", p.next, id, left)
		}
	}
	for _, purpose := range slices.Sorted(maps.Keys(p.Dice)) {
		if left := p.Dice[purpose][p.rolled[purpose]:]; len(left) > 0 {
			p.failf("dice", "stopped at %s with %s dice left unused: %v", p.next, purpose, left)
		}
	}
	if len(p.refusals) > 0 && p.Expect.Get("refused") == nil {
		p.failf("do", "a line was refused: %s", p.refusals[0])
	}
}

// offered returns the lines that a case can expect among its options: those that are listed, and each whole purchase.
func offered(q *session.Question) (lines []string) {
	lines = text.Each(q.Options(), func(o session.Option) string { return o.Line() })
	for _, o := range q.AllOptions() {
		if o.Open() && o.About == facts.OfferBuy {
			lines = append(lines, o.Line())
		}
	}
	return lines
}
