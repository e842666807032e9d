//go:build js && wasm

// Norn-page is the program that a published page runs in its worker.
package main

import (
	"encoding/json"

	"norn/interp/author/packs"
	"norn/interp/play/web"
	"norn/interp/play/web/worker"
)

func main() {
	exchange := worker.Connect()
	next := func(answer []byte) (request web.Request, more bool) {
		err := json.Unmarshal(exchange(answer), &request)
		return request, err == nil
	}
	(&web.Server{Next: next, Load: packs.LoadZipped}).Serve()
}
