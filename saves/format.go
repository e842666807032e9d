// Package saves is the save format: its versions, its migrations, and how it is
// written safely. It knows a game only as a session's position.
package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"norn/interp/session"
)

// Format is the version of the save format that this program writes.
const Format = 1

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
	session.Position
	// Check is a checksum of the snapshot and the tape, which catches damage that
	// leaves the JSON readable. A save without one is taken on trust.
	Check string `json:"check,omitempty"`
}

// Setup is how a game is played, as opposed to what has happened in it.
type Setup struct {
	// Game and Packs are bundled ids or absolute paths.
	Game     string            `json:"game"`
	Packs    []string          `json:"packs,omitempty"`
	Settings map[string]string `json:"settings,omitempty"`
	Seed     uint64            `json:"seed,string"`
	Manual   bool              `json:"manual,omitempty"`
	Ironman  bool              `json:"ironman,omitempty"`
	// Edited is set once an author's command has been used.
	Edited bool `json:"edited,omitempty"`
	// Skipped names the scripts that the player has switched off.
	Skipped []string `json:"skipped,omitempty"`
}

// ErrNewer marks a save from a later version, which must be left alone.
var ErrNewer = errors.New("it was saved by a newer version of Norn")

// A migration rewrites the top-level keys of a save for the next format.
type migration func(save map[string]json.RawMessage) error

// migrations returns the steps from format 1 upwards: the first makes format 2.
func migrations() []migration { return nil }

// Encode writes a save in the present format.
func Encode(s *Save) ([]byte, error) {
	stamped := *s
	stamped.Format, stamped.Check = Format, s.checksum()
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false) // The snapshot must stay byte for byte as it was summed.
	if err := encoder.Encode(&stamped); err != nil {
		return nil, err
	}
	if file.Len() > MaxSize {
		return nil, fmt.Errorf("the game is too large to save; the limit is %d MB", MaxSize>>20)
	}
	return file.Bytes(), nil
}

func (s *Save) checksum() string {
	sum := crc32.NewIEEE()
	_, _ = sum.Write(s.Snapshot) // A hash never fails.
	for _, e := range s.Tape {
		fmt.Fprintln(sum, e.Purpose, e.Whose, e.Sides, e.Face, e.Question, e.Line, e.Reopened)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// Decode reads a save of this or any earlier format.
func Decode(file []byte) (*Save, error) { return decode(file, migrations()) }

func decode(file []byte, steps []migration) (*Save, error) {
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(file, &keys); err != nil {
		return nil, fmt.Errorf("it is cut off or garbled (%w)", err)
	}
	var format int
	if err := json.Unmarshal(keys["format"], &format); err != nil || format < 1 {
		return nil, errors.New("it is not a save: it has no format number")
	}
	if format > len(steps)+1 {
		return nil, fmt.Errorf("%w, in format %d; this one reads up to format %d", ErrNewer, format, len(steps)+1)
	}
	for _, step := range steps[format-1:] {
		delete(keys, "check")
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

func decodePresent(file []byte) (*Save, error) {
	var s Save
	if err := json.Unmarshal(file, &s); err != nil {
		return nil, fmt.Errorf("it is garbled (%w)", err)
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, s.Snapshot); err != nil || s.Game == "" {
		return nil, errors.New("it is garbled: its game or its snapshot is missing")
	}
	if s.Snapshot = compact.Bytes(); s.Check != "" && s.Check != s.checksum() {
		return nil, errors.New("it is garbled: its checksum does not match")
	}
	return &s, nil
}
