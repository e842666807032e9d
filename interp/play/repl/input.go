package repl

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/natefinch/atomic"
	"github.com/peterh/liner"

	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/printer"
)

// An Input is a host.Input that holds something until it is closed.
type Input interface {
	host.Input
	Close()
}

// A typedLine is what came of reading one line.
type typedLine struct {
	line string
	err  error
}

// A Stoppable is an input that ends when a channel is closed. It drops escape sequences from what it reads.
type Stoppable struct {
	Input
	Stop <-chan struct{}
}

// ReadLine implements host.Input.
func (s Stoppable) ReadLine(prompt string, complete func(string) []string) (string, error) {
	select {
	case <-s.Stop:
		return "", io.EOF
	default:
	}
	next := make(chan typedLine, 1)
	go func() {
		line, err := s.Input.ReadLine(prompt, complete)
		if len(line) <= host.MaxLine {
			line = ansi.Strip(line)
		}
		next <- typedLine{line, err}
	}()
	select {
	case <-s.Stop:
		return "", io.EOF
	case t := <-next:
		return t.line, t.err
	}
}

// Piped is the input of a pipe or a file.
type Piped struct {
	reader *bufio.Reader
	echo   io.Writer
	// typed is set if a terminal is already echoing the lines.
	typed bool
}

// NewPiped returns an input that writes each prompt and line to echo, so that the
// output reads as a transcript. If typed, it writes only the prompts.
func NewPiped(in io.Reader, echo io.Writer, typed bool) *Piped {
	return &Piped{bufio.NewReader(in), echo, typed}
}

// ReadLine implements Input. It cuts a line that is too long, but leaves it longer than the limit, so that it is
// refused.
func (p *Piped) ReadLine(prompt string, _ func(string) []string) (string, error) {
	fmt.Fprint(p.echo, prompt)
	var line []byte
	for more := true; more; {
		piece, isPrefix, err := p.reader.ReadLine()
		if err != nil && line == nil {
			fmt.Fprintln(p.echo)
			return "", io.EOF
		}
		more = isPrefix
		if len(line) <= host.MaxLine {
			line = append(line, piece...)
		}
	}
	if !p.typed {
		fmt.Fprintln(p.echo, text.Clip(text.Plain(string(line)), printer.DefaultWidth-min(len(prompt), 40)))
	}
	return string(line), nil
}

// Close implements Input.
func (*Piped) Close() {}

// Editor is the input of a terminal, with line editing, completion and history. It
// keeps the terminal in raw mode until it is closed.
type Editor struct {
	liner   *liner.State
	history string
	// fallback takes over if the terminal stops being one that can be edited in.
	fallback *Piped
}

// NewEditor takes over the process's terminal. History lasts in a file.
func NewEditor(history string) *Editor {
	e := &Editor{liner: liner.NewLiner(), history: history}
	e.liner.SetCtrlCAborts(true)
	e.liner.SetTabCompletionStyle(liner.TabPrints)
	if saved, err := os.ReadFile(history); err == nil {
		_, _ = e.liner.ReadHistory(bytes.NewReader(saved)) // A damaged history is not worth a word.
	}
	return e
}

// ReadLine implements Input.
func (e *Editor) ReadLine(prompt string, complete func(string) []string) (string, error) {
	if e.fallback != nil {
		return e.fallback.ReadLine(prompt, nil)
	}
	e.liner.SetWordCompleter(func(line string, at int) (string, []string, string) {
		typed := string([]rune(line)[:at])
		words := complete(typed)
		if len(words) == 1 {
			words[0] += " "
		}
		return typed[:strings.LastIndex(typed, " ")+1], words, line[len(typed):]
	})
	line, err := e.liner.Prompt(prompt)
	switch {
	case errors.Is(err, liner.ErrInternal):
		e.Close()
		e.fallback = NewPiped(os.Stdin, os.Stdout, true)
		return e.fallback.ReadLine(prompt, nil)
	case err != nil:
		fmt.Fprintln(os.Stdout)
		return "", io.EOF
	case len(strings.TrimSpace(line)) > 1 && len(line) < 1000:
		e.liner.AppendHistory(text.Plain(line))
		e.keepHistory()
	}
	return line, nil
}

// keepHistory writes the history file. It ignores errors, since a game is not worth stopping for its history.
func (e *Editor) keepHistory() {
	var history bytes.Buffer
	if _, err := e.liner.WriteHistory(&history); err == nil && os.MkdirAll(filepath.Dir(e.history), 0o755) == nil {
		_ = atomic.WriteFile(e.history, &history)
	}
}

// Close implements Input, and restores the terminal.
func (e *Editor) Close() { _ = e.liner.Close() }
