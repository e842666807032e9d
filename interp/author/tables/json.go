package tables

import (
	"cmp"
	"encoding/json"
	"errors"
	"html"
	"io"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

var jsonStart = Compile(`^\s*(?:\[\s*)?\{\s*"`)

func isJSON(extension, source string) bool {
	return extension == ".json" || jsonStart().MatchString(source)
}

// A value is some JSON, and the line on which it starts.
type value struct {
	raw  string
	line int
}

// inside lists the values in an array or an object, in order and with their keys. At the top
// of a file, it lists those that follow one another, as in a compendium of Foundry's.
func (v value) inside(top bool) (keys []string, values []value, err error) {
	decoder := json.NewDecoder(strings.NewReader(v.raw))
	line := v.line
	counted := 0
	if !top {
		_, err = decoder.Token()
	}
	for err == nil && decoder.More() {
		var key json.Token
		var raw json.RawMessage
		if !top && v.raw[0] == '{' {
			key, _ = decoder.Token() // The value has been decoded once already.
		}
		if err = decoder.Decode(&raw); err == nil {
			end := int(decoder.InputOffset())
			line += strings.Count(v.raw[counted:end-len(raw)], "\n")
			counted = end - len(raw)
			name, _ := key.(string)
			keys = append(keys, strings.ToLower(name))
			values = append(values, value{v.raw[counted:end], line})
		}
	}
	return keys, values, err
}

// A result is a row as Foundry, Datasworn or Dataforged writes it.
type result struct {
	Range          []int
	Weight         int
	Min, Max       *int
	Floor, Ceiling *int
	Roll           *struct{ Min, Max *int }

	Name, Text, Text2, Text3, Description, Result, Summary string
}

func (r *result) rolls(after int) []dice.Range {
	if r.Roll != nil {
		r.Min, r.Max = r.Roll.Min, r.Roll.Max
	}
	switch low, high := cmp.Or(r.Min, r.Floor), cmp.Or(r.Max, r.Ceiling); {
	case len(r.Range) == 2 && r.Range[0] <= r.Range[1]:
		return []dice.Range{{Low: r.Range[0], High: r.Range[1]}}
	case low != nil && high != nil && *low <= *high:
		return []dice.Range{{Low: *low, High: *high}}
	case r.Weight > 0:
		return []dice.Range{{Low: after + 1, High: after + r.Weight}}
	}
	return nil
}

var (
	htmlTag = Compile(`(?i)</?(?:[abipsu]|br|hr|em|strong|span|div|h\d|[uo]l|li|su[bp]|img|table|t[rdh]|thead|tbody|` +
		`section|font|mark|small|blockquote)\b[^<>]*>|<!--|-->`)
	// These keep only their words: Foundry's links and rolls, and Markdown's links and emphasis.
	enriched = Compile(
		`@\w+\[[^\]]*\]\{([^}]*)\}|\[\[(?:/\w+ )?([^\]]*)\]\](?:\{([^}]*)\})?|\[[▶⏵]?([^\]]*)\]\([^)]*\)|__|\*\*`)
)

func wordsOf(marked string) string {
	if strings.ContainsAny(marked, "<[_*") {
		marked = enriched().ReplaceAllStringFunc(htmlTag().ReplaceAllString(marked, " "), func(link string) string {
			m := enriched().FindStringSubmatch(link)
			return cmp.Or(m[1], m[3], m[2], m[4])
		})
	}
	return strings.NewReplacer(" .", ".", " ,",
		",").Replace(Tidy(text.Plain(text.Dashes(quotes.Replace(html.UnescapeString(marked))))))
}

func (f *File) readJSON(source string) error {
	_, values, err := value{source, 1}.inside(true)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return Place{Line: 1 + strings.Count(source[:min(int(syntax.Offset), len(source))], "\n")}.Notef(
			"this JSON is damaged (%v); export it again", err)
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		return Place{Line: 1 + strings.Count(source, "\n")}.Notef("this JSON is cut short; export it again")
	}
	for _, v := range values {
		f.search(v, "", 0)
	}
	if f.Tables == nil {
		return unread("JSON of a kind",
			"it reads a roll table exported from Foundry, and Datasworn oracles; save any other table as CSV")
	}
	return nil
}

// search reads the tables that a value holds, at any depth. within is the name of the collection that they belong to.
func (f *File) search(v value, within string, depth int) {
	const deepest = 16
	if v.raw[0] != '{' && v.raw[0] != '[' || depth > deepest {
		return
	}
	keys, values, _ := v.inside(false)
	fields := map[string]string{}
	for i, key := range keys {
		var s string
		if values[i].raw[0] == '"' && json.Unmarshal([]byte(values[i].raw), &s) == nil {
			fields[key] = wordsOf(s)
		}
	}
	for i, key := range keys {
		if (key == "results" || key == "rows" || key == "table") && values[i].raw[0] == '[' {
			t := headed(cmp.Or(fields["canonical_name"], fields["name"], within), nil)
			t.About = cmp.Or(fields["description"], fields["summary"])
			t.Dice = cmp.Or(fields["formula"], fields["dice"], t.Dice)
			f.readResults(t, values[i], within)
		} else {
			f.search(values[i], cmp.Or(fields["name"], within), depth+1)
		}
	}
}

func (f *File) readResults(t *Table, list value, within string) {
	var left []Note
	_, values, _ := list.inside(false)
	for _, v := range values {
		var r result
		err := json.Unmarshal([]byte(v.raw), &r)
		row := Row{Place: Place{Line: v.line}, Rolls: r.rolls(t.top())}
		for _, marked := range []string{r.Name, r.Text, r.Result, r.Text2, r.Text3, r.Description, r.Summary} {
			if words := wordsOf(marked); row.Text == "" {
				row.Text = words
			} else if words != "" && words != row.Text {
				row.Cells = append(row.Cells, Cell{Key: Description, Text: words})
			}
		}
		if err != nil || row.Rolls == nil {
			left = append(left, row.Notef("this row has no roll that could be read, and was not imported: %s",
				Tidy(v.raw)))
		} else {
			t.Rows = append(t.Rows, row)
		}
	}
	if t.Rows == nil {
		return
	}
	for _, other := range f.Tables {
		if other.Title == t.Title && within != t.Title {
			t.Title = Tidy(within + " " + t.Title)
		}
	}
	f.Tables = append(f.Tables, t)
	f.Notes = append(f.Notes, left...)
}
