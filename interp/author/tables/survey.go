package tables

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// A sheet is what a survey of a workbook's XML has found of one sheet. excelize reads the cells, but it stops in
// silence at damaged XML, and tells of merges and formulas only by loading the whole sheet.
type sheet struct {
	name   string
	hidden bool
	// merges lists the merged cells that cover several rows, in the order of their first rows.
	merges []merge
	// uncalculated names the cells that have a formula and no value.
	uncalculated []string
}

// A merge is a cell that covers several rows. Its column counts from 0, and its rows from 1.
type merge struct {
	column, firstRow, lastRow int
	value                     string
	isRoll                    bool
}

// A survey is what has been found so far in the parts of a workbook.
type survey struct {
	sheets []*sheet
	// ids holds the relationship that names each sheet's part, and targets maps each relationship to that part.
	ids     []string
	targets map[string]string
	// parts holds what was found in each part, by its name in lower case.
	parts map[string]*sheet
	// elements counts the rows and cells of all the parts.
	elements int
}

// surveySheets reads every part of a workbook that could have cells or their text, and returns the sheets in order. It
// refuses a workbook that is damaged.
func surveySheets(archive *zip.Reader) ([]*sheet, error) {
	s := survey{targets: map[string]string{}, parts: map[string]*sheet{}}
	for _, part := range archive.File {
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		if !strings.HasPrefix(name, "xl/") || path.Ext(name) != ".xml" && !strings.HasPrefix(name, "xl/_rels/") {
			continue
		}
		s.parts[name] = &sheet{}
		if err := s.readPart(part, s.parts[name]); s.elements > maxCells {
			return nil, (&room{}).take(Place{}, nil)
		} else if err != nil {
			return nil, Place{}.Notef("this workbook is damaged, in its part %s (%v); %s", part.Name, err, resaveIt)
		}
	}
	for i, named := range s.sheets {
		name := path.Join("xl", strings.TrimPrefix(strings.ToLower(s.targets[s.ids[i]]), "/xl/"))
		found := s.parts[name]
		if found == nil {
			return nil,
				Place{Sheet: named.name}.Notef("this workbook is damaged: the sheet has no cells of its own; %s",
					resaveIt)
		}
		delete(s.parts, name)
		named.uncalculated = found.uncalculated
		named.merges = slices.SortedFunc(slices.Values(found.merges), func(a, b merge) int {
			return a.firstRow - b.firstRow
		})
	}
	return s.sheets, nil
}

func (s *survey) readPart(part *zip.File, found *sheet) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close() //nolint:errcheck // It has only been read.
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = charset.NewReaderLabel
	var cell string
	hasFormula, hasValue, inValue := false, false, false
	for s.elements <= maxCells {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			s.note(token, found, strings.HasSuffix(part.Name, "workbook.xml.rels"))
			inValue = token.Name.Local == "v"
			if token.Name.Local == "c" {
				cell, hasFormula, hasValue = attribute(token, "r"), false, false
			}
			hasFormula = hasFormula || token.Name.Local == "f"
			hasValue = hasValue || token.Name.Local == "is"
		case xml.CharData:
			hasValue = hasValue || inValue
		case xml.EndElement:
			inValue = false
			if token.Name.Local == "c" && hasFormula && !hasValue {
				found.uncalculated = append(found.uncalculated, cmp.Or(cell, "a cell"))
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// note records what one element says of the workbook, or of the sheet whose part it is in.
func (s *survey) note(element xml.StartElement, found *sheet, listsSheets bool) {
	switch element.Name.Local {
	case "row", "c":
		s.elements++
	case "sheet":
		state := attribute(element, "state")
		s.sheets = append(s.sheets, &sheet{name: attribute(element, "name"), hidden: state != "" && state != "visible"})
		s.ids = append(s.ids, attribute(element, "id"))
	case "Relationship":
		if listsSheets {
			s.targets[attribute(element, "Id")] = attribute(element, "Target")
		}
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(element, "ref"), ":")
		column, firstRow, errFirst := excelize.CellNameToCoordinates(first)
		_, lastRow, errLast := excelize.CellNameToCoordinates(last)
		if errFirst == nil && errLast == nil && lastRow > firstRow {
			found.merges = append(found.merges, merge{column: column - 1, firstRow: firstRow, lastRow: lastRow})
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
