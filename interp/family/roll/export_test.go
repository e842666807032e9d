package roll

// BothWays adds a test's modifiers by sum, if that can, and by gather.
func (f *InForce) BothWays(t Test) (summed, gathered Test, plain bool) {
	t.Dice = &t.Roll.Dice
	summed, gathered = t, t
	f.gather(&gathered, nil)
	if plain = f.sum(&summed); !plain {
		f.gather(&summed, nil)
	}
	return summed, gathered, plain
}
