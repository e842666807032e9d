package sheets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// drawDungeon adds drawings of a dungeon to a sheet, with their key. One that is too large is
// cut to what lies round the party.
func (n Narrator) drawDungeon(sheet *game.Sheet, d *view.Dungeon, width int) {
	levels := map[int][]view.Room{}
	for _, room := range d.Rooms {
		levels[room.Level] = append(levels[room.Level], room)
	}
	for i, level := range slices.Sorted(maps.Keys(levels)) {
		if len(levels) > 1 {
			sheet.Heading(n.Say("dungeon_level", with("level", i+1)))
		}
		draw := drawBoxes
		if d.Grid != nil {
			draw = drawSquares
		}
		sheet.Blocks = append(sheet.Blocks, game.Block{Drawing: draw(levels[level], width)})
	}
	if d.Grid != nil {
		n.explainSquares(sheet, d)
		return
	}
	sheet.Text(n.keyToSigns("@", "sign_party", "+", "sign_door", "x", "sign_barred", "?", "sign_untried", "<",
		"direction_up", ">", "direction_down", "!", "sign_foes"))
}

// explainSquares adds the key to a drawing on squares. Written rooms have names, which it gives beside their numbers.
func (n Narrator) explainSquares(sheet *game.Sheet, d *view.Dungeon) {
	signs := []string{"@", "sign_party", "+ []", "sign_door", "??", "sign_untried", "!", "sign_foes", "^^",
		"sign_way_out"}
	if n.rules.Dungeons.Get(d.ID).Written == nil {
		sheet.Text(n.keyToSigns(signs...))
		return
	}
	sheet.Text(n.keyToSigns(append(signs, "<", "direction_up", ">", "direction_down")...))
	sheet.Text(commas(text.Each(d.Rooms, func(room view.Room) string {
		return strconv.Itoa(room.Number) + " " +
			room.Name
	})...))
}

// keyToSigns explains the signs of a map. Each sign is followed by the id of its phrase.
func (n Narrator) keyToSigns(signs ...string) string {
	var meanings []string
	for pair := range slices.Chunk(signs, 2) {
		meanings = append(meanings, pair[0]+" "+n.Say(pair[1]))
	}
	return strings.Join(meanings, "   ")
}

// A plan is a drawing with no edges. A wide character leaves the next cell empty.
type plan map[rules.Square]string

func (p plan) write(x, y int, s string) {
	for letters := displaywidth.StringGraphemes(s); letters.Next(); x += letters.Width() {
		p[rules.Square{x, y}] = letters.Value()
		if letters.Width() > 1 {
			p[rules.Square{x + 1, y}] = ""
		}
	}
}

