//go:build !js

package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "norn-page runs only in a page; build it with: go generate ./...")
	os.Exit(2)
}
