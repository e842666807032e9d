package script_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var (
	programs  = flag.Int("programs", 1000, "how many generated programs to compare with lua5.1")
	firstSeed = flag.Uint64("seed", 1, "the first program's seed")
)

// realLua returns what lua5.1 makes of each program.
func realLua(t *testing.T, sources []string) []string {
	t.Helper()
	var driver strings.Builder
	for _, source := range sources {
		fmt.Fprintf(&driver, "io.write(tostring(select(2, pcall(assert(loadstring([==[%s]==]))))), '\\0')\n", source)
	}
	command := exec.CommandContext(t.Context(), "lua5.1", "-")
	command.Stdin, command.Stderr, command.Env = strings.NewReader(driver.String()), os.Stderr, []string{"LC_ALL=C"}
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(output), "\x00")
}

func TestGeneratedProgramsAgreeWithLua(t *testing.T) {
	if _, err := exec.LookPath("lua5.1"); err != nil && os.Getenv("CI") == "" {
		t.Skip("lua5.1 is not installed")
	}
	const batch = 250
	for first := *firstSeed; first < *firstSeed+uint64(*programs); first += batch {
		var ours, theirs []string
		for seed := first; seed < first+batch; seed++ {
			program := generate(seed)
			ours, theirs = append(ours, forNorn(program)), append(theirs, forLua(program))
		}
		for i, want := range realLua(t, theirs)[:batch] {
			if got := runOnce(ours[i]); got != want {
				t.Fatalf("seed %d:\n%s\n got %s\nwant %s", first+uint64(i), ours[i], got, want)
			}
		}
	}
}
