package repl

import (
	"fmt"
	"strings"
	"testing"
)

// A stopper presses Enter at every stop, and marks the place in the output.
type stopper struct {
	Input
	out *strings.Builder
}

func (s stopper) ReadLine(string, func(string) []string) (string, error) {
	s.out.WriteString("|")
	return "", nil
}

func TestNothingScrollsAwayAndAMenuStaysWhole(t *testing.T) {
	var out strings.Builder
	pager := &Pager{Input: stopper{out: &out}, Out: &out, Height: func() int { return 10 }}
	fmt.Fprint(pager, strings.Repeat("a\n", 15))
	pager.together(func() { fmt.Fprint(pager, strings.Repeat("m\n", 4)) })
	if got := strings.ReplaceAll(out.String(), "\n", ""); got != "aaaaaaaaa|aaaaaa|mmmm" {
		t.Errorf("ten rows are paged as %s", got)
	}
}
