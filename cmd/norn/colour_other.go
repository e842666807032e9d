//go:build !windows

package main

import "os"

// enableColour reports whether a terminal takes escape codes, which here they all do.
func enableColour(*os.File) bool { return true }
