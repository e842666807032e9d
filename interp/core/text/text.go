// Package text handles what people type and save: encodings, accents, near
// misses and control characters. It knows nothing of games.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the id form of a name: lower case, without accents or
// apostrophes, and with one hyphen between words.
func Fold(name string) string {
	if IsID(name) {
		return name
	}
	var id strings.Builder
	gap := false
	for _, r := range norm.NFD.String(strings.ToLower(name)) {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
		case unicode.IsLetter(r), unicode.IsDigit(r):
			if gap && id.Len() > 0 {
				id.WriteByte('-')
			}
			gap = false
			id.WriteString(ascii(r))
		default:
			gap = true
		}
	}
	return id.String()
}

// ascii spells out the letters that Unicode does not decompose.
func ascii(r rune) string {
	switch r {
	case 'ø':
		return "o"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ð', 'đ':
		return "d"
	case 'þ':
		return "th"
	case 'ß':
		return "ss"
	case 'ł':
		return "l"
	}
	return string(r)
}

// IsID reports whether s is lower-case ASCII words joined by single hyphens.
func IsID(s string) bool {
	previous := byte('-')
	for _, c := range []byte(s) {
		word := 'a' <= c && c <= 'z' || '0' <= c && c <= '9'
		if !word && (c != '-' || previous == '-') {
			return false
		}
		previous = c
	}
	return previous != '-'
}

// Title turns an id into a name: "bog-lurkers" becomes "Bog lurkers".
func Title(id string) string { return Capital(strings.ReplaceAll(id, "-", " ")) }

// Capital puts the first letter of s in upper case.
func Capital(s string) string {
	for _, r := range s {
		return string(unicode.ToUpper(r)) + strings.TrimPrefix(s, string(r))
	}
	return s
}

// Plain drops whatever could steer a terminal: control characters other than
// line breaks, direction overrides and invalid UTF-8. Tabs become spaces.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case steers(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, "?"))
}

// Clip shortens s to at most limit characters, ending on an ellipsis if it cut.
func Clip(s string, limit int) string {
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return s
}

// Or lists alternatives: "a, b or c".
func Or(items []string) string { return list(items, " or ") }

// And lists items: "a, b and c".
func And(items []string) string { return list(items, " and ") }

func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Count writes a number with its regular noun: "1 wound", "2 wounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Each maps items to strings.
func Each[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

// Nearest returns the known word that typed most likely means, or "".
func Nearest(typed string, known []string) string {
	word := []rune(Fold(Clip(typed, 64)))
	best := ""
	least := min(max((len(word)+1)/3, 1), len(word)-1, 3) + 1
	for _, candidate := range known {
		if d := distance(word, []rune(Fold(candidate)), least); d < least {
			best, least = candidate, d
		}
	}
	if best == "" && len(word) > 2 {
		holds := func(k string) bool { return strings.Contains(Fold(k), string(word)) }
		if i := slices.IndexFunc(known, holds); i >= 0 {
			return known[i]
		}
	}
	return best
}

// Hint ends an error message with the nearest known word, or else with all of
// them if they are few.
func Hint(typed string, known []string) string {
	if near := Nearest(typed, known); near != "" {
		return "; did you mean " + strconv.Quote(near) + "?"
	}
	if len(known) > 0 && len(known) <= 32 {
		return "; use " + Or(known)
	}
	return ""
}

// distance counts the insertions, deletions, changes and swaps that turn a into
// b. It may stop counting at limit.
func distance(a, b []rune, limit int) int {
	if len(a)-len(b) >= limit || len(b)-len(a) >= limit {
		return limit
	}
	older := make([]int, len(b)+1)
	old := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := old[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Percent writes a probability.
func Percent(p float64) string { return strconv.FormatFloat(100*p, 'f', 1, 64) + "%" }

// Escaped writes as \uXXXX whatever in a JSON or TOML string could still steer a terminal.
func Escaped(quoted string) string {
	if !strings.ContainsFunc(quoted, steers) {
		return quoted
	}
	var escaped strings.Builder
	for _, r := range quoted {
		if steers(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func steers(r rune) bool {
	return r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}
