package main

import (
	"bufio"
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"norn/saves/disk"
)

// A piped is norn playing the save "a" over JSON lines.
type piped struct {
	*exec.Cmd
	typed io.Writer
	lines *bufio.Scanner
}

func startPiped(t *testing.T, folder disk.Folder) piped {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "norn", "play", "a", "--json", "--seed", "3", "--party",
		"warrior,dvergr,skald", "--saves", string(folder))
	typed, _ := cmd.StdinPipe()
	output, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, 1<<20)
	return piped{cmd, typed, lines}
}

func (p piped) awaitPrompt(t *testing.T) {
	t.Helper()
	for p.lines.Scan() {
		if strings.HasPrefix(p.lines.Text(), `{"type":"prompt"`) {
			return
		}
	}
	t.Fatal("the game ended early")
}

func (p piped) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func TestAKilledGameKeepsEveryAnswerThatItActedOn(t *testing.T) {
	const answers, kills = 25, 200
	folder := disk.Folder(t.TempDir())
	unharmed, files := startPiped(t, folder), make([][]byte, answers+1)
	for i := range files {
		unharmed.awaitPrompt(t)
		files[i], _ = os.ReadFile(folder.Path("a"))
		_, _ = io.WriteString(unharmed.typed, "\n")
	}
	unharmed.kill()

	for range kills {
		folder, seen := disk.Folder(t.TempDir()), 1+rand.IntN(answers-5)
		game := startPiped(t, folder)
		_, _ = io.WriteString(game.typed, strings.Repeat("\n", answers))
		for range seen + 1 {
			game.awaitPrompt(t)
		}
		time.Sleep(rand.N(2 * time.Millisecond))
		game.kill()

		file, _ := os.ReadFile(folder.Path("a"))
		if !slices.ContainsFunc(files[seen:], func(want []byte) bool { return bytes.Equal(file, want) }) {
			t.Fatalf("killed after %d answers, the save is not that of any later answer:\n%s", seen, file)
		}
		slot, err := folder.Open("a")
		if err != nil {
			t.Fatal(err)
		}
		_, notice, err := slot.Read()
		slot.Close()
		if err != nil || notice != "" {
			t.Fatalf("killed after %d answers: %s %v", seen, notice, err)
		}
	}
}
