package script

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits of one hook.
const (
	maxSteps  = 1_000_000
	maxText   = 4 << 20   // Bytes of strings that it may build, or hand to the game.
	maxString = 256 << 10 // Bytes of one string, since comparing two is a single step.
	maxList   = 1<<14 - 1
	maxDepth  = 32 // Hooks and imports inside one another.

	maxTime    = 600 * time.Millisecond
	maxLapse   = maxTime / 2 // The most that counts between two looks, since a process can be suspended.
	maxHeap    = 64 << 20
	callSteps  = 50  // What a call to the game costs.
	checkEvery = 128 // Steps between looks at the clock and the heap.
)

// gopher-lua fills a table with nils up to the index assigned, and has only this
// process-wide setting to stop t[1e7] = 1 from taking half a gigabyte.
func init() { lua.MaxArrayIndex = maxList + 1 }

// A budget is what one hook has left. It is exact, so a hook that runs out does
// so in every replay.
type budget struct{ steps, text int }

// A meter is the context of a Lua state. gopher-lua calls Done before each
// instruction, which is how steps are counted.
type meter struct {
	context.Context
	vm *VM
	budget
	untilCheck int

	// The clock and the heap catch what few steps can do with big tables. Both
	// start afresh whenever the game asks a question.
	since    time.Time
	spent    time.Duration
	heap     uint64
	question int
}

// Done charges one step, and never cancels: running out unwinds instead.
func (m *meter) Done() <-chan struct{} {
	m.charge(1)
	return nil
}

func (m *meter) charge(steps int) {
	m.steps -= steps
	if m.steps < 0 {
		m.vm.Failf("the script ran too long, perhaps in an endless loop; the limit is %d steps", maxSteps)
	}
	m.untilCheck -= steps
	if m.untilCheck < 0 {
		m.check()
	}
}

func (m *meter) chargeText(size int) {
	m.text -= size
	if m.text < 0 || size < 0 {
		m.vm.Failf("the script handled too much text; the limit is %d MB", maxText>>20)
	}
}

func (m *meter) restart() { m.since, m.untilCheck = time.Time{}, 8*checkEvery }

func (m *meter) check() {
	m.untilCheck = checkEvery
	now, question := time.Now(), m.vm.host.Questions()
	if m.since.IsZero() || question != m.question {
		m.since, m.spent, m.heap, m.question = now, 0, heapInUse(), question
		return
	}
	m.since, m.spent = now, m.spent+min(now.Sub(m.since), maxLapse)
	if m.spent > maxTime {
		m.vm.Failf("the script ran too long; the limit is a second")
	}
	if heapInUse() <= m.heap+maxHeap {
		return
	}
	runtime.GC() // It may be garbage, and another game's at that.
	if heapInUse() > m.heap+maxHeap*3/4 {
		m.vm.Failf("the script used too much memory; the limit is %d MB", maxHeap>>20)
	}
}

func heapInUse() uint64 {
	sample := [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample[:])
	return sample[0].Value.Uint64()
}
