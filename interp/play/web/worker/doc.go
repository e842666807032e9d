// Package worker joins a program that runs as WebAssembly to the browser's worker round it.
package worker
