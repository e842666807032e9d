//go:build js && wasm

// Norn-workshop is the program that the workshop runs in its workers. It plays as norn-page does, and does an author's
// tasks besides.
package main

import (
	"encoding/json"

	"norn/interp/author/packs"
	"norn/interp/author/workshop"
	"norn/interp/play/web"
	"norn/interp/play/web/worker"
)

func main() {
	exchange := worker.Connect()
	var bench workshop.Bench
	next := func(answer []byte) (web.Request, bool) {
		for {
			var request struct {
				web.Request
				Task *workshop.Task `json:"task"`
			}
			if err := json.Unmarshal(exchange(answer), &request); err != nil || request.Task == nil {
				return request.Request, err == nil
			}
			answer, _ = json.Marshal(bench.Do(request.Task)) // It holds only plain data.
		}
	}
	(&web.Server{Next: next, Load: packs.LoadZipped}).Serve()
}
