package pages

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// A Plan is one level of a dungeon, in the units of its SVG.
type Plan struct {
	Title               string
	X, Y, Width, Height int
	// Floor, Walls and Passages are paths.
	Floor, Walls, Passages string
	Doors                  []mark
	Labels                 []label
}

// A mark is a door, a secret one, or an exit that has not been taken.
type mark struct {
	X, Y int
	Sign string
}

type label struct {
	X, Y  int
	Lines []string
}

// The sizes of a square of a grid, and of a written room with the gap round it.
const square, roomWidth, roomHeight, gap = 24, 132, 64, 36

// Plans draws a dungeon, a level at a time. Number gives what stands before a room's name.
func Plans(book *phrase.Book, d *view.Dungeon, number func(id string) string) (plans []Plan) {
	if d.Grid != nil {
		return []Plan{gridPlan(d)}
	}
	levels := map[int][]view.Room{}
	for _, room := range d.Rooms {
		levels[room.Level] = append(levels[room.Level], room)
	}
	for i, level := range slices.Sorted(maps.Keys(levels)) {
		plan := writtenPlan(levels[level], number)
		plan.Title = d.Name
		if len(levels) > 1 {
			plan.Title = book.Say("export_level", phrase.With("place", d.Name), phrase.With("level", i+1))
		}
		plans = append(plans, plan)
	}
	return plans
}

// cover widens the plan to hold a rectangle, with a margin.
func (p *Plan) cover(x, y, width, height int) {
	area := image.Rect(x, y, x+width, y+height).Inset(-gap).Union(image.Rect(p.X, p.Y, p.X+p.Width, p.Y+p.Height))
	p.X = area.Min.X
	p.Y = area.Min.Y
	p.Width = area.Dx()
	p.Height = area.Dy()
}

func signOf(exit view.Exit) string {
	switch {
	case exit.Secret:
		return "S"
	case exit.To == "":
		return "?"
	case exit.Closed != "":
		return "×"
	case exit.Door:
		return " "
	}
	return ""
}

func gridPlan(d *view.Dungeon) Plan {
	p := Plan{Title: d.Name}
	var floor, walls strings.Builder
	for _, room := range d.Rooms {
		for _, at := range room.Floor {
			x, y := at[0]*square, at[1]*square
			p.cover(x, y, square, square)
			fmt.Fprintf(&floor, "M%d %dh%dv%[3]dh-%[3]dz", x, y, square)
			for way := range rules.Up {
				step := rules.Square{}.Step(way)
				midX := x + (step[0]+1)*square/2
				midY := y + (step[1]+1)*square/2
				i := slices.IndexFunc(room.Exits, func(e view.Exit) bool { return e.At == at && e.Way == way })
				if i >= 0 && signOf(room.Exits[i]) != "" {
					p.Doors = append(p.Doors, mark{midX, midY, signOf(room.Exits[i])})
				}
				if !slices.Contains(room.Floor, at.Step(way)) && (i < 0 || room.Exits[i].Door) {
					fmt.Fprintf(&walls, "M%d %dl%d %d", midX-step[1]*square/2, midY-step[0]*square/2, step[1]*square,
						step[0]*square)
				}
			}
		}
		middle := room.Floor[len(room.Floor)/2]
		p.Labels = append(p.Labels, label{
			middle[0]*square + square/2, middle[1]*square + square/2 + 4, []string{room.ID},
		})
	}
	p.Floor = floor.String()
	p.Walls = walls.String()
	return p
}

func writtenPlan(rooms []view.Room, number func(id string) string) (p Plan) {
	centres := map[string]rules.Square{}
	for _, room := range rooms {
		centres[room.ID] = rules.Square{room.At[0] * (roomWidth + gap), room.At[1] * (roomHeight + gap)}
	}
	var floor, passages strings.Builder
	for _, room := range rooms {
		x := centres[room.ID][0]
		y := centres[room.ID][1]
		stairs := ""
		p.cover(x-roomWidth/2, y-roomHeight/2, roomWidth, roomHeight)
		fmt.Fprintf(&floor, "M%d %dh%dv%dh-%[3]dz", x-roomWidth/2, y-roomHeight/2, roomWidth, roomHeight)
		for _, exit := range room.Exits {
			if exit.Way >= rules.Up {
				stairs += " " + map[rules.Direction]string{rules.Up: "↑", rules.Down: "↓"}[exit.Way] +
					strings.TrimSpace(number(exit.To))
				continue
			}
			step := rules.Square{}.Step(exit.Way)
			half := rules.Square{x + step[0]*(roomWidth+gap)/2, y + step[1]*(roomHeight+gap)/2}
			fmt.Fprintf(&passages, "M%d %dL%d %d", x, y, half[0], half[1])
			if to, shown := centres[exit.To]; shown {
				fmt.Fprintf(&passages, "L%d %d", to[0], to[1])
			}
			if signOf(exit) != "" {
				p.Doors = append(p.Doors, mark{half[0], half[1], signOf(exit)})
			}
		}
		lines := breakName(number(room.ID) + room.Name + stairs)
		p.Labels = append(p.Labels, label{x, y + 12 - 8*len(lines), lines})
	}
	p.Floor = floor.String()
	p.Walls = floor.String()
	p.Passages = passages.String()
	return p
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
