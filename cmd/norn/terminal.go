package main

import (
	"io"
	"os"

	"golang.org/x/term"

	"norn/interp/play/printer"
	"norn/interp/play/repl"
)

// terminal returns a stream as a file if it is a terminal, or else nil.
func terminal(stream io.Writer) *os.File {
	if watched, ok := stream.(*output); ok {
		stream = watched.Writer
	}
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// screen returns a text screen on standard output.
func (a *app) screen() *repl.Screen { return repl.NewScreen(a.stdout, a.style()) }

// height returns the rows of the terminal on standard output, or 0 if they are not known.
func (a *app) height() int {
	_, rows, _ := term.GetSize(int(terminal(a.stdout).Fd()))
	return rows
}

// style says how to draw text on standard output.
func (a *app) style() printer.Style {
	style := printer.Style{Plain: a.plain}
	if out := terminal(a.stdout); out != nil {
		style.Colour = os.Getenv("NO_COLOR") == "" && a.escapes(out)
		style.Width = func() int {
			width, _, _ := term.GetSize(int(out.Fd())) // Failing that, 0 means the usual width.
			return width
		}
	}
	return style
}

// escapes reports whether a stream is a terminal that understands escape codes.
func (a *app) escapes(stream io.Writer) bool {
	out := terminal(stream)
	return out != nil && os.Getenv("TERM") != "dumb" && !a.plain && enableColour(out)
}
