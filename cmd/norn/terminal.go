package main

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"

	"norn/interp/repl"
)

// terminal returns a stream as a file if it is a terminal, or else nil.
func terminal(stream io.Writer) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// screen returns a text screen on standard output.
func (a *app) screen() *repl.Text {
	style := repl.Style{Plain: a.plain}
	if out := terminal(a.stdout); out != nil {
		style.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && !a.plain && enableColour(out)
		style.Width = func() int {
			width, _, _ := term.GetSize(int(out.Fd())) // Failing that, 0 means the usual width.
			return width
		}
	}
	return repl.NewText(a.stdout, style)
}

// guard has a signal end the process cleanly: once the answer in hand is saved, and
// with the terminal restored. It returns the function that ends the guard.
func (a *app) guard(console *repl.Console) (release func()) {
	console.Busy.Lock()
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		if _, signalled := <-signals; !signalled {
			return
		}
		idle := make(chan struct{})
		go func() {
			console.Busy.Lock()
			console.End("quit")
			close(idle)
		}()
		select {
		case <-idle:
		case <-time.After(3 * time.Second): // Saves are atomic, so even this loses only the last answer.
		}
		console.Close()
		os.Exit(0)
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
		console.Close()
	}
}
