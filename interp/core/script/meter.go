package script

import (
	"context"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// The limits of one hook.
const (
	maxSteps  = 5_000_000
	maxText   = 4 << 20   // Bytes of strings that it may build, or hand to the game.
	maxMemory = 128 << 20 // Bytes of tables, functions and strings that it may make.
	maxString = 256 << 10 // Bytes of one string.
	maxDepth  = 32        // Hooks and imports inside one another.
	maxCalls  = 256       // Functions inside one another.
)

// The limits of all the hooks of one turn.
const (
	maxTurnSteps  = 200_000_000
	maxTurnMemory = 2 * maxMemory
)

// What work costs in steps, each of which is about one instruction's time.
const (
	callSteps     = 50   // A call to the game.
	bytesPerStep  = 4    // Of memory taken.
	scansPerStep  = 4    // Of bytes or slots looked at.
	lengthPerStep = 2048 // Of a string that is a key, or is tested for equality.
)

// A usage is an amount of work. It is counted and never timed, so a script that
// runs out does so on every machine and in every replay.
type usage struct{ steps, text, memory int }

func (u usage) plus(v usage) usage {
	return usage{u.steps + v.steps, u.text + v.text, u.memory + v.memory}
}

func (u usage) minus(v usage) usage { return u.plus(usage{-v.steps, -v.text, -v.memory}) }

// A tally is what the hooks of a turn have used.
type tally struct {
	usage
	// surcharges are steps that count for the turn, though not for the hook.
	surcharges int
	// surcharge is what each instruction adds to them. Looking up a long string is slow and
	// takes one instruction, so it grows with the longest string that the turn has seen.
	surcharge int
}

// A meter is the context of a Lua state. gopher-lua calls Done before each
// instruction, which is how steps are counted.
type meter struct {
	context.Context
	vm *VM
	tally
	limit usage // Where the running hook must stop.
}

// Done charges one step, and never cancels: running out unwinds instead.
func (m *meter) Done() <-chan struct{} {
	m.surcharges += m.surcharge
	m.charge(1)
	return nil
}

// renew starts a hook's budget, and returns what is left of the one that it interrupts.
func (m *meter) renew() (left usage) {
	left, m.limit = m.limit.minus(m.usage), m.plus(usage{maxSteps, maxText, maxMemory})
	return left
}

func (m *meter) restore(left usage) { m.limit = m.plus(left) }

func (m *meter) charge(steps int) {
	m.steps += steps
	if m.steps > m.limit.steps {
		m.vm.Failf("the script ran too long, perhaps in an endless loop; the limit is %d steps", maxSteps)
	}
	if m.steps+m.surcharges > maxTurnSteps {
		m.vm.Failf("the scripts of this turn ran too long; together their limit is %d steps", maxTurnSteps)
	}
}

func (m *meter) chargeScan(length int) { m.charge(length / scansPerStep) }

func (m *meter) chargeText(size int) {
	m.text += size
	if m.text > m.limit.text {
		m.vm.Failf("the script handled too much text; the limit is %d MB", maxText>>20)
	}
	m.chargeMemory(size)
}

func (m *meter) chargeMemory(size int) {
	m.memory += size
	if m.memory > m.limit.memory {
		m.vm.Failf("the script used too much memory; the limit is %d MB", maxMemory>>20)
	}
	if m.memory > maxTurnMemory {
		m.vm.Failf("the scripts of this turn hold too much memory; together their limit is %d MB", maxTurnMemory>>20)
	}
	m.surcharges += size / bytesPerStep
}

// saw notes the length of a string that scripts now have.
func (m *meter) saw(length int) { m.surcharge = max(m.surcharge, length/lengthPerStep) }

// Steps returns the work done since the last Reset.
func (vm *VM) Steps() int { return vm.meter.steps + vm.meter.surcharges }

// forgiveGarbage brings the turn's memory down to what scripts can still reach, once a
// hook might otherwise run short. Between hooks, that is only what their modules hold.
func (vm *VM) forgiveGarbage() {
	if vm.meter.memory <= maxTurnMemory-maxMemory {
		return
	}
	held, seen := 0, map[lua.LValue]bool{}
	for todo := slices.Collect(maps.Values(vm.modules)); len(todo) > 0; {
		value := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if seen[value] || sizeOf(value) == 0 {
			continue
		}
		seen[value], held = true, held+sizeOf(value)
		switch value := value.(type) {
		case *lua.LTable:
			value.ForEach(func(key, field lua.LValue) { todo = append(todo, key, field) })
		case *lua.LFunction:
			for _, upvalue := range value.Upvalues {
				todo = append(todo, upvalue.Value())
			}
		}
	}
	vm.meter.memory = min(vm.meter.memory, held)
	vm.meter.surcharges += held / bytesPerStep
}
