package content

import "embed"

// Files holds the packs' folders. A browser runs no cases, so it is spared them.
//
//go:embed */*.toml
var Files embed.FS
