package main

import (
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"norn/saves"
	"norn/saves/disk"
)

// A stopwatch is input that times what happens between its first line and its end.
type stopwatch struct {
	io.Reader
	began, ended time.Time
}

func (s *stopwatch) Read(p []byte) (int, error) {
	s.ended = time.Now()
	if s.began.IsZero() {
		s.began = s.ended
	}
	return s.Reader.Read(p)
}

// tenCampaigns returns a game on the map, with ten times the chronicle, trail and dead
// of a campaign that has reached its finale.
func tenCampaigns(b *testing.B) *saves.Save {
	type state = map[string]any
	read := func(name string) (save *saves.Save, snapshot state) {
		file, _ := os.ReadFile("../../saves/samples/1/" + name)
		save, err := saves.Decode(file)
		if err != nil || json.Unmarshal(save.Snapshot, &snapshot) != nil {
			b.Fatal(err)
		}
		return save, snapshot
	}
	save, long := read("4ar.map.map.json")
	_, whole := read("4ar.finale.round.json")
	long["chronicle"] = slices.Repeat(whole["chronicle"].([]any), 10)
	for _, key := range []string{"fallen", "trail"} {
		long["engine"].(state)[key] = slices.Repeat(whole["engine"].(state)[key].([]any), 10)
	}
	save.Snapshot, _ = json.Marshal(long)
	return save
}

// Each of these answers ends a turn, and so takes a snapshot as well as saving it.
func BenchmarkAnswerAfterTenCampaigns(b *testing.B) {
	folder := disk.Folder(b.TempDir())
	file, _ := saves.Encode(tenCampaigns(b))
	if err := os.WriteFile(folder.Path("a"), file, 0o600); err != nil {
		b.Fatal(err)
	}
	typed := &stopwatch{Reader: strings.NewReader(strings.Repeat("goto alba\n", b.N))}
	if run([]string{"play", "a", "--saves", string(folder)}, typed, io.Discard, io.Discard) != 0 {
		b.Fatal("the save did not open")
	}
	b.ReportMetric(float64(typed.ended.Sub(typed.began).Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(len(file))/1024, "KB/save")
}
