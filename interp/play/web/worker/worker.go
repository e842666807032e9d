//go:build js && wasm

package worker

import (
	"runtime/debug"
	"syscall/js"
)

// Connect starts to take the page's requests. It returns a function that sends an answer, and waits for the next
// request.
func Connect() func(answer []byte) (request []byte) {
	debug.SetGCPercent(400) // A collection stops play here, and a game is small.
	requests := make(chan string, 16)
	js.Global().Set("nornAsk", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].String()
		return nil
	}))
	return func(answer []byte) []byte {
		bytes := js.Global().Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(bytes, answer)
		js.Global().Call("nornAnswer", bytes)
		return []byte(<-requests)
	}
}
