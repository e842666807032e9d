package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// plurals is a language's rule for the forms that a word takes after a number.
type plurals struct {
	tag language.Tag
	// forms lists the forms that whole numbers can take, in the order that a phrase writes them.
	forms []plural.Form
}

// knownPlurals holds the *plurals of each language that has been used.
var knownPlurals sync.Map

// CheckLanguage returns an error for the author if a code names no language.
func CheckLanguage(code string) error {
	if _, err := language.Parse(code); err != nil {
		return fmt.Errorf(`%q is not the code of a language; write one such as "en", "it" or "pt-BR"`, code)
	}
	return nil
}

func pluralsOf(code string) *plurals {
	if known, is := knownPlurals.Load(code); is {
		return known.(*plurals)
	}
	p := &plurals{tag: language.Make(cmp.Or(code, English))}
	taken := map[plural.Form]bool{}
	for n := range 120 { // Every rule repeats itself by then.
		taken[p.match(n)] = true
	}
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other} {
		if taken[form] {
			p.forms = append(p.forms, form)
		}
	}
	knownPlurals.Store(code, p)
	return p
}

func (p *plurals) match(n int) plural.Form {
	const most = 10_000_000 // The library takes a number modulo this.
	return plural.Cardinal.MatchPlural(p.tag, max(n, -n)%most, 0, 0, 0, 0)
}

// form returns which of a phrase's forms goes with a number, counting from 0.
func (p *plurals) form(n int) int {
	if i := slices.Index(p.forms, p.match(n)); i >= 0 {
		return i
	}
	return len(p.forms) - 1
}
