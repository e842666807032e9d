package saga

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// slots holds the nouns of one sentence, by name.
type slots map[string]phrase.Noun

func one(words string) phrase.Noun { return phrase.Noun{Text: words, Count: 1} }

func with[T phrase.Filling](name string, filling T) phrase.Slot { return phrase.With(name, filling) }

// all joins some nouns with "and". Any that repeat are said once.
func (t *teller) all(nouns []phrase.Noun) phrase.Noun {
	var texts []string
	count := 0
	for _, n := range nouns {
		if !slices.Contains(texts, n.Text) {
			texts = append(texts, n.Text)
			count += n.Count
		}
	}
	return phrase.Noun{Text: t.And(texts), Count: count}
}

// wordings returns what [rules.voice] has in place of one of the chronicle's phrases, or nil.
func (t *teller) wordings(id string) []phrase.Phrase {
	if t.voice == nil || t.Replaces(id) {
		return nil
	}
	return t.voice.Wordings[strings.TrimPrefix(id, "chronicle_")]
}

// say fills in one of the chronicle's phrases, as a sentence. If the voice has several wordings for it, they are used
// in turn, and one with an empty slot is passed over unless every one has one.
func (t *teller) say(id string, nouns slots) string {
	wordings := t.wordings(id)
	if wordings == nil {
		wordings = []phrase.Phrase{t.Wording(id).Phrase}
	}
	var filled []phrase.Slot
	for name, noun := range nouns {
		filled = append(filled, with(name, noun))
	}
	said, whole := "", false
	for tries := 0; tries < len(wordings) && !whole; tries++ {
		turn := t.said[id]
		t.said[id]++
		said, whole = t.Fill(wordings[turn%len(wordings)], turn/len(wordings), filled...)
	}
	return text.Capital(said)
}

// tell says one of the chronicle's phrases, as a sentence that is set at the place of a deed.
func (t *teller) tell(id string, at game.Deed, nouns slots) string {
	nouns["where"] = t.where(at)
	sentence := t.say(id, nouns)
	has := func(slot string) bool {
		return nouns[slot].Text != "" && strings.Contains(strings.ToLower(sentence), strings.ToLower(nouns[slot].Text))
	}
	if has("where") {
		t.scene = nouns["where"].Text
	}
	if has("foes") {
		t.named = at.Foe
	}
	return sentence
}
