//go:build js && wasm

// Norn-page is the program that a published page runs in its worker.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"norn/interp/author/packs"
	"norn/interp/play/web"
)

func main() {
	debug.SetGCPercent(400) // A collection stops play here, and a game is small.
	requests := make(chan string, 16)
	js.Global().Set("nornAsk", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].String()
		return nil
	}))
	next := func(answer []byte) (request web.Request, more bool) {
		bytes := js.Global().Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(bytes, answer)
		js.Global().Call("nornAnswer", bytes)
		return request, json.Unmarshal([]byte(<-requests), &request) == nil
	}
	(&web.Server{Next: next, Load: packs.LoadZipped}).Serve()
}
