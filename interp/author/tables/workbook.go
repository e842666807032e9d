package tables

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"github.com/xuri/excelize/v2"

	"norn/interp/core/text"
)

// The most that a workbook may unpack to, the most cells that it may span, and the most bytes of text in those.
const (
	MaxUnpacked = 32 << 20
	maxCells    = 2_000_000
	maxText     = 8 << 20
)

// readZipped reads a workbook, and names whatever else comes as a zip.
func (f *File) readZipped(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return Place{}.Notef("this begins as a workbook or a zip does, but is damaged (%v); save or download it again",
			err)
	}
	left := uint64(MaxUnpacked)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return Place{}.Notef("this unpacks to more than the limit, which is %d MB; save only the sheets with "+
				"tables, and import those", MaxUnpacked>>20)
		}
		left -= part.UncompressedSize64
	}
	for _, format := range [...]struct{ part, what, cure string }{
		{"word/document.xml", "a Word document", copyIt},
		{"xl/workbook.bin", "a binary workbook (.xlsb)", resaveIt},
		{
			"content.xml", "an OpenDocument file",
			"save a spreadsheet as .xlsx or .csv, or a document as plain text, and import that",
		},
		{"Index/Document.iwa", "a Numbers or Pages file", "export it as .xlsx or as plain text, and import that"},
		{"META-INF/container.xml", "an e-book (EPUB)", copyIt},
	} {
		if _, err := fs.Stat(archive, format.part); err == nil {
			return unread(format.what, format.cure)
		}
	}
	if _, err := fs.Stat(archive, "xl"); err != nil {
		return unread("a zip", "unpack it and import the file inside, or if it is a pack, use norn packs add")
	}
	sheets, err := surveySheets(archive)
	if err != nil {
		return err
	}
	return f.readWorkbook(file, sheets)
}

var usualSheet = Compile(`(?i)^(?:sheet|tabelle|feuil|feuille|hoja|foglio|blad|ark) ?\d*$`)

func (f *File) readWorkbook(file []byte, sheets []*sheet) error {
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{
		UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked,
	})
	if err != nil {
		return Place{}.Notef("this workbook cannot be read (%v); %s", err, resaveIt)
	}
	defer book.Close() //nolint:errcheck // It has only been read.
	left := room{maxCells, maxText}
	for _, s := range sheets {
		if s.hidden {
			f.notef(Place{Sheet: s.name}, "this sheet is hidden, and was not imported; unhide it if you want it")
			continue
		}
		records, err := recordsOfSheet(book, s, &left)
		if err == nil {
			err = f.readSheet(s, records)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// room is what is left of a workbook's limits.
type room struct{ cells, bytes int }

// take counts one row off, and refuses the workbook if it is then past a limit. An empty row counts as one cell.
func (left *room) take(at Place, cells []string) error {
	left.cells -= max(len(cells), 1)
	for _, cell := range cells {
		left.bytes -= len(cell)
	}
	if left.cells < 0 {
		return at.Notef("the workbook spans more than the limit, which is %d cells; delete what lies far from the "+
			"tables", maxCells)
	} else if left.bytes < 0 {
		return at.Notef("the workbook's cells have more than the limit, which is %d MB of text; import it in parts",
			maxText>>20)
	}
	return nil
}

func recordsOfSheet(book *excelize.File, s *sheet, left *room) (records []record, err error) {
	at := Place{Sheet: s.name}
	merges := merger{waiting: s.merges}
	rows, err := book.Rows(s.name)
	for err == nil && rows.Next() {
		var cells []string
		at.Line++
		cells, err = rows.Columns()
		cells, goesOn := merges.fill(at.Line, cells)
		if err := left.take(at, cells); err != nil {
			return nil, err
		}
		for i := range cells {
			cells[i] = clean(cells[i])
		}
		if r := recordOf(at, cells); r.filled() != nil {
			r.goesOn = goesOn
			records = append(records, r)
		}
	}
	if err != nil {
		return nil, at.Notef("this cannot be read (%v); %s", err, resaveIt)
	}
	return records, nil
}

// A merger gives a merged cell's value to each row that the cell covers.
type merger struct {
	// waiting holds the merges that have not begun, in the order of their first rows.
	waiting []merge
	// open holds, by column, the merge that covers the present row.
	open map[int]merge
}

// fill fills in a row's cells that are merged with those above. It leaves a merged roll empty, and reports it.
func (m *merger) fill(row int, cells []string) (filled []string, rollIsMerged bool) {
	for column, above := range m.open {
		switch {
		case above.lastRow < row:
			delete(m.open, column)
		case above.isRoll:
			rollIsMerged = true
		default:
			cells = append(cells, make([]string, max(column+1-len(cells), 0))...)
			cells[column] = above.value
		}
	}
	for ; len(m.waiting) > 0 && m.waiting[0].firstRow <= row; m.waiting = m.waiting[1:] {
		next := m.waiting[0]
		if next.column >= len(cells) || cells[next.column] == "" {
			continue
		}
		next.value = cells[next.column]
		next.isRoll = isRoll(text.Dashes(next.value)) && record{cells: cells[:next.column]}.filled() == nil
		if m.open == nil {
			m.open = map[int]merge{}
		}
		m.open[next.column] = next
	}
	return cells, rollIsMerged
}

func (f *File) readSheet(s *sheet, records []record) error {
	if s.uncalculated != nil {
		_, row, _ := excelize.SplitCellName(s.uncalculated[0]) // With no name, it is put on the first line.
		f.notef(Place{s.name, row}, "a formula with no stored value was read as empty, in %s; open the workbook in a "+
			"spreadsheet, save it, and import it again", text.Clip(text.And(s.uncalculated), 200))
	}
	title := usualSheet().ReplaceAllString(s.name, "")
	if blocks, _ := blocksOf(records); blocks != nil {
		return f.readBlocks(blocks, title)
	}
	var lines []line
	for _, r := range records {
		lines = append(lines, line{number: r.Line, text: r.String()})
	}
	if len(records) > 2 && !slices.ContainsFunc(lines, hasMarkedRoll) &&
		(isList(lines) || len(records[1].filled()) > 1) {
		return f.readLists(records, title)
	}
	return f.readColumn(s.name, slices.Insert(lines, 0, line{text: title}))
}

// readColumn reads a sheet with no columns to speak of, as the text that was pasted into it. Its first line is its
// name.
func (f *File) readColumn(sheet string, lines []line) error {
	part := File{Routines: f.Routines}
	rest, err := part.readPasted(lines)
	if note, is := errors.AsType[Note](err); is {
		return Place{sheet, note.Line}.Notef("%s", note.Message)
	}
	if len(lines) > 1 {
		part.loose(1, rest)
	}
	for _, note := range part.Notes {
		f.notef(Place{sheet, note.Line}, "%s", note.Message)
	}
	for _, t := range part.Tables {
		t.Within = []string{sheet}
		for i := range t.Rows {
			t.Rows[i].Sheet = sheet
		}
	}
	f.Tables = append(f.Tables, part.Tables...)
	return nil
}
