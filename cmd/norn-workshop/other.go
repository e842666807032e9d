//go:build !js

// Norn-workshop is the program that the workshop runs in its workers.
package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "norn-workshop runs only in a page; build it with: go generate ./...")
	os.Exit(2)
}
