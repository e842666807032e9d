package dice

import (
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
)

// A Generator is a seeded generator. It is a plain value: a copy gives the same
// numbers as the original, and it can be saved as text.
type Generator struct{ pcg rand.PCG }

// NewGenerator returns one of a seed's independent streams.
func NewGenerator(seed, stream uint64) Generator {
	return Generator{*rand.NewPCG(scramble(seed), scramble(seed^scramble(stream)))}
}

// scramble spreads neighbouring seeds apart, as in SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Face returns a number from 1 to sides.
func (s *Generator) Face(sides int) int {
	face, _ := bits.Mul64(s.pcg.Uint64(), uint64(sides))
	return int(face) + 1
}

// Faces implements FaceSource, for rolls outside any game.
func (s *Generator) Faces(_ *Purpose, sides, n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = s.Face(sides)
	}
	return faces
}

// MarshalText writes the generator's state.
func (s Generator) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText reads what MarshalText wrote.
func (s *Generator) UnmarshalText(saved []byte) error {
	state, err := hex.AppendDecode(nil, saved)
	if err != nil {
		return err
	}
	return s.pcg.UnmarshalBinary(state)
}
