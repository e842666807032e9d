//go:build !js

package content

import "embed"

// Files holds the packs' folders.
//
//go:embed */*.toml */cases
var Files embed.FS
