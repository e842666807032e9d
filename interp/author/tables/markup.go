package tables

import (
	"cmp"
	"html"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"norn/interp/core/text"
)

// This file turns the markup of other programs into the words that their players would see.

const (
	// bracketed is text that may hold a further pair of square brackets, as in "2d6[fire]".
	bracketed = `((?:[^\[\]\n]|\[[^\[\]\n]*\])*)`
	label     = `(?:\{([^{}\n]*)\})?`
)

var (
	// foundryLink matches @UUID[…]{label}, &Reference[…] and their like.
	foundryLink = Compile(`(?:@|&(?:amp;)?)([A-Z]\w+|[a-z]+)\[` + bracketed + `\]` + label)
	// foundryRoll matches [[/r 2d4]]{label}, and [[2d4]].
	foundryRoll = Compile(`\[\[(?:/(\w+) *|(\(?\d*d\d))` + bracketed + `\]\]` + label)
	// fiveToolsTag matches the innermost of 5etools' tags, such as {@dice 1d6|label}.
	fiveToolsTag = Compile(`\{@(\w+) ?([^{}\n]*)\}`)
	// rollFlavour matches what Foundry allows beside a formula, as in "2d4[eels] # how many".
	rollFlavour = Compile(`\[[^\]]*\]|#.*`)
	// documentID matches the random ids that Foundry gives to its documents.
	documentID = Compile(`^[a-zA-Z0-9]{16}$|\d|^[a-z]`)
	htmlTag    = Compile(`<!--.*?-->|</?([a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>]*)?/?>`)
	// markdownInline matches a link, and the marks of emphasis.
	markdownInline = Compile(`\[[▶⏵]?([^\[\]]*)\]\(([^()\s]*)\)|\b__|__\b|\*\*`)
)

// withoutMarkup replaces Foundry's and 5etools' markup with words.
func withoutMarkup(s string) string {
	if !strings.ContainsAny(s, "[{") {
		return s
	}
	s = replaceEach(foundryRoll, s, func(m []string) string { return cmp.Or(m[4], commandWords(m[1], m[2]+m[3])) })
	s = replaceEach(foundryLink, s, func(m []string) string { return documentWords(m[1], m[2], m[3]) })
	const deepestTag = 4
	for range deepestTag {
		s = replaceEach(fiveToolsTag, s, func(m []string) string { return tagWords(m[1], strings.Split(m[2], "|")) })
	}
	return s
}

func replaceEach(pattern Pattern, s string, with func(groups []string) string) string {
	return pattern().ReplaceAllStringFunc(s, func(match string) string {
		return with(pattern().FindStringSubmatch(match))
	})
}

// commandWords words a command such as "/save ability=dex dc=12" as "dex save, DC 12". A roll is just its dice.
func commandWords(command, arguments string) string {
	arguments = rollFlavour().ReplaceAllString(strings.ReplaceAll(arguments, "|", " "), "")
	var words []string
	difficulty := ""
	for argument := range strings.FieldsSeq(arguments) {
		key, value, _ := strings.Cut(strings.Replace(argument, ":", "=", 1), "=")
		switch {
		case key == "dc":
			difficulty = ", DC " + value
		case value == "":
			words = append(words, key)
		case slices.Contains(strings.Fields("ability skill tool type formula condition"), key):
			words = append(words, value)
		}
	}
	switch command = strings.ToLower(command); command {
	case "save", "check":
		words = append(words, command)
	case "skill", "tool":
		words = append(words, "check")
	}
	return strings.Join(words, " ") + difficulty
}

// documentWords words one of Foundry's links. One with no label and no name of its own is marked as unlabelled.
func documentWords(kind, inside, label string) string {
	path := strings.Split(strings.Split(inside, "#")[0], ".")
	name := path[len(path)-1]
	link := Link{Target: name, ToTable: kind == "RollTable" || slices.Contains(path, "RollTable")}
	switch strings.ToLower(kind) {
	case "reference":
		return cmp.Or(label, commandWords("", inside))
	case "check", "damage", "template":
		return cmp.Or(label, commandWords(kind, inside))
	case "uuid", "compendium", "embed", "rolltable", "item", "actor", "journalentry", "scene", "macro":
	default:
		return cmp.Or(label, inside)
	}
	link.Unlabelled = label == "" && documentID().MatchString(name)
	if link.Unlabelled {
		name = "(a link)"
	}
	return cmp.Or(label, name) + link.mark()
}

// tagWords words one of 5etools' tags, from the parts between its bars.
func tagWords(tag string, parts []string) string {
	parts = append(parts, "", "")
	switch tag {
	case "dc":
		return "DC " + parts[0]
	case "hit", "d20":
		return strings.NewReplacer("++", "+", "+-", "-").Replace("+" + parts[0])
	case "chance":
		return cmp.Or(parts[1], parts[0]+" percent")
	case "dice", "damage":
		return cmp.Or(parts[1], parts[0])
	case "table":
		return cmp.Or(parts[2], parts[0]) + Link{Target: parts[0], ToTable: true}.mark()
	case "filter", "link", "book", "adventure", "5etools", "footnote", "color", "quickref":
		return parts[0]
	}
	return cmp.Or(parts[2], parts[0])
}

// fromHTML returns the words of text that may have HTML's tags and entities in it.
func fromHTML(s string) string {
	if !strings.ContainsAny(s, "<&") {
		return s
	}
	return html.UnescapeString(withoutHTML(s))
}

// withoutHTML drops the tags that HTML has. Other words in angle brackets stay.
func withoutHTML(s string) string {
	return replaceEach(htmlTag, s, func(m []string) string {
		switch tag := atom.Lookup([]byte(strings.ToLower(m[1]))); {
		case m[1] != "" && (tag == 0 || tag == atom.Name):
			return m[0]
		case slices.Contains([]atom.Atom{atom.B, atom.I, atom.U, atom.Em, atom.Strong, atom.Span, atom.A}, tag):
			return ""
		}
		return " "
	})
}

// linkTo returns the mark of a Markdown link's destination. One that leads to the web has none.
func linkTo(destination string) string {
	if strings.Contains(destination, "://") {
		return ""
	}
	if unescaped, err := url.PathUnescape(destination); err == nil {
		destination = unescaped
	}
	target := strings.TrimPrefix(destination[strings.LastIndex(destination, "#")+1:], "^")
	return Link{Target: target, ToTable: strings.Contains(strings.ToLower(destination), "oracle")}.mark()
}

// wordsOf returns the words of a string of JSON or YAML, which may have HTML and Markdown in it too.
func wordsOf(marked string) string {
	words := clean(fromHTML(marked))
	words = replaceEach(markdownInline, words, func(m []string) string {
		if m[2] == "" {
			return m[1]
		}
		return m[1] + linkTo(m[2])
	})
	return spaceBeforeStop.Replace(Tidy(text.Plain(text.Dashes(words))))
}

var spaceBeforeStop = strings.NewReplacer(" .", ".", " ,", ",")
