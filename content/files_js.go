//go:build !workshop

package content

import "embed"

// Files holds the packs' folders. The page runs no cases, so it is spared them. The workshop copies them.
//
//go:embed */*.toml
var Files embed.FS
