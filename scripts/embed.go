// Package scripts embeds the Lua of the bundled packs, a folder per pack.
package scripts

import "embed"

// Files holds the packs' folders.
//
//go:embed *
var Files embed.FS
