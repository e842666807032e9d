// Package saves is the save format, with its versions and migrations. It knows a game
// only as a session's position, and nothing of where a save is kept.
package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"norn/interp/core/session"
)

// Format is the version of the save format that this program writes.
const Format = 3

// MaxSize is the most bytes that a save may have.
const MaxSize = 64 << 20

// A Save is one game, whole.
type Save struct {
	Format int `json:"format"`
	Setup
	// Summary says how the game stands, for lists of saves.
	Summary string `json:"summary"`
	// Result is set once the game is over.
	Result string `json:"result,omitempty"`
	// InPlay lists the entries that this turn has brought into play, so that Norn can name any that a pack has since
	// lost.
	InPlay []string `json:"in_play,omitempty"`
	// Pacing is what the pace has learnt of the player.
	Pacing Pacing `json:"pacing,omitzero"`
	// Adviser is what the adviser remembers of the game and of the player.
	Adviser json.RawMessage `json:"adviser,omitempty"`
	session.Position
}

// Pacing decides which questions take their default unasked.
type Pacing struct {
	// Waived lists the questions whose default the player has lately taken, and the dangers that they have chosen to
	// run.
	Waived []string `json:"waived,omitempty"`
	// Fallen counts the heroes who had been lost as the turn began.
	Fallen int `json:"fallen,omitempty"`
	// Auto is set while a fight is played on unasked.
	Auto bool `json:"auto,omitempty"`
}

// IsZero reports whether there is nothing to save.
func (p Pacing) IsZero() bool { return len(p.Waived) == 0 && p.Fallen == 0 && !p.Auto }

// Setup is how a game is played, as opposed to what has happened in it.
type Setup struct {
	// Game is the pack of the game, and Packs the homebrew laid on it.
	Game  Pack   `json:"game"`
	Packs []Pack `json:"packs,omitempty"`
	// Settings is the house rules from the next turn on. Those of the turn under way are in its snapshot.
	Settings map[string]string `json:"settings,omitempty"`
	Seed     uint64            `json:"seed,string"`
	Manual   bool              `json:"manual,omitempty"`
	Ironman  bool              `json:"ironman,omitempty"`
	// Pace is the one that the player has asked for, if any.
	Pace string `json:"pace,omitempty"`
	// Advice is how much advice the player has asked for, if they have.
	Advice string `json:"advice,omitempty"`
	// Edited is set once an author's command has been used.
	Edited bool `json:"edited,omitempty"`
	// Skipped names the scripts that the player has switched off.
	Skipped []string `json:"skipped,omitempty"`
}

// A Pack is one that a save is played with.
type Pack struct {
	ID string `json:"id"`
	// Path is absolute. A bundled pack has none.
	Path string `json:"path,omitempty"`
}

// Name returns the path or the id by which a pack is loaded.
func (p Pack) Name() string { return cmp.Or(p.Path, p.ID) }

// ErrNotASave marks a file that some other program wrote, which must be left alone.
var ErrNotASave = errors.New("it is not a save: it has no format number")

// ErrNewer marks a save from a later version, which must be left alone.
var ErrNewer = errors.New("it was saved by a newer version of Norn")

// checkKey ends a save. Its value is a checksum of all before it, which catches
// damage that leaves the JSON readable. A save without one is taken on trust.
const checkKey = `,"check":`

func checksum(body []byte) string { return fmt.Sprintf(`"%08x"}`, crc32.ChecksumIEEE(body)) }

// Encode writes a save in the present format.
func Encode(s *Save) ([]byte, error) {
	stamped := *s
	stamped.Format = Format
	file, err := json.Marshal(&stamped)
	if err != nil {
		return nil, err
	}
	file = bytes.TrimSuffix(file, []byte("}"))
	file = append(file, checkKey+checksum(file)+"\n"...)
	if len(file) > MaxSize {
		return nil, fmt.Errorf("the game is too large to save; the limit is %d MB", MaxSize>>20)
	}
	return file, nil
}

// Decode reads a save of this or any earlier format.
func Decode(file []byte) (*Save, error) { return decode(file, migrations()) }

func decode(file []byte, steps []migration) (*Save, error) {
	var compact bytes.Buffer
	if err := json.Compact(&compact, bytes.TrimPrefix(file, []byte("\ufeff"))); err != nil && isForeign(file) {
		return nil, ErrNotASave
	} else if err != nil {
		return nil, fmt.Errorf("it is cut off or garbled (%w)", err)
	}
	file = compact.Bytes()
	var keys map[string]json.RawMessage
	var format int
	numbered := json.Unmarshal(file, &keys) == nil && json.Unmarshal(keys["format"], &format) == nil && format > 0
	if !numbered && keys["snapshot"] == nil {
		return nil, ErrNotASave
	} else if !numbered {
		return nil, errors.New("it is garbled: its format is not a number")
	}
	if format > len(steps)+1 {
		return nil, fmt.Errorf("%w, in format %d; this one reads up to format %d", ErrNewer, format, len(steps)+1)
	}
	if keys["check"] != nil && !summed(file) {
		return nil, errors.New("it is garbled: its checksum does not match")
	}
	for _, step := range steps[format-1:] {
		err := step(keys)
		if err == nil {
			file, err = json.Marshal(keys)
		}
		if err != nil {
			return nil, fmt.Errorf("it cannot be brought up from format %d: %w", format, err)
		}
	}
	return decodePresent(file)
}

// isForeign reports whether a file that is not valid JSON belongs to another program, as JSON with comments would, and
// is not a damaged save.
func isForeign(file []byte) bool {
	file = bytes.TrimSpace(file)
	return bytes.HasSuffix(file, []byte("}")) && !bytes.Contains(file, []byte(`"snapshot"`))
}

func summed(file []byte) bool {
	end := bytes.LastIndex(file, []byte(checkKey))
	return end >= 0 && string(file[end:]) == checkKey+checksum(file[:end])
}

func decodePresent(file []byte) (*Save, error) {
	var s Save
	if err := json.Unmarshal(file, &s); err != nil {
		return nil, fmt.Errorf("it is garbled (%w)", err)
	}
	if s.Snapshot == nil || s.Game.ID == "" {
		return nil, errors.New("it is garbled: its game or its snapshot is missing")
	}
	return &s, nil
}
