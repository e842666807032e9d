package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var otherNorn = flag.String("beside", "", "another build of norn, to time this one beside")

// BenchmarkBeside gives the same work to this source and to another build, turn and turn about,
// and reports the CPU time of each process, and how many times as fast this one is.
func BenchmarkBeside(b *testing.B) {
	if *otherNorn == "" {
		b.Skip("name another build with -beside")
	}
	dir := b.TempDir()
	norn := filepath.Join(dir, "norn")
	if output, err := exec.CommandContext(b.Context(), "go", "build", "-o", norn, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	pack := b.TempDir()
	for name, text := range map[string]string{
		"pack.toml": "format = 1\nid = 'twelve'\nname = 'Twelve'\nextends = ['4ar']",
		"a.toml":    "[monster.twelve]\nlike = 'human-warband'\ncount = 12\nreactions = 'fight'",
	} {
		if err := os.WriteFile(filepath.Join(pack, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	for _, work := range []struct{ name, args, typed string }{
		{"Launch", "--party warrior", "quit\n"},
		{
			"Odds", "--party warrior:3,dvergr:3,skald:3,wyrd:3 --pack " + pack,
			"ask prophecy never\nmeet twelve\nfight\nodds\nquit\n",
		},
		{"Campaigns", "sim campaign --jobs 1 --runs 200", ""},
	} {
		b.Run(work.name, func(b *testing.B) {
			var cpu, wall [2]time.Duration
			for b.Loop() {
				for i, program := range []string{norn, *otherNorn} {
					command := exec.CommandContext(b.Context(), program,
						strings.Fields(work.args+" --seed 1 --saves "+b.TempDir())...)
					command.Stdin = strings.NewReader(work.typed)
					start := time.Now()
					if output, err := command.CombinedOutput(); err != nil {
						b.Fatalf("%s: %v\n%s", program, err, output)
					}
					cpu[i], wall[i] = cpu[i]+command.ProcessState.UserTime()+command.ProcessState.SystemTime(), wall[i]+
						time.Since(start)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(cpu[0].Seconds()*1000/float64(b.N), "cpu-ms")
			b.ReportMetric(cpu[1].Seconds()*1000/float64(b.N), "other-cpu-ms")
			b.ReportMetric(float64(cpu[1])/float64(cpu[0]), "times-by-cpu")
			b.ReportMetric(float64(wall[1])/float64(wall[0]), "times-by-clock")
		})
	}
}
