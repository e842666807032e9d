package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/repl"
	"norn/interp/text"
)

func (a *app) writeJSON(value any) error { return json.NewEncoder(a.stdout).Encode(value) }

func (a *app) addForceFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.force, "force", false, "write over a file that is already there")
}

// writeFile writes a document, and over another only with --force.
func (a *app) writeFile(path, document string) error {
	err := repl.WriteNew(path, document)
	if _, taken := errors.AsType[repl.TakenError](err); taken && a.force {
		err = os.WriteFile(path, []byte(document), 0o644)
	} else if taken {
		return usagef("there is already a file %s; choose another name, or add --force", path)
	}
	if err == nil {
		fmt.Fprintln(a.stderr, "Wrote", text.Plain(path))
	}
	return err
}

// shellWord quotes a word, if need be, for a command that the user may paste.
func shellWord(word string) string {
	if strings.ContainsAny(word, " \t'\"$&;|<>()*?`\\!#") {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}
