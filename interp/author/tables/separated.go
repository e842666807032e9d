package tables

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

func recordsOf(source string, separator rune) (all []record) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			return nil
		}
		if line, _ := reader.FieldPos(0); !strings.HasPrefix(cells[0], "sep=") {
			all = append(all, recordOf(Place{Line: line}, cells))
		}
	}
}

// readSeparated reads CSV or TSV, and reports false if the source is running text: it has no row
// of headings, and not every line is a roll and some cells.
func (f *File) readSeparated(source string) (isGrid bool, err error) {
	for _, separator := range "\t,;|" {
		if !strings.ContainsRune(source, separator) {
			continue
		}
		blocks, headed := blocksOf(recordsOf(source, separator))
		if blocks == nil || !headed &&
			(separator == '\t' || slices.ContainsFunc(blocks[0].records, runsOn) ||
				slices.ContainsFunc(slices.Concat(blocks[0].above, []record{blocks[0].header}), numbered)) {
			continue
		}
		if first := blocks[0]; len(blocks) == 1 { // Its name is the file's.
			model := Table{}
			for _, above := range first.above {
				f.notef(above.Place, "this line is above the headings, and was not imported: %s", above)
				if stated := diceIn(above.String()); stated != "" {
					model.Dice = stated
				}
			}
			return true, f.readBlock(first, model)
		}
		return true, f.readBlocks(blocks, "")
	}
	return false, nil
}

var markedRoll = Compile(`^(?:\d+[.):]|\d{3}\b)`)

func numbered(r record) bool { return startsOf(line{text: r.String()}, 0) != nil }

func runsOn(r record) bool {
	cells := r.filled()
	return len(cells) < 2 || !isRoll(cells[0]) || markedRoll().MatchString(cells[1])
}

// likelySeparator returns the separator that the first line of a list has most of.
func likelySeparator(source string) rune {
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	return slices.MaxFunc([]rune{'\t', ',', ';'}, func(a, b rune) int {
		return strings.Count(first, string(a)) - strings.Count(first, string(b))
	})
}
