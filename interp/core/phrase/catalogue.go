package phrase

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"

	"norn/content"
)

// English is the language of Norn's own phrases.
const English = "en"

// A Source is one of Norn's own phrases, as it is written in content/phrases.
type Source struct {
	ID, Text string
	// When is the comment above it, which says when it is used.
	When string
	Phrase
}

type catalogue struct {
	all  []*Source
	byID map[string]*Source
}

var own = sync.OnceValue(func() (c catalogue) {
	c.byID = map[string]*Source{}
	names, _ := fs.Glob(content.Files, "phrases/*.toml") // The pattern is sound.
	for _, name := range names {
		if err := c.read(name); err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // It is part of the program.
		}
	}
	return c
})

// read uses the parser that keeps comments.
func (c *catalogue) read(name string) error {
	file, err := content.Files.ReadFile(name)
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(file)
	when := ""
	for err == nil && parser.NextExpression() {
		line := parser.Expression()
		if line.Kind == unstable.Comment {
			when = strings.TrimSpace(strings.TrimPrefix(string(line.Data), "#"))
			continue
		}
		key := line.Key()
		key.Next()
		source := &Source{ID: string(key.Node().Data), Text: string(line.Value().Data), When: when}
		source.Phrase, err = Parse(source.Text, English)
		c.all = append(c.all, source)
		c.byID[source.ID] = source
	}
	return cmp.Or(err, parser.Error())
}

// Sources lists Norn's own phrases, in the order written.
func Sources() []*Source { return own().all }

// SourceOf returns the phrase of Norn's own that has an id, or nil.
func SourceOf(id string) *Source { return own().byID[id] }
