package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"norn/interp/core/text"
	"norn/interp/play/jsonl"
	"norn/saves/disk"
)

func (a *app) writeJSON(value any) error { return jsonl.Write(a.stdout, value) }

// An output is standard output. It remembers the first write that failed, so that no
// command can end well with part of its output lost.
type output struct {
	io.Writer
	mu  sync.Mutex
	err error
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := o.Writer.Write(p)
	o.err = cmp.Or(o.err, err)
	return n, err
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}

// remark writes a line on standard error.
func (a *app) remark(format string, args ...any) {
	fmt.Fprintln(a.stderr, text.Plain(fmt.Sprintf(format, args...)))
}

func (a *app) addForceFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.force, "force", false, "write over a file that is already there")
}

// writeFile writes a document, and over another only with --force.
func (a *app) writeFile(path, document string) error {
	err := disk.WriteNew(path, document)
	if _, taken := errors.AsType[disk.TakenError](err); taken && a.force {
		err = disk.Replace(path, []byte(document), 0o644)
	} else if taken {
		return usagef("there is already a file %s; choose another name, or add --force", path)
	}
	if err == nil {
		a.remark("Wrote %s", path)
	}
	return err
}

// shellWord quotes a word, if need be, for a command that the user may paste.
func shellWord(word string) string { return quoteFor(runtime.GOOS, text.Plain(word)) }

// quoteFor quotes a word for the usual shell of a system. On Windows a backslash is part of a path, and only double
// quotes work in both cmd.exe and PowerShell.
func quoteFor(system, word string) string {
	switch {
	case system == "windows" && strings.ContainsAny(word, " \t'&;,=|<>()^`$#"):
		return `"` + word + `"`
	case system != "windows" && strings.ContainsAny(word, " \t'\"$&;|<>()*?`\\!#"):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}
