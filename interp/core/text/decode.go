package text

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// An EncodingError says that a file is not text in an encoding that Norn reads.
type EncodingError struct {
	// Line is the first line that cannot be read.
	Line int
}

func (*EncodingError) Error() string {
	return `this file is not saved as UTF-8; open it, choose Save As, and pick the encoding "UTF-8" ` +
		`(in a spreadsheet, "CSV UTF-8")`
}

// Decode reads UTF-8, or UTF-16 with its byte order mark. It returns the text with composed accents, and with "\n" at
// the end of each line.
func Decode(file []byte) (string, *EncodingError) {
	file = bytes.TrimPrefix(file, []byte("\ufeff")) // BOMOverride would let any bytes follow UTF-8's mark.
	decoded, _, err := transform.String(unicode.BOMOverride(encoding.UTF8Validator), string(file))
	decoded = lineEndings.Replace(decoded)
	if good, _, hasZero := strings.Cut(decoded, "\x00"); err != nil || hasZero { // No text has a zero byte.
		return "", &EncodingError{Line: 1 + strings.Count(good, "\n")}
	}
	return norm.NFC.String(strings.TrimRight(decoded, "\x1a")), nil
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Spaces turns the odd spaces that come with text pasted from a web page into ordinary ones, or drops them.
func Spaces(s string) string { return oddSpaces.Replace(s) }

var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\ufeff", "", "\u200b", "")

// Dashes turns every typographic dash and minus sign into a hyphen.
func Dashes(s string) string {
	return strings.Map(func(r rune) rune {
		if '‐' <= r && r <= '―' || r == '−' {
			return '-'
		}
		return r
	}, s)
}
