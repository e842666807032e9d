//go:build linux

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// A tty is norn running in a pseudo-terminal.
type tty struct {
	*testing.T
	cmd           *exec.Cmd
	master, slave *os.File
	output        chan []byte
	seen          []byte
}

func openTTY(t *testing.T, saves string, env ...string) *tty {
	t.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	_ = pty.Setsize(master, &pty.Winsize{Rows: 40, Cols: 80})
	cmd := exec.CommandContext(t.Context(), "norn", "play", "a", "--seed", "3", "--party", "warrior", "--saves", saves)
	cmd.Env = append(os.Environ(), append([]string{"TERM=xterm", "NO_COLOR="}, env...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = slave, slave, slave, &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	term := &tty{T: t, cmd: cmd, master: master, slave: slave, output: make(chan []byte, 1000)}
	t.Cleanup(func() { _, _ = master.Close(), slave.Close() })
	go func() {
		for chunk := make([]byte, 4096); ; {
			n, err := master.Read(chunk)
			if term.output <- bytes.Clone(chunk[:n]); err != nil {
				return
			}
		}
	}()
	return term
}

// keys types, waits for some text, and returns what came up to it.
func (term *tty) keys(typed, want string) string {
	term.Helper()
	_, _ = term.master.WriteString(typed)
	for timeout := time.After(time.Minute); !bytes.Contains(term.seen, []byte(want)); {
		select {
		case chunk := <-term.output:
			term.seen = append(term.seen, chunk...)
		case <-timeout:
			term.Fatalf("no %q after %q in:\n%s", want, typed, term.seen)
		}
	}
	before, after, _ := bytes.Cut(term.seen, []byte(want))
	term.seen = after
	return string(before)
}

func (term *tty) ends() {
	term.Helper()
	err := term.cmd.Wait()
	if modes, _ := unix.IoctlGetTermios(int(term.slave.Fd()), unix.TCGETS); err != nil || modes.Lflag&unix.ECHO == 0 {
		term.Errorf("it ended with %v, or left echo off", err)
	}
}

func TestLineEditing(t *testing.T) {
	saves := t.TempDir()
	term := openTTY(t, saves)
	if !strings.Contains(term.keys("", "map> "), "\x1b[1m") {
		t.Error("there is no colour")
	}
	term.keys("loo\tgronl\t\r", "Grønland\x1b")
	term.keys("", "map> ")
	term.keys("\x04", "Saved as a")
	term.ends()

	term = openTTY(t, saves, "NO_COLOR=1")
	if strings.Contains(term.keys("", "map> "), "\x1b[1m") {
		t.Error("there is colour under NO_COLOR")
	}
	term.keys("\x1b[A\r", "Source: p. 60")
	term.keys("", "map> ")
	term.keys("quit\r", "Saved as a")
	term.ends()
}

func TestSignalsLoseNothing(t *testing.T) {
	for name, stop := range map[string]func(*tty){
		"Ctrl-C":  func(term *tty) { term.keys("\x03", "Saved") },
		"SIGINT":  func(term *tty) { _ = term.cmd.Process.Signal(syscall.SIGINT) },
		"SIGTERM": func(term *tty) { _ = term.cmd.Process.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(term *tty) { _ = term.cmd.Process.Signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			saves := t.TempDir()
			term := openTTY(t, saves)
			term.keys("", "map> ")
			term.keys("meet draugar\r", "engage> ")
			stop(term)
			term.keys("", "as a.")
			term.ends()
			openTTY(t, saves).keys("", "engage> ")
		})
	}
}

func TestASignalSavesAPipedGameAndSaysSo(t *testing.T) {
	for _, flag := range []string{"--json", "--plain"} {
		cmd := exec.CommandContext(t.Context(), "sh", "-c",
			"trap '' HUP; exec norn play a --seed 3 --party warrior --saves "+t.TempDir()+" "+flag)
		var said strings.Builder
		cmd.Stderr = &said
		typed, _ := cmd.StdinPipe()
		output, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		lines := bufio.NewScanner(output)
		await := func(want string) {
			for !strings.Contains(lines.Text(), want) {
				if !lines.Scan() {
					t.Fatalf("%s: the game ended before %q", flag, want)
				}
			}
		}
		await("explore")
		_ = cmd.Process.Signal(syscall.SIGHUP) // It is ignored, as under nohup.
		_, _ = io.WriteString(typed, "note Still here\n")
		await("Noted")
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_, _ = io.Copy(io.Discard, output)
		if err := cmd.Wait(); err != nil || !strings.Contains(said.String(), "Saved as a") {
			t.Errorf("%s: it ended with %v, and said %q", flag, err, &said)
		}
	}
}

func TestADumbTerminalGetsNoEscapes(t *testing.T) {
	for kind, want := range map[string]bool{"dumb": false, "xterm": true} {
		cmd := exec.CommandContext(t.Context(), "norn", "sim", "campaign", "--runs", "20")
		cmd.Env = append(os.Environ(), "TERM="+kind, "NO_COLOR=")
		screen, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 40, Cols: 80})
		if err != nil {
			t.Skip("no pseudo-terminal:", err)
		}
		shown, _ := io.ReadAll(screen)
		if err := cmd.Wait(); err != nil || bytes.Contains(shown, []byte("\x1b")) != want {
			t.Errorf("TERM=%s ends with %v, and shows %q", kind, err, shown)
		}
	}
}
