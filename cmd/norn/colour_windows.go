package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableColour asks the console to take escape codes, and reports whether it does.
func enableColour(out *os.File) bool {
	var mode uint32
	handle := windows.Handle(out.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
