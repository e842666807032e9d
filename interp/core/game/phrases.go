package game

import (
	"cmp"
	"slices"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// phrasesSection is [rules.phrases], which every game has, whatever it extends.
const phrasesSection = "phrases"

// bindPhrases makes the game's book, from the phrases that its packs replace.
func (c *Content) bindPhrases() {
	language := ""
	for _, p := range c.Packs {
		if p.Language == "" {
			continue
		}
		language = p.Language
		if err := phrase.CheckLanguage(language); err != nil {
			c.Binder.Addf(p.Where("language").Pos, "%v", err)
		}
	}
	replaced := map[string]phrase.Replacement{}
	c.Phrases = phrase.NewBook(language, replaced)
	section := c.Root.Get(pack.RulesKind).Get(phrasesSection)
	if section == nil {
		return
	}
	for _, id := range section.Keys {
		written := section.Get(id)
		if source := phrase.SourceOf(id); source == nil {
			c.Binder.Addf(written.Pos, "there is no phrase %q%s", id, c.Binder.Hint(id, phraseIDs))
		} else if c.Binder.ForKey(id).Expect(written, pack.String) {
			parsed := c.ReadPhrase(written, source.Slots())
			replaced[id] = phrase.Replacement{Phrase: parsed, Text: written.Str, Language: c.languageOf(written)}
		}
	}
}

func phraseIDs() []string {
	return text.Each(phrase.Sources(), func(s *phrase.Source) string { return s.ID })
}

// ReadPhrase parses a pack's phrase, which may have some slots. It records a fault if the phrase is wrong.
func (c *Content) ReadPhrase(written *pack.Node, slots []string) phrase.Phrase {
	parsed, err := phrase.Parse(written.Str, c.languageOf(written))
	if err == nil {
		err = parsed.CheckSlots(slots)
	}
	if err != nil {
		c.Binder.Addf(written.Pos, "%v", err)
	}
	return parsed
}

// languageOf returns the language of the pack that wrote a value. A pack that names none has that of the packs that it
// extends.
func (c *Content) languageOf(written *pack.Node) string {
	for _, p := range slices.Backward(c.Packs) {
		if p.Language != "" && written.File.Pack.Sees(p) {
			return p.Language
		}
	}
	return phrase.English
}

// nameOpening gives [rules.game] the phrases for whatever words it leaves out.
func (c *Content) nameOpening() {
	c.Opening.Prompt = cmp.Or(c.Opening.Prompt, c.Phrases.Say("ask_command"))
	c.Opening.Title = cmp.Or(c.Opening.Title, c.Phrases.Say("chronicle_name"))
}
