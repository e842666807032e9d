package game

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"norn/interp/core/phrase"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// MaxName is the most characters that a typed name may have.
const MaxName = 40

// maxOptions is the most options that a script's question may have.
const maxOptions = 5000

// Question reads a question from a script's table. The table may have the keys that all questions share, and any that
// are listed in more.
func Question(v script.Value, more ...string) *session.Question {
	v.Only(append(more, "id", "text", "default", "notes", "grave", "caution")...)
	q := &session.Question{
		Mode:    session.ScriptQuestion,
		ID:      v.Get("id").Text(),
		Text:    v.Get("text").Text(),
		Grave:   v.Get("grave").Bool(),
		Notes:   v.Get("notes").Texts(),
		Caution: v.Get("caution").TextOr(""),
	}
	if !text.IsID(q.ID) {
		v.Failf("%q is not an id; use lower-case letters and hyphens", q.ID)
	} else if q.ID == session.DiceQuestion {
		v.Failf("the question %q is the one that asks for real dice; choose another id", q.ID)
	}
	return q
}

// Offer gives a question a fixed list of options. The default is the one with that
// move, or the first that is not barred. It reports false if all are barred.
func Offer(q *session.Question, options []session.Option, preferred session.Move) bool {
	q.Menu = func(m *session.Menu) {
		for _, option := range options {
			m.Add(option)
		}
	}
	for i := range slices.Backward(options) {
		if options[i].Open() && (q.Default.Move != preferred || !preferred.Given()) {
			q.Default = options[i]
		}
	}
	return q.Default.Given()
}

// Verb returns the move that is one word.
func Verb(word string) session.Move { return session.Move{Verb: word} }

const sharedKeys = "id: string, text: string, notes?: string[], grave?: boolean, caution?: string"

// optionKeys are the keys by which a script describes an option.
const optionKeys = "text?: string, label?: string, cost?: integer, warning?: string"

func (*Game) defineQuestions(c script.Class[*Game]) {
	c.Method("ask", "question: {"+sharedKeys+", options: (string|{id: string, barred?: string, "+optionKeys+
		"})[], default?: string|false, advice?: string, why?: string}",
		"string",
		"Asks the player to choose, and returns the option's id. The default is the first unless given, and should "+
			"spend nothing; with false there is none. Enter shows any `caution` once before it takes the default. An "+
			"option's `label` is the words for its button, and its `cost` the money that the script will take for it. "+
			"`advice` is the option that Norn advises, and `why` is the reason.",
		func(g *Game, call script.Call) any { return g.askOption(call.Arg(1)) })
	c.Method("confirm", "question: {"+sharedKeys+", default?: boolean, advice?: boolean, why?: string, yes?: {"+
		optionKeys+"}, no?: {"+optionKeys+"}}", "boolean",
		"Asks yes or no. The default is no unless given. `yes` and `no` describe the two options, as in `ask`.",
		func(g *Game, call script.Call) any { return g.confirm(call.Arg(1)) })
	c.Method("ask_number", "question: {"+sharedKeys+", min: integer, max: integer, default?: integer}", "integer",
		"Asks for a whole number. It has no default unless given.",
		func(g *Game, call script.Call) any { return g.askNumber(call.Arg(1)) })
	c.Method("ask_text", "question: {"+sharedKeys+", default: string, rest?: boolean, prose?: boolean}", "string",
		"Asks for a name of up to 40 characters. Typed after a command it takes one word or a quoted phrase, or "+
			"with `rest` all that is left. With `prose` it asks for up to 1,000 characters of the player's own words.",
		func(g *Game, call script.Call) any {
			v := call.Arg(1)
			q := Question(v, "rest", "prose")
			q.Prose = v.Get("prose").Bool()
			q.TakesRest = q.Prose || v.Get("rest").Bool()
			return g.AskName(q, v.Get("default").Text())
		})
}

func yesOrNo(yes bool) session.Move {
	if yes {
		return Verb("yes")
	}
	return Verb("no")
}

// describedOption reads the keys that describe an option, from a table that may be nil.
func describedOption(v script.Value, more ...string) session.Option {
	v.Only(append(more, "text", "label", "cost", "warning")...)
	return session.Option{
		Text:    v.Get("text").TextOr(""),
		Label:   v.Get("label").TextOr(""),
		Cost:    max(v.Get("cost").IntOr(0), 0),
		Warning: v.Get("warning").TextOr(""),
	}
}

