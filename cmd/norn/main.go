// Norn plays solo tabletop games of the Four Against family.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"norn/interp/text"
)

// version is set by the release build.
var version = "dev"

// The exit statuses.
const (
	exitFault = 1 // Content, a case or a save is at fault.
	exitUsage = 2 // The call was wrong.
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// A usageError is a wrong call, as opposed to a fault in what was loaded.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure that the command has already explained.
var errReported = errors.New("reported")

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	_, wrongCall := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return exitFault
	case wrongCall || !a.started:
		fmt.Fprintf(stderr, "norn: %s\nSee norn --help.\n", text.Plain(err.Error()))
		return exitUsage
	}
	fmt.Fprintln(stderr, text.Plain(err.Error()))
	return exitFault
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "norn",
		Short:         "Play solo tabletop games of the Four Against family",
		Long:          "Norn plays solo tabletop games of the Four Against family. With no command, it plays.",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			a.started, a.flags = true, cmd.Flags()
		},
	}
	a.addFlags(root)
	// Declared now, or cobra takes the word after either flag for its value.
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	root.AddCommand(a.playCommand(root), a.savesCommand(), a.chronicleCommand(), a.rollCommand(),
		a.newCommand(), a.checkCommand(), a.testCommand(), a.importCommand(), a.showCommand(), a.bookCommand(), a.simCommand())
	return root
}
