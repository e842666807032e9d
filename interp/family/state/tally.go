package state

import "norn/interp/core/script"

// A Tally counts things by name. It holds only counts above zero.
type Tally map[string]int

// Add changes the count of a name, which stays between 0 and script.MaxNumber.
func (t *Tally) Add(name string, n int) {
	count := min((*t)[name]+n, script.MaxNumber)
	switch {
	case count <= 0:
		delete(*t, name)
	case *t == nil:
		*t = Tally{name: count}
	default:
		(*t)[name] = count
	}
}

// Sum adds up all the counts.
func (t Tally) Sum() (sum int) {
	for _, count := range t {
		sum += count
	}
	return sum
}

// renamed returns a tally with each name as rename gives it. It also brings a count from an edited save within bounds.
func (t Tally) renamed(rename func(string) string) (now Tally) {
	for name, count := range t {
		now.Add(rename(name), count)
	}
	return now
}