// lines returns as much of the drawing as fits a width, round one cell.
func (p plan) lines(centre rules.Square, width int) (lines []string) {
	const mostLines = 45
	from, to := centre, centre
	for at := range p {
		from = rules.Square{min(from[0], at[0]), min(from[1], at[1])}
		to = rules.Square{max(to[0], at[0]), max(to[1], at[1])}
	}
	for i, room := range []int{width - 2, mostLines} {
		from[i] = max(from[i], min(centre[i]-room/2, to[i]-room+1))
		to[i] = min(to[i], from[i]+room-1)
	}
	for y := from[1]; y <= to[1]; y++ {
		line := " "
		for x := from[0]; x <= to[0]; x++ {
			cell, drawn := p[rules.Square{x, y}]
			line += either(drawn, cell, " ")
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// drawBoxes draws written rooms of one level, as names joined by lines.
func drawBoxes(rooms []view.Room, width int) []string {
	p, at, across := plan{}, map[string]rules.Square{}, 1
	for _, room := range rooms {
		across = max(across, room.At[0]-slices.MinFunc(rooms, func(a, b view.Room) int {
			return a.At[0] - b.At[0]
		}).At[0]+1)
		if across > width {
			break
		}
	}
	wide := min(max(width/across-5, 11), 18)
	for _, room := range rooms {
		at[room.ID] = rules.Square{room.At[0] * (wide + 4), room.At[1] * 3}
	}
	centre := at[rooms[0].ID]
	for _, room := range rooms {
		for _, exit := range room.Exits {
			if to, shown := at[exit.To]; shown && exit.Way < rules.Up {
				p.join(at[room.ID], to, exit.Way, wide)
			}
		}
	}
	for _, room := range rooms {
		p.box(room, at[room.ID], wide)
		if room.Here {
			centre = at[room.ID]
		}
	}
	return p.lines(centre, width)
}

// join draws the line between two rooms, if the second lies straight that way from the first.
func (p plan) join(from, to rules.Square, way rules.Direction, wide int) {
	step := rules.Square{}.Step(way)
	if cmp.Compare(to[0], from[0]) != step[0] || cmp.Compare(to[1], from[1]) != step[1] {
		return
	}
	for ; from != to; from = from.Step(way) {
		p.write(from[0]+wide/2, from[1], either(step[0] == 0, "|", "-"))
	}
}

func (p plan) box(room view.Room, at rules.Square, wide int) {
	x, y, stairs := at[0], at[1], ""
	for _, exit := range room.Exits {
		mark := either(exit.Closed != "", "x", either(exit.Door, "+", ""))
		untried := either(exit.To == "", "?", "")
		switch exit.Way {
		case rules.North, rules.South:
			p.write(x+wide/2, at.Step(exit.Way)[1], cmp.Or(mark+untried, "|"))
		case rules.East:
			p.write(x+wide, y, cmp.Or(mark, "-")+cmp.Or(untried, "-"))
		case rules.West:
			p.write(x-2, y, cmp.Or(untried, "-")+cmp.Or(mark, "-"))
		default:
			stairs += either(exit.Way == rules.Up, "<", ">") + either(exit.Closed != "", "x", untried)
		}
	}
	lead := either(room.Here, "@", "") + either(room.Foes != "", "!", "")
	label := lead + displaywidth.TruncateString(strings.Join(strings.Fields(text.Plain(room.Name)), " "),
		wide-2-len(lead+stairs), "…") + stairs
	spare := max(wide-2-displaywidth.String(label), 0)
	p.write(x, y, "["+strings.Repeat(" ", spare/2)+label+strings.Repeat(" ", spare-spare/2)+"]")
}

// drawSquares draws made rooms on their grid. A square is two characters wide, with its south
// wall under it and its other walls beside it.
func drawSquares(rooms []view.Room, width int) []string {
	p, centre := plan{}, rules.Square{}
	side := func(at rules.Square, way rules.Direction, across, upright string) {
		switch x, y := 3*at[0], at[1]; way.Side() {
		case rules.North:
			p.write(x+1, y-1, across)
		case rules.South:
			p.write(x+1, y, across)
		case rules.West:
			p.write(x, y, upright)
		default:
			p.write(x+3, y, upright)
		}
	}
	for _, room := range rooms {
		for _, at := range room.Floor {
			p.write(3*at[0]+1, at[1], " .")
		}
	}
	for _, room := range rooms {
		for _, at := range room.Floor {
			for way := range rules.Up {
				if slices.Contains(room.Floor, at.Step(way)) {
					continue
				}
				side(at, way, "__", "|")
				corner := (rules.Square{3*at[0] + 3, at[1] - either01(way == rules.North)})
				if way%2 == 0 && p[corner] == "" && slices.Contains(room.Floor, at.Step(rules.East)) {
					p[corner] = "_"
				}
			}
		}
	}
	for _, room := range rooms {
		for _, exit := range room.Exits {
			if exit.Way.IsStairs() {
				p.write(3*exit.At[0]+1, exit.At[1], either(exit.Way.Side() == rules.Up, "<", ">"))
				continue
			}
			side(exit.At, exit.Way, either(exit.Door, "[]", "  "), either(exit.Door, "+", " "))
			if exit.To == "" {
				beyond := exit.At.Step(exit.Way)
				p.write(3*beyond[0]+1, beyond[1]-either01(exit.Way.Side() == rules.North), "??")
			}
		}
	}
	for _, room := range rooms {
		if room.Number == 1 {
			side(room.WayIn(), rules.South, "^^", "")
		}
		// The label goes where it hides no wall, if there is such a square.
		at := room.Floor[max(slices.IndexFunc(room.Floor, func(at rules.Square) bool {
			return p[rules.Square{3*at[0] + 2, at[1]}] == "." && p[rules.Square{3*at[0] + 1, at[1]}] == " "
		}), 0)]
		p.write(3*at[0]+1, at[1], either(room.Here, "@@", either(room.Foes != "", "!!",
			fmt.Sprintf("%2d", room.Number))))
		if room.Here {
			centre = rules.Square{3 * at[0], at[1]}
		}
	}
	return p.lines(centre, width)
}

func either01(is bool) int {
	if is {
		return 1
	}
	return 0
}
