package script

import (
	"regexp"
	"strconv"
	"strings"
)

// token matches the start of whatever holds text rather than code: a long string or comment, a short comment, or a
// whole quoted string. It also matches a space that is not ASCII.
var token = regexp.MustCompile(
	`(?:--)?\[=*\[|--[^\n]*|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*'|[\x{a0}\x{202f}\x{200b}\x{feff}]`)

// longBracket matches the opening of a long string, such as [==[.
var longBracket = regexp.MustCompile(`^\[=*\[$`)

// escape matches one in a quoted string.
var escape = regexp.MustCompile(`\\(\d{1,3}|(?s:.))`)

// scannable returns a script's source as gopher-lua's scanner can read it, line for line. That scanner fails on a
// short comment that begins --[=, and wraps an escape such as \300 round. Odd spaces, as pasted from a web page, are
// dropped from the code, and kept in its strings.
func scannable(source string) (string, *remark) {
	var code strings.Builder
	for {
		at := token.FindStringIndex(source)
		if at == nil {
			return code.String() + source, nil
		}
		code.WriteString(source[:at[0]])
		found := source[at[0]:at[1]]
		source = source[at[1]:]
		switch opening := strings.TrimPrefix(found, "--"); {
		case longBracket.MatchString(opening):
			closing := strings.ReplaceAll(opening, "[", "]")
			inside, after, closed := strings.Cut(source, closing)
			if !closed {
				return code.String() + found + source, nil // The parser will say so.
			}
			code.WriteString(found + inside + closing)
			source = after
		case opening != found: // It is a short comment.
		case found[0] == '"' || found[0] == '\'':
			for _, match := range escape.FindAllStringSubmatch(found, -1) {
				if n, err := strconv.Atoi(match[1]); err == nil && n > 255 {
					line := strings.Count(code.String(), "\n") + 1
					return "", &remark{
						line, match[0] + " is too large for an escape, which is one byte; type the letter itself",
					}
				}
			}
			code.WriteString(found)
		case found == "\u00a0" || found == "\u202f":
			code.WriteByte(' ')
		}
	}
}