func (g *Game) confirm(v script.Value) (confirmed bool) {
	q := Question(v, "advice", "why", "yes", "no")
	answer := func(yes bool, label string) session.Option {
		move := yesOrNo(yes)
		option := describedOption(v.Get(move.Verb))
		option.Move = move
		option.About = session.Phrased{Label: phrase.New(label)}
		option.Do = func() { confirmed = yes }
		return option
	}
	Offer(q, []session.Option{answer(false, "label_no"), answer(true, "label_yes")}, yesOrNo(v.Get("default").Bool()))
	if !v.Get("advice").Nil() {
		q.Advice = yesOrNo(v.Get("advice").Bool())
	}
	q.Why = v.Get("why").TextOr("")
	g.Ask(q)
	return confirmed
}

func (g *Game) askOption(v script.Value) (chosen string) {
	q := Question(v, "options", "advice", "why")
	var options []session.Option
	items := v.Get("options").Items()
	if len(items) > maxOptions {
		v.Failf("the question %q has too many options; the limit is %d", q.ID, maxOptions)
	}
	for _, item := range items {
		var option session.Option
		if item.IsTable() {
			option = describedOption(item, "id", "barred")
			option.Barred = session.Because(item.Get("barred").Printed())
			item = item.Get("id")
		}
		id := item.Text()
		option.Verb = text.Fold(id)
		option.Do = func() { chosen = id }
		if option.Verb == "" {
			v.Failf("%q cannot be an option; its id needs a letter or a digit", id)
		}
		options = append(options, option)
	}
	given := v.Get("default")
	if !Offer(q, options, Verb(text.Fold(given.Printed()))) {
		v.Failf("the question %q has no option that can be taken", q.ID)
	}
	if !given.Nil() && !given.Bool() {
		q.Default = session.Option{}
	}
	q.Advice = Verb(text.Fold(v.Get("advice").TextOr("")))
	q.Why = v.Get("why").TextOr("")
	g.Ask(q)
	return chosen
}

// A NumberWanted is what a question is about if it asks for a whole number.
type NumberWanted struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func (NumberWanted) Kind() string { return "number" }

func (g *Game) askNumber(v script.Value) (number int) {
	q := Question(v, "min", "max")
	lowest := v.Get("min").Int()
	highest := v.Get("max").Int()
	if lowest > highest {
		v.Failf("min is above max")
	}
	var span session.Fact = session.Phrased{Text: phrase.New("offer_number", phrase.With("lowest", lowest),
		phrase.With("highest", highest))}
	q.About = NumberWanted{lowest, highest}
	option := func(n int) session.Option {
		return session.Option{Move: Verb(strconv.Itoa(n)), About: span, Group: "NUMBER", Do: func() { number = n }}
	}
	q.Menu = func(m *session.Menu) {
		m.Add(option(lowest))
		if highest > lowest {
			m.Add(option(highest))
		}
		if highest > lowest+1 {
			m.Add(option((lowest + highest) / 2))
		}
		m.Add(session.Option{Hidden: true, Tail: "NUMBER", Parse: func(typed string) (func(), error) {
			n, err := strconv.Atoi(typed)
			if err != nil || n < lowest || n > highest {
				return nil, phrase.New("bad_number", phrase.Typed(typed), phrase.With("lowest", lowest),
					phrase.With("highest", highest))
			}
			return func() { number = n }, nil
		}})
	}
	if given := v.Get("default"); !given.Nil() {
		q.Default = option(min(max(given.Int(), lowest), highest))
	}
	g.Ask(q)
	return number
}

// AcceptOption takes the name that a question suggests.
const AcceptOption = "accept"

// AskName asks for a name, or for prose if the question says so, with a suggestion as the default.
func (g *Game) AskName(q *session.Question, name string) string {
	tail, check := "NAME", CheckName
	if q.Prose {
		tail, check = "TEXT", checkProse
	}
	q.Default = session.Option{Move: Verb(AcceptOption), Text: name, Label: name, Do: func() {}}
	q.Menu = func(m *session.Menu) {
		m.Add(session.Option{Hidden: true, Tail: tail, Parse: func(typed string) (func(), error) {
			return func() { name = typed }, check(typed)
		}})
	}
	g.Ask(q)
	return name
}

// maxProse is the most characters that a player can tell in one answer.
const maxProse = 1000

func checkProse(told string) error {
	if utf8.RuneCountInString(told) > maxProse {
		return phrase.New("prose_too_long", phrase.With("limit", maxProse))
	}
	return nil
}

// CheckName says why a typed name will not do.
func CheckName(name string) error {
	if utf8.RuneCountInString(name) > MaxName {
		return phrase.New("name_too_long", phrase.With("limit", MaxName))
	}
	if text.Fold(name) == "" {
		return phrase.New("name_untypable")
	}
	return nil
}
