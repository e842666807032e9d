package rules

import (
	"fmt"
	"slices"
	"strconv"

	"norn/interp/core/text"
)

// A Direction is the way that an exit leads. A second exit on one side has a direction of its own, such as "north-2".
type Direction uint8

// The sides of a room. The first four go round the compass.
const (
	North Direction = iota
	East
	South
	West
	Up
	Down
	sides
)

// maxOnSide is the most exits that one side of a room can have.
const maxOnSide = 8

var directionNames = []string{"north", "east", "south", "west", "up", "down"}

// Side returns the side of the room that the exit is on.
func (d Direction) Side() Direction { return d % sides }

// Number counts the exits on one side, from 1.
func (d Direction) Number() int { return int(d/sides) + 1 }

// IsStairs reports whether it leads up or down.
func (d Direction) IsStairs() bool { return d.Side() >= Up }

// numbered returns the direction of a side's exit with some number.
func (d Direction) numbered(number int) Direction { return d.Side() + Direction(number-1)*sides }

func (d Direction) String() string {
	if d < sides {
		return directionNames[d]
	}
	return directionNames[d.Side()] + "-" + strconv.Itoa(d.Number())
}

// MarshalText saves a direction as its name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(name []byte) error {
	for *d = range sides * maxOnSide {
		if d.String() == string(name) {
			return nil
		}
	}
	return fmt.Errorf("%q is not a direction%s", name, text.Hint(string(name), directionNames))
}

// Back returns the opposite side.
func (d Direction) Back() Direction {
	return [...]Direction{South, West, North, East, Down, Up}[d.Side()]
}

// A Square is one of a dungeon's grid, as [x, y] from the top left.
type Square [2]int

// Step returns the next square in a direction. Stairs stay on the same one.
func (s Square) Step(d Direction) Square {
	return s.plus([...]Square{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {}, {}}[d.Side()])
}

func (s Square) plus(by Square) Square  { return Square{s[0] + by[0], s[1] + by[1]} }
func (s Square) minus(by Square) Square { return Square{s[0] - by[0], s[1] - by[1]} }

// Directions lists the words for the sides of a room, and for its stairs.
func Directions() []string { return slices.Clone(directionNames) }
