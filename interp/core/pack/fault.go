package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"norn/interp/core/text"
)

// A File is one cleaned text file of a pack.
type File struct {
	Path string
	Pack *Pack
	Text string
	// damaged is set once some value of the file has had to be left out, so that its absence is not reported as a
	// second fault.
	damaged bool
	// slips holds the lines that have a wrong key, and get no further fault.
	slips map[int]bool
	// values counts the keys and items that parsing found.
	values int

	split sync.Once
	lines []string
}

// Decode sets the file's text from its bytes, and reports whether they can be read. A script keeps any odd spaces,
// since its strings may mean them.
func (f *File) Decode(content []byte, faults *Faults) bool {
	decoded, err := text.Decode(content)
	if err != nil {
		faults.Addf(Pos{f, err.Line}, "%v", err)
		return false
	}
	f.Text = decoded
	if !strings.HasSuffix(f.Path, ".lua") {
		f.Text = text.Spaces(decoded)
	}
	return true
}

// Damaged reports whether some value of the file had to be left out. Whatever seems to be missing may have been in that
// value.
func (f *File) Damaged() bool { return f.damaged }

// A Pos is a line of a file.
type Pos struct {
	File *File
	Line int
}

// String returns "path:line".
func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File.Path, p.Line) }

// Excerpt returns the text of the line, cut short and safe to show.
func (p Pos) Excerpt() string {
	line := strings.TrimSpace(p.text())
	return text.Clip(text.Plain(line[:min(len(line), 1000)]), 120)
}

// text returns the line as it is written.
func (p Pos) text() string {
	f := p.File
	f.split.Do(func() { f.lines = strings.Split(f.Text, "\n") })
	if p.Line < 1 || p.Line > len(f.lines) {
		return ""
	}
	return f.lines[p.Line-1]
}

// A Fault is something wrong with a file. A warning does not stop play.
type Fault struct {
	Pos
	Message string
	Warning bool
}

// Error returns the fault as one line.
func (f Fault) Error() string {
	if f.Warning {
		return f.Pos.String() + ": warning: " + f.Message
	}
	return f.Pos.String() + ": " + f.Message
}

// Faults collects everything that is wrong, so that all is reported at once.
type Faults []Fault

// Addf records a fault.
func (fs *Faults) Addf(at Pos, format string, args ...any) {
	fs.add(Fault{Pos: at, Message: oneLine(format, args)})
}

// Warnf records a warning.
func (fs *Faults) Warnf(at Pos, format string, args ...any) {
	fs.add(Fault{Pos: at, Message: oneLine(format, args), Warning: true})
}

// add records a fault, unless its line already has a wrong key. It also drops the warnings of a pack that has a file
// which could not be read.
func (fs *Faults) add(f Fault) {
	if f.File == nil || !f.File.slips[f.Line] && (!f.Warning || f.File.Pack == nil || f.File.Pack.unread == nil) {
		*fs = append(*fs, f)
	}
}

// slipf records a wrong key. If that is alone on its line, nothing more is said of the line.
func (fs *Faults) slipf(at Pos, format string, args ...any) {
	fs.Addf(at, format, args...)
	if strings.Count(at.Excerpt(), "=") == 1 {
		at.File.slip(at.Line)
	}
}

func (f *File) slip(line int) {
	if f.slips == nil {
		f.slips = map[int]bool{}
	}
	f.slips[line] = true
}

// Missingf records that something is absent, unless the file is Damaged.
func (fs *Faults) Missingf(at Pos, format string, args ...any) {
	if !at.File.damaged {
		fs.Addf(at, format, args...)
	}
}

// Unknownf records that a name means nothing, unless its pack has a file that could not be read, and may define it.
func (fs *Faults) Unknownf(at Pos, format string, args ...any) {
	if at.File == nil || at.File.Pack == nil || at.File.Pack.unread == nil {
		fs.Addf(at, format, args...)
	}
}

// Many reports whether there are so many faults that further ones can do without a
// cure, since looking for the nearest spelling of each would take minutes.
func (fs Faults) Many() bool { return len(fs) >= 100 }

// Hint suggests the nearest known word, as text.Hint does. It suggests nothing once the faults are Many.
func (fs Faults) Hint(typed string, known func() []string) string {
	if fs.Many() {
		return ""
	}
	return text.Hint(typed, known())
}

func oneLine(format string, args []any) string {
	return text.Clip(strings.ReplaceAll(text.Plain(fmt.Sprintf(format, args...)), "\n", " "), 600)
}

// Failed reports whether any fault is more than a warning.
func (fs Faults) Failed() bool {
	return slices.ContainsFunc(fs, func(f Fault) bool { return !f.Warning })
}

// Sorted returns the faults by file and line, without repeats.
func (fs Faults) Sorted() Faults {
	sorted := slices.Clone(fs)
	slices.SortFunc(sorted, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}

// Error lists the faults, each followed by its excerpt.
func (fs Faults) Error() string {
	var lines []string
	for _, fault := range fs.Sorted() {
		lines = append(lines, text.Plain(fault.Error()))
		if excerpt := fault.Excerpt(); excerpt != "" {
			lines = append(lines, "    "+excerpt)
		}
	}
	return strings.Join(lines, "\n")
}

// Report lists the faults, and then counts them.
func (fs Faults) Report() string {
	sorted := fs.Sorted()
	failures := len(slices.DeleteFunc(slices.Clone(sorted), func(f Fault) bool { return f.Warning }))
	return strings.TrimPrefix(sorted.Error()+"\n", "\n") + text.Count(failures, "fault") + ", " +
		text.Count(len(sorted)-failures, "warning")
}
