package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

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
func (a *app) screen() *repl.Screen {
	style := printer.Style{Plain: a.plain}
	if out := terminal(a.stdout); out != nil {
		style.Colour = os.Getenv("NO_COLOR") == "" && a.escapes(out)
		style.Width = func() int {
			width, _, _ := term.GetSize(int(out.Fd())) // Failing that, 0 means the usual width.
			return width
		}
	}
	return repl.NewScreen(a.stdout, style)
}

// interruptible returns a context that a signal to stop ends. A signal that the caller
// ignores, as nohup does, stays ignored, and a second one ends the process at once.
func interruptible() (context.Context, context.CancelFunc) {
	signals := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), append(signals, syscall.SIGTERM)...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// escapes reports whether a stream is a terminal that understands escape codes.
func (a *app) escapes(stream io.Writer) bool {
	out := terminal(stream)
	return out != nil && os.Getenv("TERM") != "dumb" && !a.plain && enableColour(out)
}
