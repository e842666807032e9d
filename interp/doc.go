// Package interp has no code. Its tests hold what is true across the packages below
// it: how they depend on each other, and that every bundled game plays.
package interp
