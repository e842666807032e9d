package phrase_test

import (
	"strings"
	"testing"

	"norn/interp/core/phrase"
)

func TestTheNotation(t *testing.T) {
	for _, tt := range []struct {
		language, written string
		count             int
		want              string
	}{
		{"en", "{n} {n:coin|coins} for {Who}", 1, "1 coin for Él {n}"},
		{"en", "{n} {n:coin|coins} for {who}", 0, "0 coins for él {n}"},
		{"en", "Paid< by {nobody}>< to {who}>.", 1, "Paid to él {n}."},
		{"fr", "{n} {n:pièce|pièces}", 0, "0 pièce"},
		{"pl", "{n:złoty|złote|złotych}", 22, "złote"},
		{"pl", "{n:złoty|złote|złotych}", 12, "złotych"},
		{"ja", "{n:枚}", 5, "枚"},
	} {
		p, err := phrase.Parse(tt.written, tt.language)
		got, _ := phrase.NewBook(tt.language, nil).Fill(p, 0, phrase.With("n", tt.count), phrase.With("who", "él {n}"))
		if err != nil || got != tt.want {
			t.Errorf("%s with %d gives %q (%v), and not %q", tt.written, tt.count, got, err, tt.want)
		}
	}
}

func TestAStrayMarkIsNamed(t *testing.T) {
	for written, want := range map[string]string{"{a": "stray {", "a > b": "stray >", "[a|b": "stray [",
		"a|b": "stray |"} {
		if _, err := phrase.Parse(written, "en"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", written, err)
		}
	}
}
