// Package content embeds the TOML of the bundled packs, a folder per pack.
package content

// DefaultGame is the id of the one that is played unless another is named.
const DefaultGame = "4ar"
