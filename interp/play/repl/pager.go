package repl

import (
	"bytes"
	"fmt"
	"io"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Pager stands between a terminal and the game, so that nothing scrolls away unread. Once a screenful has been
// written since the last typed line, it waits for Enter.
type Pager struct {
	Input
	Out io.Writer
	// Height returns the terminal's rows, or 0 if they are not known.
	Height func() int
	// Redraws is set if the terminal can erase the line on which the pager waited.
	Redraws bool

	phrases *phrase.Book
	// written counts the lines since the player last typed. unpaged is set once they want the rest without stops.
	written int
	unpaged bool
	// held is a line that was typed at a stop, and is kept for the prompt.
	held *typedLine
}

// Write implements io.Writer.
func (p *Pager) Write(output []byte) (int, error) {
	const fewestRows = 8
	for line := range bytes.Lines(output) {
		if height := p.Height(); !p.unpaged && height >= fewestRows && p.written >= height-1 {
			p.wait()
		}
		if _, err := p.Out.Write(line); err != nil {
			return 0, err
		}
		p.written += bytes.Count(line, []byte("\n"))
	}
	return len(output), nil
}

func (p *Pager) wait() {
	line, err := p.Input.ReadLine(text.Plain(p.phrases.Say("more"))+" ", func(string) []string { return nil })
	if p.Redraws && err == nil {
		fmt.Fprint(p.Out, ansi.CursorUp(1)+ansi.EraseEntireLine)
	}
	line = strings.TrimSpace(line)
	p.written = 0
	p.unpaged = err != nil || line != ""
	if p.unpaged && !strings.EqualFold(line, "q") {
		p.held = &typedLine{line, err}
	}
}

// ReadLine implements host.Input.
func (p *Pager) ReadLine(prompt string, complete func(string) []string) (string, error) {
	held := p.held
	p.written, p.unpaged, p.held = 0, false, nil
	if held == nil {
		return p.Input.ReadLine(prompt, complete)
	}
	fmt.Fprintln(p.Out, prompt+text.Plain(held.line))
	return held.line, held.err
}
