package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Decode reads a file as editors save it (UTF-8, UTF-16 or Windows-1252, with
// any line ending) and returns composed UTF-8 with "\n" and ordinary spaces.
func Decode(file []byte) string {
	if from := encodingOf(file); from != nil {
		// These decoders replace what they cannot read, and never fail.
		file, _ = from.NewDecoder().Bytes(file)
	} else if !utf8.Valid(file) {
		file = mendUTF8(file)
	}
	return norm.NFC.String(strings.TrimRight(clean.Replace(string(file)), "\x1a"))
}

var clean = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\ufeff", "", "\u200b", "")

// mendUTF8 reads each byte that is not UTF-8 as Windows-1252. That serves both a file
// saved in that encoding, and one into which a stray byte of it was pasted.
func mendUTF8(file []byte) (mended []byte) {
	for len(file) > 0 {
		r, size := utf8.DecodeRune(file)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(file[0])
		}
		mended, file = utf8.AppendRune(mended, r), file[size:]
	}
	return mended
}

// encodingOf returns nil unless a file is UTF-16.
func encodingOf(file []byte) encoding.Encoding {
	wide := len(file) >= 2 && len(file)%2 == 0
	switch {
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}), wide && file[0] != 0 && file[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte{0xfe, 0xff}), wide && file[0] == 0 && file[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// Dashes turns every typographic dash and minus sign into a hyphen.
func Dashes(s string) string {
	return strings.Map(func(r rune) rune {
		if '‐' <= r && r <= '―' || r == '−' {
			return '-'
		}
		return r
	}, s)
}
