//go:build !js || workshop

package content

import "embed"

// Files holds the packs' folders.
//
//go:embed */*.toml */cases
var Files embed.FS
