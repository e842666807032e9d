package saves

import (
	"cmp"
	"encoding/json"
	"errors"
)

// A migration rewrites the top-level keys of a save for the next format.
type migration func(save map[string]json.RawMessage) error

// migrations returns the steps from format 1 upwards: the first makes format 2.
func migrations() []migration {
	return []migration{
		// Format 2 only adds keys, which a program that reads format 1 would drop.
		func(map[string]json.RawMessage) error { return nil },
		settingsIntoSnapshot,
	}
}

// settingsIntoSnapshot makes format 3, in which each turn has its own house rules.
func settingsIntoSnapshot(save map[string]json.RawMessage) (err error) {
	delete(save, "past") // Its rolls may lie in an encounter that is over.
	if save["settings"] == nil || save["snapshot"] == nil {
		return nil
	}
	var snapshot map[string]json.RawMessage
	if err := json.Unmarshal(save["snapshot"], &snapshot); err != nil || snapshot == nil {
		return cmp.Or(err, errors.New("its snapshot is empty"))
	}
	snapshot["settings"] = save["settings"]
	save["snapshot"], err = json.Marshal(snapshot)
	return err
}
