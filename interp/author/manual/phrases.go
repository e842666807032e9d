package manual

import (
	"fmt"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
)

const phrasesHeader = `# Every sentence that a player reads. Change any, and delete those that you leave as they are.
#
# In a phrase, braces mark a slot that Norn fills, and a capital on its name gives it a capital. A slot with a colon
# picks a form by number, with a bar between the forms. Angle brackets mark a part that is left out when a slot in it
# is empty. Square brackets hold alternatives. Words between backticks are typed commands, and stay as they are.
# docs/porting.md has examples.

[patch.rules.phrases]
`

// Phrases writes a TOML file that patches every phrase with its words in a book.
func Phrases(book *phrase.Book) string {
	var file strings.Builder
	file.WriteString(phrasesHeader)
	for _, source := range phrase.Sources() {
		slots := "It has no slots."
		if names := source.Slots(); names != nil {
			slots = "Slots: {" + strings.Join(names, "} {") + "}"
		}
		fmt.Fprintf(&file, "\n# %s %s\n%s = %s\n", source.When, slots, source.ID,
			pack.Quote(book.Wording(source.ID).Text))
	}
	return file.String()
}
