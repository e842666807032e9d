// Norn plays solo tabletop games of the Four Against family.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/packs"
	"norn/interp/core/text"
)

// version is set by the release build.
var version string

// sourceVersion is the release that this source leads up to.
const sourceVersion = "1.2.0-dev"

// release returns the version: the release's, the module's as `go install` stamps it, or
// for a build that has no stamp, the source's.
func release() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return cmp.Or(version, info.Main.Version, sourceVersion)
	}
	return cmp.Or(version, sourceVersion)
}

// The exit statuses.
const (
	exitFault = 1 // Content, a case or a save is at fault.
	exitUsage = 2 // The call was wrong.
)

func main() {
	cobra.MousetrapHelpText = "" // Or a double click on Windows would be told to use a console.
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// A usageError is a wrong call, as opposed to a fault in what was loaded.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure that the command has already explained.
var errReported = errors.New("reported")

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &output{Writer: stdout}
	a := &app{stdin: stdin, stdout: out, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(out)
	root.SetErr(stderr)
	err := root.Execute()
	_, wrongCall := errors.AsType[usageError](err)
	switch {
	case out.failure() != nil:
		a.remark("norn: the output could not be written: %v", out.failure())
		return exitFault
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return exitFault
	case wrongCall || !a.started:
		a.remark("norn: %v\nSee norn --help.", err)
		return exitUsage
	}
	a.remark("%v", err)
	return exitFault
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "norn",
		Short:         "Play solo tabletop games of the Four Against family",
		Long:          "Norn plays solo tabletop games of the Four Against family. With no command, it plays.",
		Version:       release(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			a.started, a.flags = true, cmd.Flags()
			packs.Recover()
			return a.checkFlags(cmd)
		},
	}
	a.addFlags(root)
	// These flags are declared now, because otherwise cobra takes the word after either flag for its value.
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	root.AddCommand(a.playCommand(root), a.savesCommand(), a.chronicleCommand(), a.rollCommand(),
		a.newCommand(), a.checkCommand(), a.testCommand(), a.importCommand(), a.showCommand(), a.bookCommand(),
		a.simCommand(), a.tuneCommand(), a.packsCommand(), a.publishCommand())
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, words []string) error {
		if _, rest, err := root.Find(words); err != nil || len(rest) > 0 {
			return fmt.Errorf("there is no command %q%s", strings.Join(words, " "),
				text.Hint(words[0], text.Each(root.Commands(), (*cobra.Command).Name)))
		}
		return nil
	}
	return root
}
