//go:build !js

// Norn-page is the program that a published page runs in its worker.
package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "norn-page runs only in a page; build it with: go generate ./...")
	os.Exit(2)
}
