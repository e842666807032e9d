// Package content embeds the TOML of the bundled packs, a folder per pack.
package content

import "embed"

// Files holds the packs' folders.
//
//go:embed *
var Files embed.FS

// DefaultGame is the id of the one that is played unless another is named.
const DefaultGame = "4ar"
