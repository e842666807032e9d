package pack

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// explain names the cause and the cure of a line that is not TOML. It also
// reports whether the trouble ends with that line.
func explain(line, parserSays string) (message string, local bool) {
	key, value, assigns := strings.Cut(line, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	header := strings.HasPrefix(line, "[")
	_, badRange := dice.ParseRange(key)
	switch {
	case parserSays == tooDeep, parserSays == tooMany:
		return parserSays, false
	case strings.Contains(parserSays, "already") && header && strings.Count(line, ".") != 1 && !strings.HasPrefix(line, "[patch.") && !strings.HasSuffix(line, ".rows]"):
		return "this heading is written twice; a list of several needs double brackets on each: [" + line + "]", false
	case strings.Contains(parserSays, "already") && header:
		return line + " is defined twice; give one another id, or change it with [patch." + line[1:], false
	case strings.Contains(parserSays, "already"):
		return "this key is set twice (" + key + "); keep one of the lines", true
	case strings.ContainsAny(line, "“”„") || strings.HasPrefix(value, "‘"):
		return `curly quotes, as word processors type them, are not TOML; use straight quotes: "`, !header
	case header:
		return "this heading is not TOML (" + parserSays + "); write it like [kind.my-id], in plain letters", false
	case !assigns:
		return "this line is not TOML (" + parserSays + "); write key = value, or start a comment with #", !strings.ContainsAny(line, `[]{}"`)
	case !text.IsID(text.Fold(key)) || strings.HasPrefix(key, "{"):
	case badRange == nil && Key(key) != key:
		return "this roll needs quotes: write " + Quote(key) + " = " + value, true
	case slices.Contains([]string{"true", "yes", "false", "no"}, strings.ToLower(value)):
		return fmt.Sprintf("true and false are spelt in lower case, with no quotes: write %s = %t", key, strings.ContainsAny(value[:1], "TtYy")), true
	case value == "":
		return key + " has no value; write one after the =", true
	case !strings.ContainsAny(value, `"'[]{}`):
		value, _, _ = strings.Cut(value, " #")
		return "text and dice need quotes: write " + key + " = " + Quote(strings.TrimSpace(value)), true
	case strings.Count(value, `"`) == 1:
		return `a closing quote is missing; end the text with ", or put """ around text of several lines`, true
	}
	return "this is not TOML (" + parserSays + "); text and dice need quotes, and items need commas between them", false
}

// explainText names a quote or a backslash inside text, with the cure, or returns "". It also
// returns the line as it should be, if that is plain.
func explainText(line, parserSays string) (message, mended string) {
	key, value, _ := strings.Cut(line, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if strings.Contains(line, `\`) && !strings.Contains(parserSays, "already") && (mentionsEscape(parserSays) || strings.HasSuffix(value, `\"`) && strings.Count(value, `"`) == 2) {
		mended = strings.ReplaceAll(strings.ReplaceAll(line, `\\`, `\`), `\`, `\\`)
		if mended == line {
			mended = ""
		}
		return "a backslash inside text begins an escape; write it twice, as \\\\, or put the text in single quotes", mended
	}
	for _, quote := range []string{`"`, `'`} {
		if !quoteInside(value, quote) {
			continue
		}
		message = `a quote inside the text ends it too soon; write that one as \", or put the whole text in single quotes`
		if quote == `'` {
			message = "an apostrophe inside single quotes ends the text too soon; put the text in double quotes"
		}
		if end := strings.LastIndex(value, quote); value[:1] == quote {
			mended = key + " = " + Quote(strings.ReplaceAll(value[1:end], `\"`, `"`))
			message += ": " + text.Clip(mended, 100)
		}
		return message, mended
	}
	return "", ""
}

func mentionsEscape(parserSays string) bool {
	return strings.Contains(parserSays, "escape") || strings.Contains(parserSays, "hexadecimal") || strings.Contains(parserSays, `\`)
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

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")

// mend returns a line as its author most likely meant it, or "".
func mend(line string) string {
	line = strings.TrimSpace(line)
	key, value, assigns := strings.Cut(line, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	_, badRange := dice.ParseRange(key)
	switch {
	case straightQuotes.Replace(line) != line:
		return straightQuotes.Replace(line)
	case strings.HasPrefix(line, "["):
		return line + strings.Repeat("]", max(strings.Count(line, "[")-strings.Count(line, "]"), 0))
	case !assigns || value == "":
	case badRange == nil && Key(key) != key:
		return Quote(key) + " = " + value
	case slices.Contains([]string{"true", "yes", "false", "no"}, strings.ToLower(value)):
		return fmt.Sprintf("%s = %t", key, strings.ContainsAny(value[:1], "TtYy"))
	case !strings.ContainsAny(value, `"'[]{}`):
		value, _, _ = strings.Cut(value, " #")
		return key + " = " + Quote(strings.TrimSpace(value))
	}
	return ""
}
