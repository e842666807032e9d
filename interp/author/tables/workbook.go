package tables

import (
	"archive/zip"
	"bytes"
	"io/fs"

	"github.com/xuri/excelize/v2"
)

// The most that a workbook may unpack to, and the most cells that it may span.
const (
	MaxUnpacked = 32 << 20
	maxCells    = 2_000_000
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
	return f.readWorkbook(file)
}

var usualSheet = Compile(`(?i)^(?:sheet|tabelle|feuil|feuille|hoja|foglio|blad|ark) ?\d*$`)

func (f *File) readWorkbook(file []byte) error {
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{
		UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked,
	})
	if err != nil {
		return Place{}.Notef("this workbook cannot be read (%v); %s", err, resaveIt)
	}
	defer book.Close() //nolint:errcheck // It has only been read.
	room := maxCells
	for _, sheet := range book.GetSheetList() {
		records, err := recordsOfSheet(book, sheet, &room)
		if err != nil {
			return err
		}
		blocks, _ := blocksOf(records)
		if blocks == nil {
			f.readColumn(sheet, records)
		} else if err := f.readBlocks(blocks, usualSheet().ReplaceAllString(sheet, "")); err != nil {
			return err
		}
	}
	return nil
}

func recordsOfSheet(book *excelize.File, sheet string, room *int) (records []record, err error) {
	at := Place{Sheet: sheet}
	rows, err := book.Rows(sheet)
	for err == nil && rows.Next() {
		var cells []string
		at.Line++
		if cells, err = rows.Columns(); len(cells) > *room {
			return nil,
				at.Notef(
					"the workbook spans more than the limit, which is %d cells; delete what lies far from the tables",
					maxCells)
		}
		for i := range cells {
			cells[i] = controlCodes().ReplaceAllString(quotes.Replace(cells[i]), "")
		}
		*room -= len(cells)
		if len(cells) > 0 {
			records = append(records, recordOf(at, cells))
		}
	}
	if err != nil {
		return nil, at.Notef("this cannot be read (%v); %s", err, resaveIt)
	}
	return records, nil
}

// readColumn reads a sheet with no columns to speak of, as the text that was pasted into it.
func (f *File) readColumn(sheet string, records []record) {
	lines := []line{{text: usualSheet().ReplaceAllString(sheet, "")}}
	for _, r := range records {
		lines = append(lines, line{number: r.Line, text: r.String()})
	}
	var part File
	if rest := part.readPasted(lines); len(records) > 0 {
		part.loose(1, rest)
	}
	for _, note := range part.Notes {
		f.notef(Place{sheet, note.Line}, "%s", note.Message)
	}
	for _, t := range part.Tables {
		for i := range t.Rows {
			t.Rows[i].Sheet = sheet
		}
	}
	f.Tables = append(f.Tables, part.Tables...)
}
