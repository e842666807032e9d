package state

import (
	"maps"
	"slices"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
)

// relinkDungeons drops what the packs no longer have. A party whose room has gone is put in
// the entrance, or failing that outside.
func (l linker) relinkDungeons() {
	slices.Sort(l.Marks)
	l.Delves = slices.DeleteFunc(l.Delves, func(d *DungeonState) bool { return !l.relinkDelve(d) })
	l.Inside = slices.DeleteFunc(l.Inside, func(d *DungeonState) bool {
		if !l.relinkDelve(d) {
			return true
		}
		if d.Rooms[d.At] == nil && d.Dungeon.Written != nil {
			l.game.NoteMissing("room", d.At)
			d.At = d.See(d.Dungeon.Written[0]).ID
		}
		return d.Rooms[d.At] == nil
	})
}

// relinkDelve relinks one dungeon, and reports whether the packs still have enough of it to keep it.
func (l linker) relinkDelve(d *DungeonState) bool {
	if d == nil {
		return false
	}
	game.Relink(l.game, l.rules.Dungeons, &d.Dungeon)
	if d.Dungeon == nil {
		return false
	}
	renamedRoom := func(id string) string { return l.renamedPart(d.Dungeon.Key() + "." + id) }
	d.Rooms = renamedKeys(d.Rooms, renamedRoom)
	d.At = renamedRoom(d.At)
	for _, id := range slices.Sorted(maps.Keys(d.Rooms)) {
		room := d.Rooms[id]
		if room == nil || d.Dungeon.Written != nil && d.Dungeon.Rooms[id] == nil {
			l.game.NoteMissing("room", id)
			delete(d.Rooms, id)
			continue
		}
		room.ID = id
		room.From = renamedRoom(room.From)
		room.Written = d.Dungeon.Rooms[id]
		game.Relink(l.game, l.rules.Shapes, &room.Shape)
		if room.Written != nil {
			room.Shape = nil
			l.game.Learn(room.Written.Key())
		}
		if room.Waiting != nil && !l.relinkWaiting(room.Waiting) {
			room.Waiting = nil
		}
	}
	if d.Dungeon.Written == nil && !d.isSound() {
		l.game.NoteMissing("layout of the dungeon", d.Dungeon.ID)
		return false
	}
	return true
}

// isSound reports whether the rooms of a made dungeon are all there, and all on its grid.
func (d *DungeonState) isSound() bool {
	empty := (&DungeonState{Dungeon: d.Dungeon}).grid()
	for n := 1; n <= len(d.Rooms); n++ {
		room := d.Rooms[strconv.Itoa(n)]
		if room == nil || room.Shape == nil || len(room.Floor) == 0 ||
			slices.ContainsFunc(room.Floor, func(at rules.Square) bool { return !empty.free(at) }) {
			return false
		}
		for _, way := range room.Made {
			if way.To != "" && d.Rooms[way.To] == nil || !empty.free(way.At) ||
				!empty.free(way.At.Step(way.Direction)) || way.Direction >= rules.Up {
				return false
			}
		}
	}
	return true
}

func (l linker) relinkWaiting(w *Waiting) bool {
	game.Relink(l.game, l.rules.Monsters, &w.Monster)
	w.Rows = renamedKeys(w.Rows, func(id string) string {
		return l.game.Content.Renamed(l.rules.Content.Tables.Name, id)
	})
	for table, key := range w.Rows {
		w.Rows[table] = l.renamedKey(key)
	}
	w.Foes = slices.DeleteFunc(w.Foes, func(foe *Foe) bool {
		if foe == nil {
			return true
		}
		game.Relink(l.game, l.rules.Monsters, &foe.Monster)
		l.relinkHolder(&foe.Holder)
		for i, key := range foe.Hoard {
			foe.Hoard[i] = l.renamedKey(key)
		}
		foe.Left = min(foe.Left, dice.MaxDice)
		foe.Level = max(foe.Level, 1)
		return foe.Monster == nil || foe.Left < 1 || foe.Hurt < 0 || foe.Life <= foe.Hurt
	})
	return w.Monster != nil && len(w.Foes) > 0
}
