package pages

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// The sizes of a square of the paper, and of a written room with the gap round it.
const square, roomWidth, roomHeight, gap = 24, 6 * square, 3 * square, 2 * square

// A Survey says how to draw a dungeon.
type Survey struct {
	Phrases *phrase.Book
	// Numbers gives each room of a book the number that stands before its name.
	Numbers map[string]int
	// Line, if set, returns the line that a tap on a room sends, or on one of its exits if that is not nil. It also
	// returns the words for that.
	Line func(*view.Room, *view.Exit) (line, name string)
}

// Plans draws a dungeon on squared paper, a level at a time.
func (s Survey) Plans(d *view.Dungeon) (plans []Map) {
	levels := map[int][]view.Room{}
	for _, room := range d.Rooms {
		levels[room.Level] = append(levels[room.Level], room)
	}
	for i, level := range slices.Sorted(maps.Keys(levels)) {
		title := d.Name
		if len(levels) > 1 {
			title = s.Phrases.Say("export_level", phrase.With("place", d.Name), phrase.With("level", i+1))
		}
		caption := s.Phrases.Say("export_plan_key", phrase.With("title", title))
		plans = append(plans, Map{s.draw(title, levels[level]), caption})
	}
	return plans
}

// floorOf returns the rectangles that a room covers.
func floorOf(room *view.Room) (floor []image.Rectangle) {
	for _, at := range room.Floor {
		floor = append(floor, image.Rect(0, 0, square, square).Add(image.Pt(at[0], at[1]).Mul(square)))
	}
	if floor == nil {
		corner := image.Pt(room.At[0]*(roomWidth+gap), room.At[1]*(roomHeight+gap))
		floor = append(floor, image.Rect(0, 0, roomWidth, roomHeight).Add(corner))
	}
	return floor
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func stepOf(way rules.Direction) image.Point {
	step := rules.Square{}.Step(way)
	return image.Pt(step[0], step[1])
}

// mouthOf returns where an exit is drawn. That is the same place from the rooms at both its ends.
func mouthOf(room *view.Room, exit *view.Exit) image.Point {
	step, box := stepOf(exit.Way), floorOf(room)[0]
	switch {
	case room.Floor != nil:
		return image.Pt(exit.At[0]*square+(step.X+1)*square/2, exit.At[1]*square+(step.Y+1)*square/2)
	case exit.Way == rules.Up:
		return image.Pt(box.Min.X, box.Max.Y)
	case exit.Way == rules.Down:
		return box.Max
	}
	return middle(box).Add(image.Pt(step.X*(roomWidth+gap)/2, step.Y*(roomHeight+gap)/2))
}

func (s Survey) draw(title string, rooms []view.Room) string {
	var area image.Rectangle
	for i := range rooms {
		for _, floor := range floorOf(&rooms[i]) {
			area = area.Union(floor.Inset(-gap))
		}
	}
	var c canvas
	c.open("plan", title, area)
	c.drawPaper(area)
	c.drawPassages(rooms)
	for i := range rooms {
		s.drawRoom(&c, &rooms[i])
	}
	// An exit is drawn once, and from the party's room if it has it, so that a tap on it leads on.
	drawn := map[image.Point]bool{}
	for _, here := range []bool{true, false} {
		for i := range rooms {
			for j := 0; rooms[i].Here == here && j < len(rooms[i].Exits); j++ {
				if at := mouthOf(&rooms[i], &rooms[i].Exits[j]); !drawn[at] {
					drawn[at] = true
					s.drawExit(&c, &rooms[i], &rooms[i].Exits[j])
				}
			}
		}
	}
	return c.String() + "</svg>"
}

func (c *canvas) drawPaper(area image.Rectangle) {
	area = area.Inset(-30 * square) // The page can show more of the paper than the rooms take up.
	c.WriteString(`<path class="paper" d="`)
	for x := area.Min.X; x <= area.Max.X; x += square {
		c.draw("M%d %dv%d", x, area.Min.Y, area.Dy())
	}
	for y := area.Min.Y; y <= area.Max.Y; y += square {
		c.draw("M%d %dh%d", area.Min.X, y, area.Dx())
	}
	c.WriteString(`"/>`)
}

// drawPassages joins the written rooms of a level.
func (c *canvas) drawPassages(rooms []view.Room) {
	var path canvas
	for i := range rooms {
		for j, exit := range rooms[i].Exits {
			if rooms[i].Floor != nil || exit.Way.IsStairs() {
				continue
			}
			from, mouth := middle(floorOf(&rooms[i])[0]), mouthOf(&rooms[i], &rooms[i].Exits[j])
			path.draw("M%d %dL%d %d", from.X, from.Y, mouth.X, mouth.Y)
			if to := slices.IndexFunc(rooms, func(room view.Room) bool { return room.ID == exit.To }); to >= 0 {
				end := middle(floorOf(&rooms[to])[0])
				path.draw("L%d %d", end.X, end.Y)
			}
		}
	}
	if path.Len() > 0 {
		c.WriteString(`<path class="passages" d="` + path.String() + `"/><path class="passage-floor" d="` +
			path.String() + `"/>`)
	}
}

func (s Survey) tap(room *view.Room, exit *view.Exit) (line, name string) {
	if s.Line == nil {
		return "", ""
	}
	return s.Line(room, exit)
}

func (s Survey) drawRoom(c *canvas, room *view.Room) {
	line, name := s.tap(room, nil)
	c.group(classes("room", map[string]bool{"here": room.Here, "held": room.Foes != ""}), line, name)
	var floor canvas
	boxes := floorOf(room)
	for _, box := range boxes {
		floor.draw("M%d %dh%dv%dh%dz", box.Min.X, box.Min.Y, box.Dx(), box.Dy(), -box.Dx())
	}
	walls, label := floor.String(), breakName(strings.TrimSpace(s.number(room.ID)+" "+room.Name))
	centre := middle(boxes[len(boxes)/2])
	if room.Floor != nil {
		walls = wallsOf(room)
		centre, label = s.labelOn(room, boxes)
	}
	c.WriteString(`<path class="floor" d="` + floor.String() + `"/><path class="walls" d="` + walls + `"/>`)
	for i, words := range label {
		c.text("name", centre.Add(image.Pt(0, 13+16*i-8*len(label))), words)
	}
	if room.WayOut {
		at := boxes[0].Min.Add(image.Pt(0, 7))
		if room.Floor != nil {
			at = middle(boxes[slices.Index(room.Floor, room.WayIn())]).Add(image.Pt(0, square+7))
		}
		c.text("way-out", at, "⌂")
	}
	c.WriteString("</g>")
}

// labelOn returns where a room on a grid is labelled, and with what: its name if it has one that fits, or else a
// number.
func (s Survey) labelOn(room *view.Room, boxes []image.Rectangle) (image.Point, []string) {
	const letterWidth, lineHeight = 7, 16
	number := []string{cmp.Or(s.number(room.ID), strconv.Itoa(room.Number))}
	var whole image.Rectangle
	for _, box := range boxes {
		whole = whole.Union(box)
	}
	name := breakName(strings.TrimSpace(s.number(room.ID) + " " + room.Name))
	fits := len(name)*lineHeight <= whole.Dy() &&
		!slices.ContainsFunc(name,
			func(line string) bool { return utf8.RuneCountInString(line)*letterWidth > whole.Dx() })
	if room.Outlined && fits && slices.ContainsFunc(boxes, middle(whole).In) {
		return middle(whole), name
	}
	return middle(boxes[len(boxes)/2]), number
}

func (s Survey) number(id string) string {
	if n := s.Numbers[id]; n > 0 {
		return strconv.Itoa(n)
	}
	return ""
}

// wallsOf returns the outline of a room on a grid, which is open where an exit has no door.
func wallsOf(room *view.Room) string {
	var walls canvas
	for _, at := range room.Floor {
		for way := range rules.Up {
			open := slices.ContainsFunc(room.Exits, func(e view.Exit) bool {
				return e.At == at && e.Way.Side() == way &&
					!e.Door
			})
			if step := stepOf(way); !open && !slices.Contains(room.Floor, at.Step(way)) {
				across, down := max(step.Y, -step.Y), max(step.X, -step.X)
				walls.draw("M%d %dl%d %d", (at[0]+max(step.X, 0))*square, (at[1]+max(step.Y, 0))*square,
					across*square, down*square)
			}
		}
	}
	return walls.String()
}

func signOf(exit *view.Exit) string {
	switch {
	case exit.Way.IsStairs():
		return map[rules.Direction]string{rules.Up: "↑", rules.Down: "↓"}[exit.Way.Side()]
	case exit.Closed != "":
		return "×"
	case exit.Secret:
		return "S"
	case exit.To == "":
		return "?"
	}
	return ""
}

func (s Survey) drawExit(c *canvas, room *view.Room, exit *view.Exit) {
	at, sign := mouthOf(room, exit), signOf(exit)
	line, name := s.tap(room, exit)
	if sign == "" && !exit.Door {
		return
	}
	c.group(classes("exit", map[string]bool{"open": room.Here && line != ""}), line, name)
	c.draw(`<circle class="reach" cx="%d" cy="%d" r="14"/>`, at.X, at.Y)
	c.draw(`<rect x="%d" y="%d" width="16" height="16" rx="%d"/>`, at.X-8, at.Y-8, map[bool]int{true: 0,
		false: 8}[exit.Door])
	c.text("sign", at.Add(image.Pt(0, 5)), sign)
	if exit.Way.IsStairs() {
		c.text("sign", at.Add(image.Pt(0, 24)), s.number(exit.To))
	}
	c.WriteString("</g>")
}

// breakName cuts a room's name into the few short lines that fit it.
func breakName(name string) (lines []string) {
	const mostLetters, mostLines = 17, 3
	for word := range strings.FieldsSeq(text.Plain(name)) {
		last := len(lines) - 1
		if last >= 0 && (len(lines) == mostLines || utf8.RuneCountInString(lines[last]+word) < mostLetters) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return text.Each(lines, func(line string) string { return text.Clip(line, mostLetters+2) })
}
