package state

import (
	"encoding/json"
	"maps"
	"slices"

	"norn/interp/core/script"
)

// A Tally counts things by name. It is a slice because it is short and copied
// often, and is saved as an object.
type Tally []Count

// A Count is one name of a Tally.
type Count struct {
	Name string
	N    int
}

// Get returns the count of a name.
func (t Tally) Get(name string) int {
	for i := range t {
		if t[i].Name == name {
			return t[i].N
		}
	}
	return 0
}

// Add changes the count of a name, which stays between 0 and script.MaxNumber.
func (t *Tally) Add(name string, n int) {
	for i := range *t {
		if count := &(*t)[i]; count.Name == name {
			count.N = min(count.N+n, script.MaxNumber)
			if count.N <= 0 {
				*t = slices.Delete(*t, i, i+1)
			}
			return
		}
	}
	if n > 0 {
		*t = append(*t, Count{name, min(n, script.MaxNumber)})
	}
}

// Sum adds up all the counts.
func (t Tally) Sum() (sum int) {
	for i := range t {
		sum += t[i].N
	}
	return sum
}

// MarshalJSON implements json.Marshaler.
func (t Tally) MarshalJSON() ([]byte, error) {
	counts := make(map[string]int, len(t))
	for _, count := range t {
		counts[count.Name] = count.N
	}
	return json.Marshal(counts)
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Tally) UnmarshalJSON(saved []byte) error {
	var counts map[string]int
	err := json.Unmarshal(saved, &counts)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Add(name, counts[name])
	}
	return err
}
