package repl

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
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
	// block gathers the lines that are to be kept on one screen, while there are any.
	block *bytes.Buffer
}

// Write implements io.Writer.
func (p *Pager) Write(output []byte) (int, error) {
	if p.block != nil {
		return p.block.Write(output)
	}
	for line := range bytes.Lines(output) {
		p.makeRoom(1)
		if _, err := p.Out.Write(line); err != nil {
			return 0, err
		}
		p.written += bytes.Count(line, []byte("\n"))
	}
	return len(output), nil
}

// together keeps all that a function writes on one screen, if it fits on one.
func (p *Pager) together(write func()) {
	block := new(bytes.Buffer)
	p.block = block
	write()
	p.block = nil
	if lines := bytes.Count(block.Bytes(), []byte("\n")); lines < p.Height() {
		p.makeRoom(lines)
	}
	_, _ = p.Write(block.Bytes()) // A terminal that has gone is noticed at the next read.
}

// makeRoom waits for the player if some more lines would push an unread one off the screen.
func (p *Pager) makeRoom(lines int) {
	const fewestRows = 8
	if height := p.Height(); !p.unpaged && height >= fewestRows && p.written+lines >= height {
		p.wait()
	}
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
