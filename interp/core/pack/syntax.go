package pack

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// explain names the cause and the cure of a line that is not TOML.
func explain(line, parserSays string) string {
	if message := explainText(line, parserSays); message != "" {
		return message
	}
	key, value, assigns := strings.Cut(line, "=")
	key = strings.TrimSpace(key)
	value = strings.TrimSpace(value)
	header := strings.HasPrefix(line, "[")
	_, badRange := dice.ParseRange(text.Dashes(key))
	switch {
	case parserSays == tooDeep, parserSays == tooMany:
		return parserSays
	case strings.Contains(parserSays, "already") && header && strings.Count(line, ".") != 1 &&
		!strings.HasPrefix(line, "[patch.") && !strings.HasSuffix(line, ".rows]"):
		return "this heading is written twice; a list of several needs double brackets on each: [" + line + "]"
	case strings.Contains(parserSays, "already") && header:
		return line + " is defined twice; give one another id, or change it with [patch." + line[1:]
	case strings.Contains(parserSays, "already"):
		return "this key is set twice (" + key + "); keep one of the lines"
	case strings.ContainsAny(line, "“”„") || strings.HasPrefix(value, "‘"):
		return `curly quotes, as word processors type them, are not TOML; use straight quotes: "`
	case header:
		return "this heading is not TOML (" + parserSays + "); write it like [kind.my-id], in plain letters"
	case !assigns:
		return "this line is not TOML (" + parserSays + "); write key = value, or start a comment with #"
	case !text.IsID(text.Fold(key)) || strings.HasPrefix(key, "{"):
	case badRange == nil && Key(key) != key:
		return "this roll needs quotes: write " + Quote(key) + " = " + value
	case slices.Contains([]string{"true", "yes", "false", "no"}, strings.ToLower(value)):
		return fmt.Sprintf("true and false are spelt in lower case, with no quotes: write %s = %t", key,
			strings.ContainsAny(value[:1], "TtYy"))
	case value == "":
		return key + " has no value; write one after the ="
	case !strings.ContainsAny(value, `"'[]{}`):
		value, _, _ = strings.Cut(value, " #")
		return "text and dice need quotes: write " + key + " = " + Quote(strings.TrimSpace(value))
	case strings.Count(value, `"`) == 1:
		return `a closing quote is missing; end the text with ", or put """ around text of several lines`
	}
	return "this is not TOML (" + parserSays + "); text and dice need quotes, and items need commas between them"
}

// explainText names a quote or a backslash inside text, with the cure, or returns "".
func explainText(line, parserSays string) string {
	key, value, _ := strings.Cut(line, "=")
	key = strings.TrimSpace(key)
	value = strings.TrimSpace(value)
	escapesLastQuote := strings.HasSuffix(value, `\"`) && strings.Count(value, `"`) == 2
	switch {
	case strings.Contains(parserSays, "already"), parserSays == tooDeep, parserSays == tooMany:
		return ""
	case strings.Contains(line, `\`) && (mentionsEscape(parserSays) || escapesLastQuote):
		return `a backslash inside text begins an escape; write it twice, as \\, or put the text in single quotes`
	case quoteInside(value, `"`):
		return `a quote inside the text ends it too soon; write that one as \", or put the whole text in ` +
			`single quotes` +
			requoted(key, value, `"`)
	case quoteInside(value, `'`):
		return "an apostrophe inside single quotes ends the text too soon; put the text in double quotes" +
			requoted(key, value, `'`)
	}
	return ""
}

// requoted shows how to write a key whose value is one text with quotes inside it. For any other value it returns "".
func requoted(key, value, quote string) string {
	if !strings.HasPrefix(value, quote) {
		return ""
	}
	inside := strings.ReplaceAll(value[1:strings.LastIndex(value, quote)], `\"`, `"`)
	return ": " + text.Clip(key+" = "+Quote(inside), 100)
}

func mentionsEscape(parserSays string) bool {
	return strings.Contains(parserSays, "escape") || strings.Contains(parserSays, "hexadecimal") ||
		strings.Contains(parserSays, `\`)
}

// quoteInside reports whether words run on after what TOML takes for the end of a text.
func quoteInside(value, quote string) bool {
	first := strings.IndexAny(value, `"'`)
	if first < 0 || value[first:first+1] != quote || strings.HasPrefix(value[first:], quote+quote+quote) {
		return false
	}
	parts := strings.Split(strings.ReplaceAll(value, `\"`, ""), quote)
	for i := 2; i < len(parts)-1; i += 2 {
		after := strings.TrimSpace(parts[i])
		if strings.HasPrefix(after, "#") {
			return false
		}
		if first == 0 || after != "" && !strings.ContainsAny(after[:1], ",]}.") && !strings.Contains(after, "=") {
			return first > 0 || strings.Trim(after, ",") != "" || len(parts)%2 == 0 || parts[i] == ""
		}
	}
	return false
}
