package pages

import (
	_ "embed" // For the style of maps.
	"html"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// mapStyle is the CSS of every map. The page's own style sheet imports the same file.
//
//go:embed maps.css
var mapStyle string

// A Map is a drawing of regions, or of one level of a dungeon. The page, the book and the saga all show these.
type Map struct {
	// SVG is markup, in which all text is escaped. A part that can be tapped has the line to send in data-line.
	SVG     string `json:"svg"`
	Caption string `json:"caption"`
}

// A canvas writes SVG.
type canvas struct{ strings.Builder }

// draw writes markup, with a number in the place of each %d.
func (c *canvas) draw(format string, numbers ...int) {
	for _, piece := range strings.SplitAfter(format, "%d") {
		if before, isNumber := strings.CutSuffix(piece, "%d"); isNumber {
			piece, numbers = before+strconv.Itoa(numbers[0]), numbers[1:]
		}
		c.WriteString(piece)
	}
}

func escaped(words string) string { return html.EscapeString(text.Plain(words)) }

func (c *canvas) open(class, name string, area image.Rectangle) {
	c.WriteString(`<svg class="map ` + class + `" role="group" aria-label="` + escaped(name) + `" `)
	c.draw(`viewBox="%d %d %d %d" width="%d">`, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), area.Dx())
}

// group begins a part of the drawing. With a line, it is a button that has a name.
func (c *canvas) group(class, line, name string) {
	c.WriteString(`<g class="` + class + `"`)
	if line != "" {
		c.WriteString(` role="button" tabindex="0" data-line="` + escaped(line) + `" aria-label="` + escaped(name) +
			`"`)
	}
	c.WriteString(">")
}

func (c *canvas) text(class string, at image.Point, words string) {
	c.draw(`<text class="`+class+`" x="%d" y="%d">`, at.X, at.Y)
	c.WriteString(escaped(words) + "</text>")
}

// classes joins the names of the classes that apply.
func classes(base string, more map[string]bool) string {
	for _, name := range slices.Sorted(maps.Keys(more)) {
		if more[name] {
			base += " " + name
		}
	}
	return base
}
